// Detail for ground that is seen close up. It belongs to the look, and is in no exported height.
#include "surface.glsl"

// Whole eighths, so that a far anchor times a frequency is exact in a float.
const mat3 SKEW = mat3(0.75, 0.625, -0.125, -0.625, 0.75, 0.375, 0.25, -0.375, 0.875);

// Solid noise, which does not smear down cliffs: the value, from -1 to 1, in x and its gradient in
// yzw. `frequency` is a multiple of 8.
vec4 solidNoise(Surface s, float frequency) {
  const uvec3 STRIDES = uvec3(0x9e3779b1u, 0x7c15f3a7u, 0xc2b2ae3du);
  vec3 point = SKEW * vec3(s.local, s.height - s.relief.x) * frequency, inside = fract(point);
  uvec3 node = uvec3(ivec3(floor(point)) + ivec3(SKEW * vec3(s.anchor * frequency, 0.0))) * STRIDES;
  uvec4 low = node.x + node.y + node.z + uvec4(0u, STRIDES.x, STRIDES.y, STRIDES.x + STRIDES.y);
  uvec4 high = low + STRIDES.z;
  low ^= low >> 15u;
  high ^= high >> 15u;
  vec4 under = vec4(ivec4(low * (low | 0x2c1b3c6du))) / 2147483648.0;
  vec4 rise = vec4(ivec4(high * (high | 0x2c1b3c6du))) / 2147483648.0 - under;
  vec3 fade = inside * inside * (3.0 - 2.0 * inside);
  vec4 square = under + rise * fade.z;
  vec2 rows = mix(square.xz, square.yw, fade.x), rises = mix(rise.xz, rise.yw, fade.x);
  vec3 gradient = vec3(mix(square.y - square.x, square.w - square.z, fade.y), rows.y - rows.x,
                       mix(rises.x, rises.y, fade.y));
  return vec4(mix(rows.x, rows.y, fade.y), (6.0 * inside * (1.0 - inside) * gradient) * SKEW);
}

// Streaks about `width` world units wide that run down the slope, from -1 to 1. They are mixed from
// the nearest two of six fixed directions, so that they do not swirl where the slope turns.
float fallLineStreaks(Surface s, float width) {
  const float DIRECTIONS = 6.0, LENGTH = 14.0;  // in widths
  float aspect = DIRECTIONS * fract(atan(s.slope.y, s.slope.x + 1e-9) * (2.0 / TAU));
  vec2 streaks;
  for (int side = 0; side < 2; side++) {
    vec2 down = turn(mod(floor(aspect) + float(side), DIRECTIONS) * (0.5 / DIRECTIONS));
    vec2 point = mat2(down.x / LENGTH, -down.y, down.y / LENGTH, down.x) * s.position / width;
    streaks[side] = noise(point).x + 0.7 * noise(3.1 * point).x * resolved(width / 3.1, s.spacing);
  }
  return 1.6 * mix(streaks.x, streaks.y, ramp(0.2, 0.8, fract(aspect))) *
         resolved(width, s.spacing);
}

// Blocks between three sets of joints, each offset against its neighbours: their tilt in xyz, and
// the crack between them in w. `bend` distorts them, and `width` is the crack's, in blocks.
vec4 joints(Surface s, float frequency, vec2 bend, float width) {
  const mat3 PLANES = mat3(0.875, 0.5, 0.125, -0.375, 1.0, -0.125, 0.25, -0.125, 0.625);
  vec3 point = PLANES * vec3(s.local, s.height - s.relief.x) * frequency +
      bend.xyx * vec3(1, 1, -1);
  vec3 far = mod(PLANES * vec3(s.anchor * frequency, 0.0), 64.0), node;
  point += far;
  node.x = mod(floor(point.x), 64.0);
  point.yz += fract(node.x * vec2(0.618, 0.382));
  node.y = mod(floor(point.y), 64.0);
  point.z += fract(node.y * 0.755);
  node.z = mod(floor(point.z), 64.0);
  uint hash = uint(int(dot(node, vec3(1.0, 64.0, 4096.0)))) * 0x9e3779b1u;
  vec3 tilt = vec3(ivec3((hash ^ (hash >> 15u)) * uvec3(0x2c1b3c6du, 0x297a2d39u, 0xb5297a4du))) /
      2147483648.0;
  vec3 edges = abs(fract(point) - 0.5);
  float crack = saturated(1.0 - (0.5 - max(max(edges.x, edges.y), edges.z)) / width);
  // Every block is level at its edge, so that no edge is harder than a pixel.
  return vec4(tilt * (1.0 - crack), crack * saturated(0.3 + 4.0 * bend.x));
}

