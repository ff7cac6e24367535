// The sea, lakes and rivers, and the ground at their edge.

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

// 1 in a river, and 0 in still water.
float riverShare(Surface s) { return saturated(8.0 * length(s.flow)); }

// 0 at the water's edge and 1 at the top of the beach, which comes and goes along the shore.
float inland(Surface s, Mottle mottle) {
  const float BEACH = 0.0022;  // its usual height, in world units
  // A river's banks are narrow, and from afar they do not show at all.
  float river = riverShare(s);
  float above = mix(0.15, 4.15, river) * s.spacing - mix(1.0, 3.0, river) * s.water;
  return above / (BEACH * max(1.0 + 2.5 * mottle.broad + mottle.medium, 0.25));
}

// Ground just above the water is dark and glossy.
Finish wetted(Finish dry, Surface s, Grain grain) {
  const float BAND = 0.0008;  // world units above the water
  const float DARKENING = 0.4, WET_ROUGHNESS = 0.5;
  float wet = ramp(BAND, 0.3 * BAND, 0.3 * BAND * grain.tone - s.water);
  dry.paint *= 1.0 - DARKENING * wet;
  dry.roughness = mix(dry.roughness, WET_ROUGHNESS, wet * step(s.water, 0.0));
  return dry;
}

// `depth` is in world units.
vec3 waterPaint(float depth) {
  const vec3 SHALLOWS = vec3(0.42, 0.5, 0.42), LAGOON = vec3(0.15, 0.35, 0.36);
  const vec3 DEEP_WATER = vec3(0.05, 0.15, 0.23);
  const float WADING = 0.008, HALF_DARK = 0.014;  // depths
  // The vista shows the bed itself through the shallows.
  vec3 paint = mix(SHALLOWS, LAGOON, saturated(depth / WADING + (IN_VISTA ? 0.6 : 0.0)));
  return mix(paint, tinted(DEEP_WATER, 0.55 * u_palette[3]), depth / (depth + HALF_DARK));
}

// How much whiter the water is where waves break. Only the vista shows their lines.
float surf(Surface s, float depth) {
  const float BREAKING = 0.0016, BETWEEN_LINES = 0.0006;  // depths
  float foam = saturated(1.0 - depth / BREAKING) * (1.0 - riverShare(s));
  if (!IN_VISTA) return 0.16 * foam;
  float fromLine = abs(fract(depth / BETWEEN_LINES + 6.0 * s.wind) - 0.5);
  return 0.8 * ramp(0.35, 0.8, u_waves) * ramp(0.0, 0.3, foam * (0.6 - fromLine));
}

Material waterMaterial(Surface s) {
  const float SILT = 0.009;  // a river looks this much deeper than it is
  const vec3 MIRRORED_SKY = vec3(0.08, 0.1, 0.13);
  float depth = max(s.water, 0.0), river = riverShare(s);
  float rapids = 0.3 * ramp(0.7, 1.1, length(s.flow));
  vec3 paint = waterPaint(depth + SILT * river) + rapids;
  // The vista mirrors the sky for itself.
  paint = (IN_VISTA ? 0.75 * paint : paint + river * MIRRORED_SKY) + surf(s, depth);
  return matte(s, paint * paint);
}
