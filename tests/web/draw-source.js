// A plain WebGL 2 host. Draws each NAME.frag to NAME.png, and prints the seconds that each took.
const fs = require('fs');
const {report} = require('./browser');

function draw(fragment) {
  const canvas = Object.assign(document.createElement('canvas'), {width: 320, height: 180});
  const gl = canvas.getContext('webgl2', {antialias: false}),
    program = gl.createProgram(),
    start = performance.now();
  const vertex = `#version 300 es
    void main() {
      gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
    }`;
  for (const [type, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniform2f(gl.getUniformLocation(program, 'u_resolution'), canvas.width, canvas.height);
  const timeToDraw = (since, side) => {
    gl.viewport(0, 0, side ?? canvas.width, side ?? canvas.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return (performance.now() - since) / 1000;
  };
  return {
    compile: timeToDraw(start, 1),
    frame: timeToDraw(performance.now()),
    png: canvas.toDataURL().split(',')[1],
  };
}

report(async (browser, address, ...names) => {
  const page = await browser.newPage(),
    seconds = {};
  for (const name of names) {
    const {png, ...times} = await page.evaluate(draw, fs.readFileSync(`${name}.frag`, 'utf8'));
    fs.writeFileSync(`${name}.png`, png, 'base64');
    seconds[name] = times;
  }
  return seconds;
});
