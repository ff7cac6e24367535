// Rock, dirt, grass, forest, snow, shore and water, in daylight.
//
// Placed by slope, cavity and the ridge map, as in Rune Skovbo Johansen's erosion filter demo.
uniform float u_water;       // 0.2 [0..1] Water level, as a share of the relief; 0 is dry
uniform float u_snow;        // 0.72 [0..1.3] Snow line, on the same scale
uniform float u_vegetation;  // 0.55 [0..1] How far grass and forest climb
uniform float u_trees;       // 0.6 [0..1] Share of the vegetation that is forest
uniform float u_streams;     // 0.6 [0..1] Pale streaks of drainage along the creases
uniform float u_tint;        // 0.5 [0..1] How much the palette colours the land
uniform float u_haze;        // 0.8 [0..2] Blue air in the valleys and the distance

// Paints are display-encoded, mixed like paint, and squared into albedo.
const vec3 GRANITE = vec3(0.35, 0.34, 0.33);
const vec3 DIRT = vec3(0.52, 0.44, 0.33);
const vec3 SAND = vec3(0.6, 0.54, 0.43);
const vec3 LUSH_GRASS = vec3(0.25, 0.32, 0.19);
const vec3 DRY_GRASS = vec3(0.48, 0.43, 0.28);
const vec3 LEAVES = vec3(0.16, 0.22, 0.14);
const vec3 SNOW = vec3(0.84, 0.86, 0.9);
const vec3 SHALLOWS = vec3(0.42, 0.5, 0.42);
const vec3 LAGOON = vec3(0.15, 0.35, 0.36);
const vec3 DEEP_WATER = vec3(0.05, 0.15, 0.23);

// Linear light.
const vec3 LOW_SUN = vec3(3.5, 2.15, 1.2);
const vec3 HIGH_SUN = vec3(3.0, 2.75, 2.4);
const vec3 BLUE_AIR = vec3(0.5, 0.92, 1.8);
const vec3 DUSK_HORIZON = vec3(0.75, 0.5, 0.33);
const vec3 DAY_HORIZON = vec3(0.52, 0.62, 0.7);

float waterLevel() { return u_water > 0.0 ? u_water : NO_WATER; }

vec3 tinted(vec3 colour, vec3 toward) { return mix(colour, toward, u_tint); }

// Noise of nearly equal strength at three scales, to break up the edges between materials.
// The finest slants with the height, like beds of rock, so that it is not smeared down cliffs.
vec3 mottle(Surface s) {
  const vec3 FREQUENCIES = vec3(5.0, 15.0, 120.0);
  const vec3 FADES = vec3(0.0, 70.0, 330.0);  // each is gone at a spacing of 2 over this
  const vec2 SLANT = vec2(170.0, 60.0);
  float rise = (s.level - 0.5) * (s.relief.y - s.relief.x);
  vec3 spots = vec3(noise(s.position * FREQUENCIES.x).x,
                    noise(OCTAVE * s.position * FREQUENCIES.y).x,
                    noise(s.position.yx * FREQUENCIES.z + rise * SLANT).x);
  return spots * clamp(2.0 - FADES * s.spacing, 0.0, 1.0);
}

// ---- Where each material lies. `broken` is the mottle as one number.

// 0 at the water's edge and 1 at the top of the beach, which comes and goes along the shore.
float inland(Surface s, vec3 spots) {
  const float BEACH = 0.0022;  // world units
  // A river's banks are narrow, and from afar they do not show at all.
  float river = saturated(8.0 * length(s.flow));
  return ((0.15 + 4.0 * river) * s.spacing - (1.0 + 2.0 * river) * s.water) /
         (BEACH * max(1.0 + 2.5 * spots.x + spots.y, 0.25));
}

// Above the snow line, sooner in gullies and on north faces, and not on cliffs.
float snowShare(Surface s, float broken) {
  const float EDGE = 0.03, HOLDS = 0.9, SLIDES = 1.3;  // in levels, and two slopes
  float cold = s.level - u_snow + 0.05 * broken - 0.06 * s.ridge + 0.03 * s.normal.y;
  float steep = length(s.slope) + 0.5 * s.ridge + 0.45 * broken - 2.6 * cold;
  return ramp(-EDGE, EDGE, cold) * ramp(SLIDES, HOLDS, steep);
}