// Texture at the three sizes that a pixel's neighbours can show, wherever the eye is.
struct Grain {
  float tone;   // about -1 to 1
  float speck;  // the finest of it
  float crack;  // 1 in a fracture
  vec3 bumps;   // the gradient of soft lumps
  vec3 facets;  // the tilt of broken blocks
};

// The orbit view leaves out joints and thin beds while it moves.
#ifdef QUICK
const bool JOINTED = false;
#else
const bool JOINTED = true;
#endif

Grain grainOf(Surface s) {
  const float FINEST = 1.3;  // pixels to a cell
  float octave = clamp(-0.5 * log2(FINEST * s.spacing), 4.0, 8.999), first = floor(octave);
  float fresh = octave - first, frequency = exp2(2.0 * first), pixel = s.spacing * frequency;
  vec4 fine = solidNoise(s, frequency), middle = solidNoise(s, frequency / 4.0);
  vec4 coarse = solidNoise(s, frequency / 16.0);
  // Each size fades in as the eye nears, and at last fades out again.
  vec3 shares = vec3(fresh * resolved(4.0, pixel), 1.0, 1.0 - fresh);
  vec3 values = vec3(fine.x, middle.x, coarse.x);
  vec4 blocks = fresh * joints(s, frequency / 8.0, 0.07 * vec2(middle.x, shares.x * fine.x) +
                               0.5 * coarse.xx, pixel / 6.0) +
                shares.z * joints(s, frequency / 32.0, vec2(0.16 * coarse.x, 0.08 * middle.x),
                                  pixel / 24.0);
  if (!JOINTED) blocks = vec4(0.0);
  return Grain(dot(values, shares), mix(values.y, values.x, shares.x), blocks.w,
               mat3(fine.yzw, middle.yzw, coarse.yzw) * shares, blocks.xyz);
}

const vec2 DIP = vec2(0.11, -0.06);  // of the beds of rock

// Beds of rock of uneven thickness, which dip and fold: x is the tone of this one, from -1 to 1,
// and y the tilt of its face, which overhangs at its foot. `fold` shifts them, in world units.
vec2 bedding(Surface s, float thickness, float fold) {
  float bed = (s.height + dot(s.position, DIP) + fold) / thickness;
  bed += 0.23 * turn(0.31 * bed).x + 0.5 * turn(0.083 * bed).y;
  float inside = fract(bed), blur = saturated(2.0 * s.spacing / thickness);
  vec2 chance = randomVector(ivec2(floor(bed), 17));
  return vec2(chance.x, (0.6 + 0.4 * chance.y) * (inside - ramp(0.3, 0.0, inside) - 0.35)) *
      (1.0 - blur);
}

// The face of bare rock: fractured, and bedded where it is steep.
struct RockFace {
  vec3 shade;  // a factor on its paint
  vec3 tilt;   // to add to its normal
};

RockFace rockFace(Surface s, Grain grain, float fold) {
  const float THICK_BEDS = 0.016, THIN_BEDS = 0.0019;
  const vec3 RUST = vec3(0.05, 0.005, -0.045);
  float cliff = ramp(0.85, 0.55, s.normal.z);
  fold += 0.6 * s.spacing * grain.tone;
  vec2 beds = cliff * bedding(s, THICK_BEDS, fold);
  if (JOINTED) beds += 0.7 * cliff * bedding(s, THIN_BEDS, fold);
  // Water stains what is sheltered, and the weather bleaches what juts.
  float tone = 0.62 + 0.55 * s.skylight + 0.08 * beds.x + 0.06 * grain.tone +
               0.1 * grain.speck + 0.13 * grain.facets.z;
  return RockFace((tone + RUST * (beds.x + grain.tone)) * (1.0 - 0.42 * grain.crack),
                  0.6 * grain.facets + 0.12 * grain.bumps + vec3(0.0, 0.0, 0.45 * beds.y));
}

