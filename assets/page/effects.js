// The blur pyramid of an image, for an effect that reaches so far.
function blurPyramid(gpu, name, image, reach, format) {
  const levels = Math.max(1, Math.ceil(Math.log2((reach * image.size[1]) / SCENE.pyramidReach)));
  const pyramid = gpu.texture(
    name,
    image.size.map(side => Math.ceil(side / 2 ** levels) * 2 ** (levels - 1)),
    format,
    {levels},
  );
  gpu.pass('shrink', [pyramid], {
    t_source: image,
    e_first: 1,
    e_toSource: [...image.size.map(side => 2 / side), 0, 0],
  });
  for (let level = 1; level < levels; level++) {
    const e_toSource = [...pyramid.size.map(side => 1 / (side >> level)), 0, 0];
    gpu.pass(
      'shrink',
      [pyramid],
      {t_source: {...pyramid, only: level - 1}, e_first: 0, e_toSource},
      {level},
    );
  }
  return pyramid;
}

// Draws the picture and then each effect, the last of them to the canvas.
function drawThroughEffects(gpu, size, seconds, values) {
  const format = gpu.hasFloats ? 'RGBA16F' : 'RGBA8';
  const targetsOf = index =>
    index < SCENE.effects.length ? [gpu.texture(`image${index % 2}`, size, format)] : [];
  gpu.pass('picture', targetsOf(0), {...values, u_resolution: size, u_time: seconds});
  SCENE.effects.forEach((reach, index) => {
    const [t_image] = targetsOf(index),
      t_blur = reach === null ? t_image : blurPyramid(gpu, `blur${index}`, t_image, reach, format);
    gpu.pass(`effect${index}`, targetsOf(index + 1), {
      ...values,
      t_image,
      t_blur,
      u_resolution: size,
      u_time: (SCENE.start + seconds) % SCENE.period,
      u_period: SCENE.period,
      e_imageWindow: [0, 0, ...size],
      e_blurWindow: [0, 0, ...t_blur.size.map(side => 2 * side)],
    });
  });
}