// On gentle ground between the shore and the tree line.
float plantShare(Surface s, vec3 spots, float broken) {
  const float EDGE = 0.18;  // a slope
  float steepest = 0.3 + 0.7 * u_vegetation, treeLine = mix(u_water, u_snow + 0.15, u_vegetation);
  float mild = steepest - length(s.slope) + 0.25 * broken + 1.5 * min(treeLine - s.level, 0.08);
  return ramp(-EDGE, EDGE, mild) * ramp(0.5, 1.2, inland(s, spots) + 0.5 * broken) *
      saturated(10.0 * u_vegetation);
}

// Steep, high and jutting ground is bare, and dirt gathers below it.
float rockShare(Surface s, float broken) {
  const float BURIED = 0.4, BARE = 0.85;  // slopes
  float exposure = 0.8 * s.cavity + 0.3 * s.ridge + 0.4 * (s.level - 0.5);
  return ramp(BURIED, BARE, length(s.slope) + exposure + 0.3 * broken);
}

// Shares of rock, dirt, plants and snow.
vec4 coverUnder(Surface s, vec3 spots) {
  float broken = dot(spots, vec3(0.6, 0.7, 0.7));
  float snow = snowShare(s, broken), plants = plantShare(s, spots, broken),
      rock = rockShare(s, broken);
  return vec4((1.0 - snow) * vec3((1.0 - plants) * vec2(rock, 1.0 - rock), plants), snow);
}

vec4 cover(Surface s) { return coverUnder(s, mottle(s)); }

// The share of the plants that are trees: in patches, low down, and back from the shore.
float treeShare(Surface s, vec3 spots) {
  float patches = 0.8 * spots.x + 0.4 * spots.y, shelter = 0.3 * (s.normal.y + s.ridge);
  float wooded = 1.3 * (u_trees - s.level + u_water) - 0.1 + patches + shelter - 0.55 * s.tint;
  return saturated(2.2 * wooded) * ramp(0.9, 2.2, inland(s, spots)) * saturated(10.0 * u_trees);
}

// ---- What each looks like.

vec3 rockPaint(Surface s, vec3 spots) {
  const float BEDS = 17.0;  // from the lowest ground to the highest
  float bed = abs(fract(s.level * BEDS + spots.x) - 0.5);
  float tone = 0.92 + 0.3 * bed + 0.3 * spots.z + 0.15 * spots.y + 0.1 * s.tint + 0.18 * s.ridge;
  return tinted(GRANITE, 0.68 * u_palette[1]) * tone;
}

vec3 dirtPaint(Surface s, vec3 spots) {
  vec3 dirt = tinted(DIRT, 0.65 * u_palette[1] + 0.13) * (1.0 + 0.2 * spots.y);
  return mix(dirt, tinted(SAND, 0.9 * u_palette[1]), ramp(1.6, 0.6, inland(s, spots)));
}

vec3 grassPaint(Surface s, vec3 spots) {
  float dry = saturated(1.3 * s.level - 0.15 + 0.8 * spots.x + 0.5 * spots.y + 0.6 * s.tint);
  vec3 grass = tinted(mix(LUSH_GRASS, DRY_GRASS, dry), 0.58 * u_palette[0]);
  return mix(grass, 1.1 * DRY_GRASS, 0.8 * saturated(s.tint)) * (1.0 + 0.14 * spots.z);
}

vec3 leafPaint() { return tinted(LEAVES, 0.36 * u_palette[0]); }

// `depth` is in world units.
vec3 waterPaint(float depth) {
  const float WADING = 0.008, HALF_DARK = 0.014;
  vec3 paint = mix(SHALLOWS, LAGOON, saturated(depth / WADING + (IN_VISTA ? 0.6 : 0.0)));
  return mix(paint, tinted(DEEP_WATER, 0.55 * u_palette[3]), depth / (depth + HALF_DARK));
}

// Tree crowns as domes, one to a cell of a lattice that the mottle bends out of its rows.
// Returns their cover in x, their tilt in yz and their shade in w.
vec4 crowns(Surface s, vec3 spots, float density) {
  const float APART = 0.008;
  vec2 point = OCTAVE * s.position * (0.5 / APART) + vec2(1.6, 0.9) * spots.yz;
  point.x += fract(0.382 * floor(point.y));
  vec2 chance = randomVector(ivec2(floor(point)));
  vec2 away = fract(point) - 0.5 - 0.24 * chance;
  float age = fract(9.0 * chance.x), grown = saturated(8.0 * density - 6.0 * age);
  float dome = grown * saturated(2.0 - (9.0 + 14.0 * age) * dot(away, away));
  float between = 0.9 * density * density;  // close trees shade the ground between them
  vec4 crown = vec4(max(dome, between), dome * away * OCTAVE, dome * (0.6 + 0.4 * chance.y));
  return mix(vec4(0.9 * density, 0.0, 0.0, 0.4), crown, resolved(APART, s.spacing));
}

