// Owns everything that is lost with a context. Each of its calls throws if the browser cannot go
// on.
class Painter {
  static async on(canvas) {
    const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false});
    if (!gl) throw new Error('this browser has no WebGL 2');
    const painter = new Painter(),
      gpu = (painter.gpu = new Gpu(gl));
    if (SCENE.land && !gpu.hasFloats) throw new Error('this browser cannot draw to float textures');
    await gpu.compile(SCENE.programs);
    if (SCENE.land) await (painter.land = new Land(gpu)).loadRasters();
    if (gpu.has('sky-table')) painter.sky = new Sky(gpu);
    return painter;
  }

  // Returns the milliseconds that the picture took, without any baking. `show` is called in the
  // same task as the last draw, before the browser may drop the canvas's pixels.
  async draw(size, seconds, {sun, azimuth, palette}, show) {
    const values = {u_sun: Math.max(sun, 0.02), u_azimuth: azimuth, u_palette: palette},
      canvas = this.gpu.gl.canvas;
    if (this.land) {
      Object.assign(values, await this.land.cover(size, motionAt(seconds, sun, azimuth)));
      Object.assign(values, await this.sky?.update(values));
      await this.land.light(values);
    }
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    const start = performance.now();
    drawThroughEffects(this.gpu, size, seconds, values);
    show();
    await this.gpu.finish();
    return performance.now() - start;
  }
}
