// Rock, dirt, grass, forest, snow, shore and water, in daylight.
//
// Placed by slope, cavity and the ridge map, as in Rune Skovbo Johansen's erosion filter demo.
uniform float u_water;       // 0.16 [0..1] Water level, from the lowest ground to the highest; 0 is dry
uniform float u_snow;        // 0.76 [0..1.3] Snow line, on the same scale
uniform float u_vegetation;  // 0.6 [0..1] How far grass and forest climb
uniform float u_trees;       // 0.6 [0..1] Share of the vegetation that is forest
uniform float u_streams;     // 0.6 [0..1] Pale streaks of drainage along the creases
uniform float u_tint;        // 0.5 [0..1] How much the palette colours the land
uniform float u_haze;        // 0.6 [0..2] Blue air in the valleys and the distance
uniform float u_exposure;    // 1 [0.3..2.5] Brightness

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

// Smooth noise of nearly equal strength at every scale, to break up the edges between materials.
vec3 mottle(Surface s) {
  vec3 broad = noise(5.0 * s.position);
  vec3 middle = noise(OCTAVE * s.position * 11.0) * resolved(0.045, s.spacing);
  vec3 fine = noise(s.position.yx * 85.0) * resolved(0.012, s.spacing);
  return vec3(broad.x, middle.x, fine.x);
}

// Shares of rock, dirt, plants and snow.
vec4 coverUnder(Surface s, vec3 spots) {
  float steep = length(s.slope), broken = dot(spots, vec3(0.8, 0.7, 0.7));
  float cold = s.level - u_snow + 0.06 * broken - 0.07 * s.ridge + 0.03 * s.normal.y;
  float snow = ramp(-0.02, 0.03, cold) * ramp(1.25, 0.85, steep + 0.5 * s.ridge + 0.4 * broken - 1.6 * cold);

  float treeLine = mix(u_water, min(u_snow, 1.0) + 0.15, u_vegetation);
  float mild = 0.25 + 0.75 * u_vegetation - steep + 0.3 * broken + 0.9 * min(treeLine - s.level - 0.15, 0.12);
  float plants = ramp(-0.1, 0.1, mild) * saturated(10.0 * u_vegetation) *
                 ramp(0.004, 0.02, s.level - waterLevel() + 0.012 * broken);
  float rock = ramp(0.45, 0.85, steep + 0.7 * s.cavity + 0.3 * s.ridge + 0.3 * broken + 0.25 * (s.level - 0.5));
  return vec4((1.0 - snow) * vec3((1.0 - plants) * vec2(rock, 1.0 - rock), plants), snow);
}

vec4 cover(Surface s) { return coverUnder(s, mottle(s)); }

// Tree crowns as domes, one to a cell: their cover in x, their tilt in yz, their shade in w.
vec4 crowns(Surface s, float density) {
  const float APART = 0.0085;
  vec2 point = OCTAVE * s.position * (0.5 / APART), corner = floor(point - 0.5);
  vec4 best = vec4(0.0);
  for (int index = 0; index < 4; index++) {
    vec2 cell = corner + vec2(index & 1, index >> 1);
    vec2 chance = randomVector(ivec2(cell));
    vec2 away = point - cell - 0.5 - 0.32 * chance;
    float luck = fract(9.0 * chance.x);
    float dome = (1.0 - dot(away, away) / 0.42) * ramp(0.0, 0.15, 1.15 * density - luck);
    if (dome > best.x) best = vec4(dome, away * OCTAVE, fract(7.0 * chance.y));
  }
  best.x = ramp(0.0, 0.4, best.x);
  return mix(vec4(0.85 * density, 0.0, 0.0, 0.5), best, resolved(APART, 0.7 * s.spacing));
}

vec3 tinted(vec3 colour, vec3 toward) {
  return mix(colour, hueOf(toward) * mix(luminance(colour), luminance(toward), 0.3), u_tint);
}

vec3 sunColour(vec3 toSun) {
  return u_exposure * 2.9 * mix(vec3(1.15, 0.72, 0.42), vec3(1.0, 0.94, 0.84), ramp(0.0, 0.55, toSun.z));
}

vec3 airColour() { return mix(vec3(0.5, 0.95, 1.9), hueOf(CREST), 0.35 * u_tint); }