// The paint of dry land. Trees and rock also roughen the normal.
vec3 landPaint(inout Surface s, vec3 spots) {
  vec4 shares = coverUnder(s, spots);
  vec3 dirt = dirtPaint(s, spots);
  vec3 paint = mat4x3(rockPaint(s, spots), dirt, grassPaint(s, spots), SNOW) * shares;
  float stream = u_streams * ramp(-0.3, -0.8, s.ridge) * (1.0 - shares.w);
  paint = mix(paint, 0.5 * dirt + 0.38, stream);
  vec4 tree = crowns(s, spots, shares.z * treeShare(s, spots));
  s.normal.xy += 0.55 * tree.yz + 0.25 * shares.x * spots.zy;
  return mix(paint, leafPaint() * (0.88 + 0.35 * tree.w), tree.x);
}

// ---- The same, seen close up in the orbit view and the vista.

// Scree gathers in the hollows of slopes that are too steep for plants, below the bare rock.
float screeShare(Surface s) {
  const float GENTLE = 0.35, REPOSE = 0.75, CLIFF = 1.15;  // slopes
  float steep = length(s.slope);
  return ramp(GENTLE, REPOSE, steep) * ramp(CLIFF, REPOSE, steep) * ramp(0.25, -0.3,
      s.ridge + s.cavity);
}

// How far the beds of rock are bent up or down, in world units.
float foldOf(vec3 spots) { return 0.05 * spots.x + 0.012 * spots.y; }

// Heights that the vista adds: ribs of rock, hummocks, and boulders under cliffs and along shores.
float crags(Surface s) {
  const float RIBS = 1.0 / 8.0, LEDGES = 0.05;
  const float BOULDERS = 1.0 / 128.0, STONES = 1.0 / 512.0;  // their sizes
  vec3 spots = mottle(s);
  vec4 shares = coverUnder(s, spots);
  float bare = ramp(0.45, 1.1, length(s.slope) + 0.35 * s.ridge + 0.4 * spots.y) *
      (1.0 - 0.7 * screeShare(s));
  float shore = ramp(0.008, 0.0, abs(s.water));
  float strewn =
      saturated(0.1 + 0.6 * screeShare(s) + 0.6 * shore + 0.9 * spots.y - shares.w - bare);
  float rough = mix(0.03, 0.36, bare * (1.0 - 0.6 * shares.z)) * ramp(-0.01, 0.02, abs(s.water));
  return rough * fractures(s, RIBS) +
      bare * (1.0 - shares.z) * saturated(0.45 + 1.5 * spots.x) * ledges(s, LEDGES, foldOf(spots)) +
         max(stones(s, BOULDERS, 0.4 * strewn), stones(s, STONES, strewn));
}

// How densely trees stand, and the share of them with broad leaves, which like it warm.
vec2 forest(Surface s) {
  vec3 spots = mottle(s);
  float warmth = u_snow - 0.95 - 0.6 * (s.level - u_water) + 0.5 * spots.x;
  float density = coverUnder(s, spots).z * treeShare(s, spots) * step(s.water, 0.0);
  return vec2(density, saturated(0.15 + 4.0 * warmth));
}

