// Loads a GLB with three.js, and prints the heights and the drawn colour at some places.
const {report} = require('./browser');

async function probe([file, places]) {
  const THREE = await import('three');
  const {GLTFLoader} = await import('/three/examples/jsm/loaders/GLTFLoader.js');
  const {scene} = await new GLTFLoader().loadAsync(file);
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
    return {
      terrain: heightOf(terrain),
      water: heightOf(water),
      colour: [...pixel].map(c => c / 255),
    };
  });
}

report(async (browser, address, file, places) => {
  const page = await browser.newPage();
  await page.goto(address);
  return page.evaluate(probe, [file, JSON.parse(places)]);
});
