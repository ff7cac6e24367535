// The baked land: levels on lattices that are anchored to the world, each twice as coarse as the
// last. Their textures wrap around, so that motion bakes only the strips that come into view.
class Land {
  static #STEP = 12; // nodes by which a level moves at once
  static #MARGIN = 24; // nodes around a level that are not read
  #rasters = {...SCENE.land.uniforms};
  #layout = null;
  #held = []; // the nodes of each level
  #lit = [];
  #litBy = '';

  constructor(gpu) {
    this.gpu = gpu;
  }

  // A raster's floats are in planes of bytes, and deflated.
  async loadRasters() {
    const gl = this.gpu.gl;
    for (const [name, {size, channels, data}] of Object.entries(SCENE.land.rasters)) {
      const stream = new Blob([bytesOf(data)])
        .stream()
        .pipeThrough(new DecompressionStream('deflate'));
      const planes = new Uint8Array(await new Response(stream).arrayBuffer()),
        count = planes.length / 4;
      const floats = new Float32Array(
        planes.map((_, index) => planes[(index % 4) * count + (index >> 2)]).buffer,
      );
      this.#rasters[name] = this.gpu.texture(name, size, channels === 1 ? 'R32F' : 'RG32F');
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        0,
        ...size,
        channels === 1 ? gl.RED : gl.RG,
        gl.FLOAT,
        floats,
      );
    }
  }

  // `nodes` of each level can be read, and its light has one texel to `stride` of them. The vista's
  // levels lie ahead of the eye by the share `lead` of their sides.
  #layoutFor([width, height]) {
    const {view, scale, clearance, furthest} = SCENE.land;
    if (view === 'map')
      return {
        nodes: [width, height],
        finest: scale / height,
        levels: this.gpu.has('light') ? 2 : 1,
        lit: 1,
        stride: 3,
        lead: 0,
      };
    const side = Math.round(
      view === 'orbit' ? clamp(1.6 * height, 128, 2000) : clamp(height, 200, 800),
    );
    if (view === 'orbit')
      return {nodes: [side, side], finest: scale / side, levels: 1, lit: 1, stride: 2, lead: 0};
    const first = Math.max(Math.ceil(Math.log2((6 * clearance) / side)), -11);
    const levels = Math.ceil(Math.log2((1.6 * furthest) / side)) - first + 1;
    return {nodes: [side, side], finest: 2 ** first, levels, lit: levels, stride: 1, lead: 0.35};
  }

  #makeTextures() {
    const {levels, lit, stride, side} = this.#layout;
    const make = (name, format, size = [...side, levels]) =>
      this.gpu.texture(name, size, format, {repeats: true});
    const t_heights = make('heights', 'R32F');
    return {
      t_heights,
      bare: this.gpu.has('displace') ? make('bare', 'R32F') : t_heights,
      t_marks: make('marks', 'RGBA8'),
      t_slopes: make('slopes', 'RG16F', [...side, lit]),
      t_water: make('water', 'RGBA16F', SCENE.land.watered ? undefined : [1, 1, 1]),
      t_light: make('light', 'RG8', [side[0] / stride, side[1] / stride, lit]),
    };
  }

  // The strips of `wanted` that `held` lacks.
  static #strips(held, wanted) {
    if (
      !held ||
      [0, 1].some(axis => held[axis] >= wanted[axis + 2] || held[axis + 2] <= wanted[axis])
    )
      return [wanted];
    return [0, 1]
      .filter(axis => held[axis] !== wanted[axis])
      .map(axis =>
        held[axis] < wanted[axis]
          ? wanted.with(axis, held[axis + 2])
          : wanted.with(axis + 2, held[axis]),
      );
  }

  // Runs a pass over some nodes of a level. `rim` more are redone, whose neighbours are new.
  async #derive(program, target, values, layer, nodes, rim, stride = 1) {
    const spacing = stride * this.#layout.finest * 2 ** layer;
    const texels = nodes
      .map((edge, index) => edge / stride + (index < 2 ? -rim : rim))
      .map((edge, index) =>
        clamp(
          edge,
          this.#held[layer][index % 2] / stride,
          this.#held[layer][(index % 2) + 2] / stride,
        ),
      );
    for (const {area, shift} of wrapped(texels, target.size)) {
      const p_nodes = [
        ...shift.map((node, axis) => node - values.p_place[axis] / spacing),
        spacing,
      ];
      const given = {...values, p_nodes, p_layer: layer};
      // Light is redone in every frame while the sun moves, and is too brief to wait for.
      if (stride > 1) this.gpu.pass(program, [target], given, {area, layer});
      else await this.gpu.paint(program, [target], given, {area, layer});
    }
  }

  async #bake(values, layer, nodes) {
    const spacing = this.#layout.finest * 2 ** layer;
    const targets = [values.bare, values.t_marks, ...(SCENE.land.watered ? [values.t_water] : [])];
    const given = {
      ...this.#rasters,
      e_origin: [0, 0],
      e_step: [spacing, spacing],
      e_spacing: spacing,
      e_footprint: [0, 0],
    };
    if (SCENE.land.riverCell > 0)
      Object.assign(
        given,
        await bakeRivers(
          this.gpu,
          given,
          nodes.map(edge => edge * spacing),
          spacing,
        ),
      );
    for (const {area, shift} of wrapped(nodes, this.#layout.side))
      await this.gpu.paint('bake', targets, {...given, e_shift: shift}, {area, layer});
  }

  // Bakes what a picture of this size lacks, and returns the values that the picture reads it by.
  async cover(size, motion) {
    const layout = this.#layoutFor(size),
      STEP = Land.#STEP;
    layout.side = layout.nodes.map(count => Math.ceil((count + 2 * Land.#MARGIN) / STEP) * STEP);
    if (JSON.stringify(layout) !== JSON.stringify(this.#layout))
      [this.#layout, this.#held, this.#lit] = [layout, [], []];
    const anchor = motion.middle.map(Math.round),
      lead = motion.facing.map((part, axis) => part * layout.lead * layout.nodes[axis]);
    const values = {
      ...this.#makeTextures(),
      p_side: layout.side,
      p_levels: [layout.finest, layout.levels - 1],
      p_lightSpacing: layout.stride,
      p_window: [-1, 1].flatMap(way =>
        lead.map((nodes, axis) => nodes + way * (layout.nodes[axis] / 2 + 2)),
      ),
      p_place: [...anchor, ...motion.middle.map((place, axis) => place - anchor[axis])],
      p_motion: [motion.travel, motion.heading / (2 * Math.PI)],
      p_toSun: motion.toSun,
      p_trueSun: motion.trueSun,
    };
    for (let layer = 0; layer < layout.levels; layer++) {
      const low = motion.middle.map(
        (place, axis) =>
          Math.round(
            (place / (layout.finest * 2 ** layer) + lead[axis] - layout.side[axis] / 2) / STEP,
          ) * STEP,
      );
      const wanted = [...low, ...low.map((node, axis) => node + layout.side[axis])],
        strips = Land.#strips(this.#held[layer], wanted);
      this.#held[layer] = wanted;
      for (const nodes of strips) await this.#bake(values, layer, nodes);
      if (this.gpu.has('displace'))
        for (const nodes of strips)
          await this.#derive(
            'displace',
            values.t_heights,
            {...values, t_heights: values.bare},
            layer,
            nodes,
            1,
          );
      if (layer < layout.lit)
        for (const nodes of strips)
          await this.#derive('slopes', values.t_slopes, values, layer, nodes, 2);
    }
    return values;
  }

  // Finds the shadows on ground that is new, or on all of it if the sun has moved.
  async light(values) {
    const {lit, stride} = this.#layout;
    if (this.#litBy !== (this.#litBy = values.p_toSun.join())) this.#lit = [];
    for (let layer = 0; layer < lit && this.gpu.has('light'); layer++) {
      for (const nodes of Land.#strips(this.#lit[layer], (this.#lit[layer] = this.#held[layer])))
        await this.#derive('light', values.t_light, values, layer, nodes, 2, stride);
    }
  }
}