// Like landPaint(), but the trees stand on it.
vec3 closePaint(inout Surface s, vec3 spots) {
  Grain grain = grainOf(s);
  float wooded = treeShare(s, spots), scree = screeShare(s);
  // Grain frays the edges between materials, and sharpens them.
  vec4 shares = coverUnder(s, spots + vec3(0.0, 0.0, 0.6 * grain.tone));
  shares *= shares;
  shares /= dot(shares, vec4(1.0));
  wooded *= shares.z;

  RockFace face = rockFace(s, grain, foldOf(spots));
  vec3 rock = rockPaint(s, spots) * face.shade;
  vec3 dirt = mix(dirtPaint(s, spots), 1.25 * rockPaint(s, spots), 0.7 * scree);
  dirt *= 1.0 + 0.16 * grain.speck + 0.05 * grain.tone;
  vec3 grass =
      grassPaint(s, spots) * (1.0 + 0.12 * grain.speck + vec3(0.13, 0.08, 0.0) * grain.tone);
  vec3 paint = mat4x3(rock, dirt, grass, SNOW) * shares;
  float stream = u_streams * ramp(-0.3, -0.8, s.ridge + 0.15 * grain.tone) * (1.0 - shares.w);
  paint = mix(paint, 1.2 * dirt + 0.06,
              0.7 * stream * (1.0 - wooded) * ramp(0.45, 0.7, s.normal.z));
  // From afar it stands in for the trees, and under them it is their litter.
  float litter = IN_VISTA ? ramp(0.25, 0.05, s.depth) : 0.0;
  paint = mix(paint, mix(leafPaint(), 0.7 * dirt, 0.5 * litter) * (1.0 + 0.25 * grain.speck),
              saturated(1.5 * wooded));

  const float WET_BAND = 0.0008;  // world units above the water
  paint *= 1.0 - 0.4 * ramp(WET_BAND, 0.3 * WET_BAND, 0.3 * WET_BAND * grain.tone - s.water);
  float lumps = dot(shares.yzw, vec3(0.09, 0.07, 0.015)) + 0.15 * wooded;
  s.normal = normalize(s.normal + shares.x * face.tilt - lumps * grain.bumps);
  s.skylight = s.skylight * (1.0 - 0.5 * shares.x * grain.crack) + 0.15 * wooded * litter;
  // Crowns shade one another.
  float canopy = saturated(1.5 * wooded) * (1.0 - litter) * (1.0 - 0.5 * grain.speck);
  s.sunlight *= 1.0 - 0.55 * canopy;
  s.skylight *= 1.0 - 0.3 * canopy;
  return paint;
}

// ---- Light and air.

vec3 airColour() { return mix(BLUE_AIR, 1.3 * u_palette[2], 0.3 * u_tint); }

vec3 sky(vec3 ray, vec3 toSun) {
  vec3 air = airColour(), horizon = mix(DUSK_HORIZON, DAY_HORIZON, ramp(0.1, 0.42, toSun.z));
  return skyOf(ray, toSun, 0.17 * air, mix(horizon, 0.5 * air, 0.2), 0.085 * saturation(air, 0.7));
}

vec3 inDaylight(Surface s, vec3 paint) {
  vec3 sun = mix(LOW_SUN, HIGH_SUN, saturated(2.0 * s.toSun.z));
  return illuminate(s, paint * paint, sun, 0.33 * airColour());
}

// A point of a tree's crown. Its `tint` differs from tree to tree, and `ridge` is 1 for broad
// leaves.
vec3 foliage(Surface s) {
  vec3 paint = leafPaint() * (1.4 + 0.3 * s.ridge + vec3(0.3, 0.2, 0.05) * s.tint);
  return hazed(s, inDaylight(s, paint), 0.27 * airColour(), u_haze);
}

vec3 radiance(Surface s) {
  const float GRIT_SPACING = 0.0018;  // only closer views and larger pictures show grit
  vec3 spots = mottle(s);
  if (!IN_PERSPECTIVE && s.spacing < GRIT_SPACING) {
    vec3 grit =
        noise(OCTAVE * s.position * 220.0) * saturated(2.0 - 2.0 * s.spacing / GRIT_SPACING);
    spots.z += 0.6 * grit.x;
    s.normal.xy += 0.06 * grit.yz;
  }
  vec3 paint = IN_PERSPECTIVE ? closePaint(s, spots) : landPaint(s, spots);

  return hazed(s, inDaylight(s, paint), 0.27 * airColour(), u_haze);
}

vec3 waterRadiance(Surface s) {
  const float SURF = 0.0016, BREAKERS = 0.0006;  // depths: where waves break, and between them
  float depth = max(s.water, 0.0), foam = saturated(1.0 - depth / SURF);
  // A river has no surf, but is white where it is steep, and darker than a shoal of its depth.
  float river = saturated(8.0 * length(s.flow));
  vec3 paint = waterPaint(depth + 0.009 * river) + 0.3 * ramp(0.7, 1.1, length(s.flow));
  if (!IN_VISTA) paint += river * vec3(0.08, 0.1, 0.13);  // the sky, which the vista mirrors itself
  foam *= 1.0 - river;
  if (IN_VISTA) {
    float lines = abs(fract(depth / BREAKERS + 3.0 * s.tint) - 0.5);
    paint = 0.75 * paint + 0.8 * ramp(0.35, 0.8, u_waves) * ramp(0.0, 0.3, foam * (0.6 - lines));
  } else {
    paint += 0.16 * foam;
    s.level = u_water + 2.0 * depth;  // or the haze would hide the deep water's colour
  }
  s.skylight = 1.2;
  s.sunlight = mix(s.sunlight, 1.0, IN_VISTA ? 0.1 : 0.3);
  return hazed(s, inDaylight(s, paint), 0.27 * airColour(), u_haze);
}