vec3 sky(vec3 ray, vec3 toSun) {
  vec3 air = airColour();
  vec3 horizon = mix(vec3(0.62, 0.5, 0.4), vec3(0.5, 0.6, 0.7), ramp(0.05, 0.45, toSun.z));
  return skyOf(ray, toSun, 0.19 * air, mix(horizon, 0.5 * air, 0.2), 0.09 * saturation(air, 0.6));
}

vec3 water(Surface s, vec3 bed, vec3 spots) {
  float depth = u_water - s.level;
  vec3 deep = tinted(vec3(0.006, 0.04, 0.085), LOWLAND);
  vec3 albedo = mix(bed * vec3(0.35, 0.85, 0.9), vec3(0.02, 0.17, 0.19), ramp(0.0, 0.035, depth));
  albedo = mix(albedo, deep, 1.0 - exp(-max(depth, 0.0) * 16.0));
  albedo += 0.35 * ramp(0.006, 0.0, depth + 0.007 * spots.z + 0.004 * spots.y);  // foam
  s.normal = normalize(vec3(0.05 * spots.zy, 1.0));
  s.skylight = 1.0;
  s.sunlight = 0.25 + 0.75 * s.sunlight;
  vec3 light = illuminate(s, albedo, sunColour(s.toSun), 0.3 * airColour());
#ifndef UNLIT
  float glancing = pow(saturated(1.0 - dot(s.normal, s.toEye)), 4.0);
  float glint = pow(saturated(dot(s.normal, normalize(s.toSun + s.toEye))), 300.0) * saturated(1.0 - s.toEye.z);
  light += (0.01 + 0.25 * glancing) * airColour() + 0.4 * glint * s.sunlight * sunColour(s.toSun);
#endif
  return light;
}

vec3 look(Surface s) {
  vec3 spots = mottle(s);
  vec4 shares = coverUnder(s, spots);
  float above = s.level - waterLevel();

  float bed = abs(fract(s.level * 17.0 + spots.x) - 0.5);
  vec3 rock = tinted(vec3(0.14, 0.125, 0.12), ROCK) * (0.85 + 0.5 * bed + 0.5 * spots.z + 0.3 * s.tint + 0.35 * s.ridge);
  vec3 dirt = tinted(vec3(0.3, 0.235, 0.17), mix(ROCK, CREST, 0.25)) * (1.0 + 0.5 * spots.y + 0.2 * s.tint);
  dirt = mix(dirt, vec3(0.52, 0.44, 0.3), ramp(0.03, 0.008, above));  // sand
  vec3 grass = mix(vec3(0.075, 0.135, 0.03), vec3(0.19, 0.19, 0.055), saturated(s.level - 0.1 + spots.x + 0.6 * spots.y));
  grass = tinted(grass, SOIL) * (1.0 + 0.35 * spots.z);
  vec3 albedo = mat4x3(rock, dirt, grass, vec3(0.8, 0.83, 0.88)) * shares;

  float stream = u_streams * ramp(-0.35, -0.85, s.ridge) * (1.0 - shares.w);
  albedo = mix(albedo, 0.5 * dirt + 0.24, 0.85 * stream);

  float wooded = 1.25 * u_trees - 0.2 + 0.9 * spots.x + 0.5 * spots.y - 0.9 * (s.level - u_water) + 0.25 * s.normal.y;
  vec4 tree = crowns(s, shares.z * (1.0 - stream) * ramp(0.05, 0.45, wooded) * ramp(0.015, 0.04, above) * saturated(10.0 * u_trees));
  albedo = mix(albedo, tinted(vec3(0.022, 0.055, 0.022), 0.25 * SOIL) * (0.6 + 0.9 * tree.w), tree.x);
  vec3 wet = water(s, dirt, spots);
  s.normal = normalize(s.normal + vec3(0.9 * tree.x * tree.yz + 0.22 * shares.x * spots.zy, 0.0));

  vec3 light = illuminate(s, albedo, sunColour(s.toSun), 0.3 * u_exposure * airColour());
  float shore = 0.5 * s.spacing * (length(s.slope) + 0.01) / max(s.relief.y - s.relief.x, 1e-6);
  light = mix(wet, light, ramp(-shore, shore, above));
  s.level = max(s.level, u_water + 0.3 * ramp(0.0, -0.15, above));
  return throughAir(s, light, 0.24 * airColour(), u_haze);
}
