// Rock, dirt, grass, forest, snow, shore and water, in daylight.
//
// Placed by slope, cavity and the ridge map, as in Rune Skovbo Johansen's erosion filter demo.
uniform float u_water;       // 0.2 [0..1] Water level, from the lowest ground to the highest; 0 is dry
uniform float u_snow;        // 0.72 [0..1.3] Snow line, on the same scale
uniform float u_vegetation;  // 0.55 [0..1] How far grass and forest climb
uniform float u_trees;       // 0.6 [0..1] Share of the vegetation that is forest
uniform float u_streams;     // 0.6 [0..1] Pale streaks of drainage along the creases
uniform float u_tint;        // 0.5 [0..1] How much the palette colours the land
uniform float u_haze;        // 0.8 [0..2] Blue air in the valleys and the distance

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

// Noise of nearly equal strength at three scales, to break up the edges between materials.
// The finest slants with the height, like beds of rock, so that it is not smeared down cliffs.
vec3 mottle(Surface s) {
  float rise = (s.level - 0.5) * (s.relief.y - s.relief.x);
  vec3 spots = vec3(noise(5.0 * s.position).x, noise(OCTAVE * s.position * 15.0).x,
                    noise(s.position.yx * 120.0 + rise * vec2(170.0, 60.0)).x);
  return spots * clamp(2.0 - vec3(0.0, 70.0, 330.0) * s.spacing, 0.0, 1.0);
}

// Shares of rock, dirt, plants and snow.
vec4 coverUnder(Surface s, vec3 spots) {
  float steep = length(s.slope), broken = dot(spots, vec3(0.6, 0.7, 0.7));
  float cold = s.level - u_snow + 0.05 * broken - 0.06 * s.ridge + 0.03 * s.normal.y;
  float snow = ramp(-0.03, 0.03, cold) * ramp(1.3, 0.9, steep + 0.5 * s.ridge + 0.45 * broken - 2.6 * cold);

  float treeLine = mix(u_water, u_snow + 0.15, u_vegetation);
  float mild = 0.3 + 0.7 * u_vegetation - steep + 0.25 * broken + 1.5 * min(treeLine - s.level, 0.08);
  float plants = ramp(-0.18, 0.18, mild) * saturated(10.0 * u_vegetation) *
                 saturated(70.0 * (s.level - waterLevel() + 0.012 * broken));
  float rock = ramp(0.4, 0.85, steep + 0.8 * s.cavity + 0.3 * s.ridge + 0.3 * broken + 0.4 * (s.level - 0.5));
  return vec4((1.0 - snow) * vec3((1.0 - plants) * vec2(rock, 1.0 - rock), plants), snow);
}

vec4 cover(Surface s) { return coverUnder(s, mottle(s)); }

// Tree crowns as domes, one to a cell of a lattice that the mottle bends out of its rows.
// Returns their cover in x, their tilt in yz and their shade in w.
vec4 crowns(Surface s, vec3 spots, float density) {
  const float APART = 0.008;
  vec2 point = OCTAVE * s.position * (0.5 / APART) + vec2(1.6, 0.9) * spots.yz;
  point.x += fract(0.382 * floor(point.y));
  vec2 chance = randomVector(ivec2(floor(point)));
  vec2 away = fract(point) - 0.5 - 0.24 * chance;
  float age = fract(9.0 * chance.x);
  float dome = saturated(2.0 - (9.0 + 14.0 * age) * dot(away, away)) * saturated(8.0 * density - 6.0 * age);
  // Close trees shade the ground between them.
  vec4 crown = vec4(max(dome, 0.9 * density * density), dome * away * OCTAVE, dome * (0.6 + 0.4 * chance.y));
  return mix(vec4(0.9 * density, 0.0, 0.0, 0.4), crown, resolved(APART, s.spacing));
}

// Materials are mixed display-encoded, like paint, and squared into albedo.
vec3 tinted(vec3 colour, vec3 toward) { return mix(colour, toward, u_tint); }

vec3 airColour() { return mix(vec3(0.5, 0.92, 1.8), 1.3 * u_palette[2], 0.3 * u_tint); }

vec3 sky(vec3 ray, vec3 toSun) {
  vec3 air = airColour();
  vec3 horizon = mix(vec3(0.75, 0.5, 0.33), vec3(0.52, 0.62, 0.7), ramp(0.1, 0.42, toSun.z));
  return skyOf(ray, toSun, 0.17 * air, mix(horizon, 0.5 * air, 0.2), 0.085 * saturation(air, 0.7));
}