// For a look with one material, from soil at 0 to rock at 1. Returns a factor on its paint.
vec3 roughen(inout Surface s, float rock, float amount) {
  Grain grain = grainOf(s);
  RockFace face = rockFace(s, grain, 0.03 * s.cavity);
  s.normal = normalize(s.normal + amount * mix(-0.035 * grain.bumps, face.tilt, rock));
  vec3 soil = vec3(1.0 + 0.1 * grain.speck + 0.05 * grain.tone);
  return mix(vec3(1.0), mix(soil, 1.08 * face.shade, rock), amount);
}

// The functions below give heights for a look's `crags`, whose spacing is a power of 2.

// Ribs and clefts from `largest` world units across down to the samples. `largest` is a power of 2.
float fractures(Surface s, float largest) {
  const mat2 TURN = mat2(1.75, 1.0, -1.0, 1.75);
  vec2 point = s.position / largest, nudge = vec2(0.31, 0.17);
  float sum = 0.0, size = largest;
  do {
    vec3 wave = noise(point, nudge);
    // Two creases at an angle to each other, like joints.
    float ribs = 0.27 - abs(wave.x) - 0.3 * abs(wave.x - 0.3);
    sum += size * resolved(size, 1.4 * s.spacing) * (ribs + 0.06);
    point = TURN * point;
    nudge = TURN * nudge + 0.16 * wave.yz;
    size *= 0.5;
  } while (size > 2.0 * s.spacing && size > largest / 300.0);
  return sum;
}

// Ledges: what turns an even slope into steps, one to each bed of this thickness.
float ledges(Surface s, float thickness, float fold) {
  float bed = (s.height + dot(s.position, DIP) + fold) / thickness;
  bed += 0.35 * turn(0.29 * bed).x;
  return 0.1 * thickness * turn(bed).y * resolved(thickness, s.spacing * (0.5 + length(s.slope)));
}

// Angular stones, at most one to a cell of this size; `share` of the cells have one.
float stones(Surface s, float cell, float share) {
  vec2 point = s.position / cell;
  point.x += 0.375 * floor(point.y);
  ivec2 node = ivec2(floor(point)) + int(1.0 / cell);
  vec2 chance = randomVector(node), luck = fract(31.0 * chance);
  float radius = (0.1 + 0.24 * luck.x * luck.x) * saturated(8.0 * (share - luck.y));
  vec2 way = turn(5.0 * chance.x), away = fract(point) - 0.5 - 0.9 * (0.42 - radius) * chance;
  away = mat2(way.x, way.y, -way.y, way.x) * away;
  float faces = max(max(abs(away.x), 1.3 * abs(away.y)), abs(0.8 * away.x + 0.75 * away.y));
  float height = min(2.2 * (radius - faces), 0.8 * radius + 0.35 * dot(away, chance));
  return cell * max(height, 0.0) * resolved(0.35 * cell, s.spacing);
}

// Fractures, ledges and stones together, with all steep ground taken for rock.
float usualCrags(Surface s) {
  float bare = ramp(0.35, 1.0, length(s.slope) + 0.3 * s.ridge),
      patches = noise(7.0 * s.position).x;
  float strewn = saturated(0.2 + 1.2 * patches + 2.0 * bare * (1.0 - bare) - bare);
  return mix(0.03, 0.26, bare) * fractures(s, 1.0 / 16.0) +
      bare * ledges(s, 0.022, 0.02 * patches) +
         max(stones(s, 1.0 / 128.0, 0.3 * strewn), stones(s, 1.0 / 512.0, strewn));
}
