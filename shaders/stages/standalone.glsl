// The land from above. Drift carries the view around a wide circle, and the sun around the sky.
vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  float travel = START + u_drift * seconds;
  vec2 around = turn(travel * DRIFT_SPEED / DRIFT_RADIUS / TAU) - turn(0.0);
  vec2 middle = u_center + DRIFT_RADIUS * (DRIFT_HEADING * around.y +
                                           vec2(DRIFT_HEADING.y, -DRIFT_HEADING.x) * around.x);
  vec2 bearing = turn(u_azimuth / 360.0 + travel * SUN_SPEED / TAU);
  vec3 toSun = vec3(bearing.yx * cos(HIGHEST_SUN * u_sun), sin(HIGHEST_SUN * u_sun));

  // The ground at four points around the pixel gives its mean height and slope.
  float spacing = u_scale / size.y;
  vec2 position = middle + (pixel - 0.5 * size) * spacing;
  vec2 slope = vec2(0.0), relief;
  vec4 mean = vec4(0.0), water = vec4(0.0);
  float first = 0.0;
  const float REACH = 0.6;  // pixels
  // The bound is hidden from the compiler, which would unroll the loop and take four times as long.
  for (int corner = min(int(size.x), 0); corner < 4; corner++) {
    vec2 way = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
    Ground g = ground(Site(position + REACH * spacing * way, spacing));
    mean += 0.25 * vec4(g.ridge, g.cavity, g.tint, g.height);
    water += 0.25 * vec4(waterDepth(g), g.flow, shownMask);
    if (corner == 0) first = g.height;
    slope += way * (g.height - first) / (4.0 * REACH * spacing);
    relief = g.relief;
  }
  Surface s =
      surfaceOf(position, spacing, mean.w, relief, slope, clamp(mean.xyz, -1.0, 1.0), toSun);
  return vec4(toDisplay(finite(shade(withWater(flooded(s), water)))), 1.0);
}
