// Loads a GLB with three.js, and prints the heights and the drawn colour at some places.
const path = require('path');
const {launch} = require('./browser');

async function probe(places) {
  const THREE = await import('three');
  const {GLTFLoader} = await import('/examples/jsm/loaders/GLTFLoader.js');
  const {scene} = await new GLTFLoader().loadAsync('/model');
  const [terrain, water] = ['terrain', 'water'].map(name => scene.getObjectByName(name));
  terrain.material = new THREE.MeshBasicMaterial({map: terrain.material.map});
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(1, 1);
  const gl = renderer.getContext();
  return places.map(([east, north]) => {
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 1, 9999);
    camera.position.set(east, 5000, -north);
    camera.rotation.x = -Math.PI / 2;
    renderer.render(terrain, camera);
    const pixel = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    const ray = new THREE.Raycaster(camera.position, new THREE.Vector3(0, -1, 0));
    const heightOf = mesh => ray.intersectObject(mesh)[0]?.point.y;
    return {terrain: heightOf(terrain), water: heightOf(water), colour: [...pixel].map(c => c / 255)};
  });
}

async function main(file, places) {
  const three = path.join(path.dirname(require.resolve('three')), '..');
  const browser = await launch();
  const page = await browser.newPage();
  // Every request is answered from here, so nothing reaches the network.
  await page.route('**', route => {
    const name = new URL(route.request().url()).pathname;
    const body = '<script type="importmap">{"imports": {"three": "/build/three.module.js"}}</script>';
    if (name === '/') return route.fulfill({contentType: 'text/html', body});
    return route.fulfill({path: name === '/model' ? file : path.join(three, name)});
  });
  await page.goto('http://scree.invalid/');
  console.log(JSON.stringify(await page.evaluate(probe, places)));
  await browser.close();
}

main(process.argv[2], JSON.parse(process.argv[3]));
