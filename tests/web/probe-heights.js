// Puts heights.glsl in the vertex shader of a three.js material, and prints what two functions give
// at each point of a grid, the southern row first.
const {report} = require('./browser');

async function probe([first, second, width, side]) {
  const THREE = await import('three');
  const material = new THREE.ShaderMaterial({
    vertexShader: `${await (await fetch('heights.glsl')).text()}
      varying vec2 heights;
      void main() {
        heights = vec2(${first}(position.xy), ${second}(position.xy));
        gl_Position = vec4((uv - 0.5) * 2.0 * ${side - 1}.0 / ${side}.0, 0.0, 1.0);
        gl_PointSize = 1.0;
      }`,
    fragmentShader: 'varying vec2 heights; void main() { gl_FragColor = vec4(heights, 0.0, 1.0); }',
  });
  const points = new THREE.Points(
    new THREE.PlaneGeometry(width, width, side - 1, side - 1).setIndex(null),
    material,
  );
  points.frustumCulled = false;
  const renderer = new THREE.WebGLRenderer(),
    target = new THREE.WebGLRenderTarget(side, side, {type: THREE.FloatType});
  renderer.debug.onShaderError = (gl, program, vertex) => {
    throw new Error(gl.getShaderInfoLog(vertex));
  };
  renderer.setRenderTarget(target);
  renderer.render(points, new THREE.Camera());
  const texels = new Float32Array(4 * side * side);
  renderer.readRenderTargetPixels(target, 0, 0, side, side, texels);
  return [0, 1].map(channel => [...texels].filter((_, index) => index % 4 === channel));
}

report(async (browser, address, first, second, width, side) => {
  const page = await browser.newPage();
  await page.goto(address);
  return page.evaluate(probe, [first, second, Number(width), Number(side)]);
});
