// The vista's weather, which is baked once, and its sky and environment, which follow the sun and
// the palette.
class Sky {
  #tables = null;
  #key = '';

  constructor(gpu) {
    this.gpu = gpu;
  }

  async #bakeWeather() {
    const gpu = this.gpu,
      sizes = SCENE.land.tables,
      {weatherSide: WEATHER, billowsSide: BILLOWS} = sizes;
    const t_weather = gpu.texture('weather', [WEATHER, WEATHER], 'RGBA8', {
      levels: sizes.weatherLevels,
      repeats: true,
    });
    await gpu.paint('weather', [t_weather], {e_side: WEATHER}, {area: [0, 0, WEATHER, WEATHER]});
    gpu.gl.bindTexture(t_weather.kind, t_weather.id);
    gpu.gl.generateMipmap(t_weather.kind);
    const t_billows = gpu.texture('billows', [BILLOWS, BILLOWS, BILLOWS], 'R8', {
      repeats: true,
      volume: true,
    });
    for (let layer = 0; layer < BILLOWS; layer++)
      await gpu.paint(
        'billows',
        [t_billows],
        {e_side: BILLOWS, e_layer: layer},
        {area: [0, 0, BILLOWS, BILLOWS], layer},
      );
    return {
      t_weather,
      t_billows,
      t_sky: gpu.texture('sky', sizes.sky, 'RGBA16F'),
      t_environment: gpu.texture('environment', [sizes.environmentTexels, 1], 'RGBA32F'),
    };
  }

  async update(values) {
    const tables = (this.#tables ??= await this.#bakeWeather());
    if (this.#key !== (this.#key = [values.p_trueSun, values.u_palette].join())) {
      const given = {
        ...values,
        e_toSun: values.p_toSun,
        e_trueSun: values.p_trueSun,
        e_meteredBearing: values.p_motion[1],
        e_targetSize: tables.t_sky.size,
      };
      this.gpu.pass('sky-table', [tables.t_sky], given);
      this.gpu.pass('environment', [tables.t_environment], {...given, t_sky: tables.t_sky});
    }
    return tables;
  }
}
