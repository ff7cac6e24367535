const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const bytesOf = base64 => Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
const sleep = milliseconds => new Promise(wake => setTimeout(wake, milliseconds));

// An area is [left, bottom, right, top]. Gives the parts of a wrapping texture that hold these
// nodes, each with the shift from its texels to them.
function* wrapped([left, bottom, right, top], [width, height]) {
  for (let y = Math.floor(bottom / height) * height; y < top; y += height) {
    for (let x = Math.floor(left / width) * width; x < right; x += width) {
      const area = [left - x, bottom - y, right - x, top - y];
      yield {
        area: area.map((edge, axis) => clamp(edge, 0, axis % 2 ? height : width)),
        shift: [x, y],
      };
    }
  }
}

// Programs, textures and passes on one context.
class Gpu {
  static #TRIANGLE = `#version 300 es
    void main() {
      gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
    }`;
  #programs = {};
  #textures = {};
  #unawaited = 0; // texels that have been baked since the last wait
  #pace = 8192; // and those that may be

  constructor(gl) {
    this.gl = gl;
    this.framebuffer = gl.createFramebuffer();
    this.hasFloats = gl.getExtension('EXT_color_buffer_float') !== null;
  }

  async compile(sources) {
    const gl = this.gl,
      parallel = gl.getExtension('KHR_parallel_shader_compile');
    for (const [name, fragment] of Object.entries(sources)) {
      const id = gl.createProgram();
      for (const [type, text] of [
        [gl.VERTEX_SHADER, Gpu.#TRIANGLE],
        [gl.FRAGMENT_SHADER, fragment],
      ]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        gl.attachShader(id, shader);
      }
      gl.linkProgram(id);
      this.#programs[name] = {id, inputs: []};
    }
    for (const {id, inputs} of Object.values(this.#programs)) {
      do await sleep(0);
      while (parallel && !gl.getProgramParameter(id, parallel.COMPLETION_STATUS_KHR));
      if (!gl.getProgramParameter(id, gl.LINK_STATUS))
        throw new Error(
          gl.getProgramInfoLog(id) + gl.getShaderInfoLog(gl.getAttachedShaders(id)[1]),
        );
      for (let index = 0; index < gl.getProgramParameter(id, gl.ACTIVE_UNIFORMS); index++) {
        const {name, type, size} = gl.getActiveUniform(id, index);
        inputs.push({
          name: name.replace('[0]', ''),
          type,
          size,
          place: gl.getUniformLocation(id, name),
        });
      }
    }
  }

  has(program) {
    return program in this.#programs;
  }

  // Keeps the texture of this name if it fits the description, and else makes it anew. With a third
  // side it is an array, or a volume.
  texture(name, size, format, {levels = 1, repeats = false, volume = false} = {}) {
    const gl = this.gl,
      key = [size, format, levels].join(),
      old = this.#textures[name];
    if (old?.key === key) return old;
    if (old) gl.deleteTexture(old.id);
    const kind = size.length === 2 ? gl.TEXTURE_2D : volume ? gl.TEXTURE_3D : gl.TEXTURE_2D_ARRAY;
    const made = (this.#textures[name] = {id: gl.createTexture(), key, kind, size, levels});
    gl.bindTexture(kind, made.id);
    gl[`texStorage${size.length}D`](kind, levels, gl[format], ...size);
    const filter = format.endsWith('32F') ? gl.NEAREST : gl.LINEAR;
    gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter);
    for (const axis of 'STR')
      gl.texParameteri(kind, gl[`TEXTURE_WRAP_${axis}`], repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    return made;
  }

  #setInput({type, size, place}, value, unit) {
    const gl = this.gl;
    if (value.kind) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(value.kind, value.id);
      gl.texParameteri(value.kind, gl.TEXTURE_BASE_LEVEL, value.only ?? 0);
      // With no mipmap filter only that level is read, so the next can be drawn to.
      if (value.levels > 1) {
        const filter = value.only === undefined ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR;
        gl.texParameteri(value.kind, gl.TEXTURE_MIN_FILTER, filter);
      }
      return gl.uniform1i(place, unit);
    }
    const form = {
      [gl.FLOAT]: '1f',
      [gl.FLOAT_VEC2]: '2f',
      [gl.FLOAT_VEC3]: '3f',
      [gl.FLOAT_VEC4]: '4f',
      [gl.INT]: '1i',
      [gl.BOOL]: '1i',
      [gl.INT_VEC2]: '2i',
      [gl.INT_VEC4]: '4i',
    }[type];
    gl[`uniform${form}v`](place, [value].flat().slice(0, form[0] * size));
  }

  // With no targets, it draws to the canvas. `values` holds the uniforms and the textures.
  pass(name, targets, values, {area, layer = 0, level = 0} = {}) {
    const gl = this.gl,
      {id, inputs} = this.#programs[name];
    gl.bindFramebuffer(gl.FRAMEBUFFER, targets.length ? this.framebuffer : null);
    if (targets.length) {
      const slots = [0, 1, 2].map(index => gl.COLOR_ATTACHMENT0 + index);
      slots.forEach((slot, index) =>
        targets[index]?.size.length === 3
          ? gl.framebufferTextureLayer(gl.FRAMEBUFFER, slot, targets[index].id, level, layer)
          : gl.framebufferTexture2D(
              gl.FRAMEBUFFER,
              slot,
              gl.TEXTURE_2D,
              targets[index]?.id ?? null,
              level,
            ),
      );
      gl.drawBuffers(slots.slice(0, targets.length));
    }
    const [width, height] = targets[0]?.size ?? [gl.canvas.width, gl.canvas.height];
    const [left, bottom, right, top] = area ?? [0, 0, width >> level, height >> level];
    gl.viewport(left, bottom, right - left, top - bottom);
    gl.useProgram(id);
    let unit = 0;
    for (const input of inputs) {
      const value = values[input.name];
      if (value !== undefined) this.#setInput(input, value, value.kind ? unit++ : 0);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  // The same in brief pieces, so that the page keeps answering and no draw nears a driver's
  // watchdog.
  async paint(name, targets, values, {area: [left, bottom, right, top], layer}) {
    const BRIEF = 25,
      LONG = 80; // milliseconds
    while (bottom < top && left < right) {
      const rows = clamp(Math.floor(this.#pace / (right - left)), 2, top - bottom);
      this.pass(name, targets, values, {area: [left, bottom, right, (bottom += rows)], layer});
      this.#unawaited += rows * (right - left);
      if (this.#unawaited < this.#pace / 2) continue;
      const taken = await this.finish();
      this.#pace = clamp(this.#pace * (taken < BRIEF ? 2 : taken > LONG ? 0.5 : 1), 4096, 2 ** 19);
    }
  }

  // Waits for all that has been drawn, and returns how many milliseconds that took.
  async finish() {
    const gl = this.gl,
      start = performance.now(),
      fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await sleep(1);
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    if (gl.isContextLost()) throw new Error('the context is lost');
    gl.deleteSync(fence);
    this.#unawaited = 0;
    return performance.now() - start;
  }
}