vec3 waterPaint(float depth, vec3 spots) {
  vec3 paint = mix(vec3(0.42, 0.5, 0.42), vec3(0.15, 0.35, 0.36), saturated(45.0 * depth));
  paint = mix(paint, tinted(vec3(0.05, 0.15, 0.23), 0.55 * u_palette[3]), depth / (abs(depth) + 0.025));
  return paint + 0.22 * saturated(1.0 - 250.0 * (depth + 0.006 * spots.z + 0.004 * spots.y));  // foam
}

vec3 look(Surface s) {
  vec3 spots = mottle(s);
  if (s.spacing < 0.0018) {  // grit, for close views and large pictures
    vec3 grit = noise(OCTAVE * s.position * 220.0) * saturated(2.0 - s.spacing / 0.0009);
    spots.z += 0.6 * grit.x;
    s.normal.xy += 0.06 * grit.yz;
  }
  vec4 shares = coverUnder(s, spots);
  float above = s.level - waterLevel();

  float bed = abs(fract(s.level * 17.0 + spots.x) - 0.5);
  vec3 rock = tinted(vec3(0.35, 0.33, 0.33), 0.68 * u_palette[1]) * (0.92 + 0.3 * bed + 0.3 * spots.z + 0.15 * spots.y + 0.1 * s.tint + 0.18 * s.ridge);
  vec3 dirt = tinted(vec3(0.52, 0.44, 0.33), 0.65 * u_palette[1] + 0.13) * (1.0 + 0.2 * spots.y);
  dirt = mix(dirt, vec3(0.68, 0.62, 0.5), saturated(1.2 - 60.0 * above));  // sand
  float dry = saturated(1.3 * s.level - 0.15 + 0.8 * spots.x + 0.5 * spots.y);
  vec3 grass = tinted(mix(vec3(0.25, 0.32, 0.19), vec3(0.48, 0.43, 0.28), dry), 0.58 * u_palette[0]) * (1.0 + 0.14 * spots.z);
  vec3 paint = mat4x3(rock, dirt, grass, vec3(0.84, 0.86, 0.9)) * shares;

  float stream = u_streams * ramp(-0.3, -0.8, s.ridge) * (1.0 - shares.w);
  paint = mix(paint, 0.5 * dirt + 0.38, stream);

  float wooded = 1.3 * u_trees - 0.1 + 0.8 * spots.x + 0.4 * spots.y - 1.3 * (s.level - u_water) + 0.3 * s.normal.y + 0.3 * s.ridge;
  float density = shares.z * saturated(2.2 * wooded) * saturated(40.0 * above - 0.6) * saturated(10.0 * u_trees);
  vec4 tree = crowns(s, spots, density);
  paint = mix(paint, tinted(vec3(0.14, 0.21, 0.14), 0.36 * u_palette[0]) * (0.88 + 0.35 * tree.w), tree.x);
  s.normal += vec3(0.55 * tree.yz + 0.25 * shares.x * spots.zy, 0.0);

  // The shore is one pixel wide, whatever the slope.
  float wet = saturated(0.5 - above * (s.relief.y - s.relief.x) / (s.spacing * (length(s.slope) + 0.01)));
  paint = mix(paint, waterPaint(max(-above, 0.0), spots), wet);
  s.normal = normalize(mix(s.normal, vec3(0.12 * spots.zy, 1.0), wet));
  s.skylight = mix(s.skylight, 1.2, wet);
  s.sunlight = mix(s.sunlight, 1.0, 0.3 * wet);
  s.level = max(s.level, u_water - 1.5 * above);  // or the haze would hide the deep water's colour

  vec3 sun = mix(vec3(3.5, 2.15, 1.2), vec3(3.0, 2.75, 2.4), saturated(2.0 * s.toSun.z));
  vec3 light = illuminate(s, paint * paint, sun, 0.33 * airColour());
#ifndef UNLIT
  float glancing = 1.0 - dot(s.normal, s.toEye);
  light += wet * 0.2 * glancing * glancing * glancing * airColour();  // the sky, mirrored
#endif
  return throughAir(s, light, 0.27 * airColour(), u_haze);
}
