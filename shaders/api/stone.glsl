// Broken rock at every size from a crag down to the pixel. It belongs to a look, and is no height.
//
// Each size is a set of blocks that step in and out between joints that end, after Axel Paris and
// others, "Modeling Rocky Scenery using Implicit Blocks" (2020), and a creased noise over them.
#include "detail.glsl"
#include "formations.glsl"

struct Stone {
  vec3 tilt;       // to add to the normal
  vec3 broadTilt;  // the same with the finest sizes weakened: what snow and soil can rest on
  float jut;       // about -1 in a recess to 1 where it stands out
  float tone;      // about -1 to 1; it differs from block to block
  float speck;     // the same for the smallest blocks alone, which are a few pixels across
  float cleft;     // 1 in an open joint
  float sunlight;  // 0 in the shadow of a neighbouring block
  float grain;     // about -1 to 1: a smooth noise at the same sizes, for what is not rock
  vec3 bumps;      // its gradient
};

// Solid noise that is stretched `times` upward, or flattened if that is under 1.
vec4 uprightNoise(Surface s, float frequency, float times) {
  s.height = s.relief.x + (s.height - s.relief.x) / times;
  return solidNoise(s, frequency) * vec4(1.0, 1.0, 1.0, 1.0 / times);
}

// Four numbers from -1 to 1 for the block that holds a point. Each course along x is shifted
// against the next, and each row within it, so no joint runs on. `inside` is the place in it.
vec4 blockAt(vec3 point, out vec3 inside) {
  vec3 node = floor(point);
  point.yz += fract(mod(node.x, 64.0) * vec2(0.618, 0.382));
  node.y = floor(point.y);
  point.z += fract(mod(node.y, 64.0) * 0.755);
  node.z = floor(point.z);
  inside = point - node;
  uint hash = uint(int(dot(mod(node, 64.0), vec3(1.0, 64.0, 4096.0)))) * 0x9e3779b1u;
  hash ^= hash >> 15u;
  return vec4(ivec4(hash * uvec4(0x2c1b3c6du, 0x297a2d39u, 0xb5297a4du, 0x68e31da5u))) /
         2147483648.0;
}

// The three sets of joints of a kind of rock, as the columns. They are in whole eighths, so that a
// far anchor times a frequency is exact.
const mat3 MASSIVE_JOINTS = mat3(1.0, 0.5, 0.375, -0.5, 0.875, -0.25, -0.25, -0.125, 0.625);
const mat3 BEDDED_JOINTS = mat3(0.125, -0.125, 1.25, 0.75, 0.5, 0.125, -0.5, 0.75, 0.0);
const mat3 LEVEL_JOINTS = mat3(0.0, 0.0, 0.75, 0.875, 0.5, 0.0, -0.5, 0.875, 0.0);
const mat3 COLUMN_JOINTS = mat3(0.0, 0.0, 0.375, 1.25, 0.75, 0.0, -0.75, 1.25, 0.125);

#ifdef QUICK
const float STONE_STRIDE = 2.0, STONE_OCTAVES = 2.0;  // a moving picture has two sizes, 4 apart
#else
const float STONE_STRIDE = 1.0, STONE_OCTAVES = 10.0;
#endif

// `largest` is the width of the largest blocks in world units. Sizes that the ground's own shape
// shows from this distance are left out, whatever the lens and the size of the picture.
Stone stoneAt(Surface s, mat3 planes, float largest) {
  const float LARGEST_ANGLE = 0.035, PIXELS = 2.2;  // in radians; across the smallest blocks
  const float STEP = 0.3, TOWARD_SUN = 0.28, CLEFT = 0.07;  // in blocks
  float finest = min(-log2(PIXELS * s.footprint), 18.0);
  float coarsest = max(-log2(min(largest, max(LARGEST_ANGLE * s.depth, 0.001))), 3.0);
  coarsest = max(coarsest, finest - STONE_OCTAVES);
  float sunRise = max(dot(s.toSun, s.normal), 0.0);
  vec3 sunward = TOWARD_SUN * (s.toSun - sunRise * s.normal) * planes;

  Stone stone = Stone(vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, vec3(0.0));
  vec2 fraying = vec2(0.0);
  float octave = STONE_STRIDE * ceil(max(finest, 3.0) / STONE_STRIDE);
  do {
    float frequency = exp2(octave), past = octave - coarsest;
    float shown = sqrt(STONE_STRIDE) * saturated(1.0 + (finest - octave) / STONE_STRIDE) *
                  saturated(past / STONE_STRIDE);
    vec4 wave = solidNoise(s, frequency);
    vec3 point = vec3(s.local, s.height - s.relief.x) * frequency * planes +
                 mod(vec3(s.anchor * frequency, 0.0) * planes, 64.0) + 0.37 * octave;
    point += vec3(0.3, 0.55, -0.5) * wave.x + vec3(0.5, 1.0, -1.0) * fraying.xyx;
    vec3 inside, unused;
    vec4 block = blockAt(point, inside);
    float above = STEP * (blockAt(point + sunward, unused).w - block.w) - TOWARD_SUN * sunRise;
    // Only some joints are open, and an open one is wider than the pixel or else fainter.
    float width = max(CLEFT, 0.7 * s.footprint * frequency);
    vec3 open = saturated(3.0 * wave.x + 0.5) * step(0.2, block.yzx) * (CLEFT / width);
    vec3 clefts = open * clamp(2.0 - 2.0 * inside / width, 0.0, 1.0);

    vec3 tilt = shown * (0.27 * block.xyz + 0.1 * sign(wave.x) * wave.yzw) * exp2(-0.07 * past);
    float weight = shown * exp2(-0.45 * max(past - 1.0, 0.0));
    stone.tilt += tilt;
    stone.broadTilt += tilt * exp2(-0.3 * max(past - 1.0, 0.0));
    stone.jut += weight * (0.4 * block.w + 0.35 - 0.9 * abs(wave.x));
    stone.tone += shown * (0.3 * block.w + 0.25 * block.x);
    stone.speck += shown * block.y * saturated(2.0 - (finest - octave) / STONE_STRIDE);
    // The widest are choked with rubble. Left open, they would look drawn on with a pen.
    clefts *= min(shown, 1.0) * min(0.25 + 0.3 * past, 1.0);
    stone.cleft = max(stone.cleft, max(max(clefts.x, clefts.y), clefts.z));
    if (JOINTED) stone.sunlight *= 1.0 - 0.85 * min(shown, 1.0) * saturated(12.0 * above);
    stone.grain += 0.7 * shown * wave.x;
    stone.bumps += shown * wave.yzw;
    fraying = shown * vec2(0.2 * wave.x, 0.08 * wave.y) + 0.5 * fraying;
    octave -= STONE_STRIDE;
  } while (octave > coarsest);
  stone.tilt -= s.normal * dot(stone.tilt, s.normal);
  return stone;
}

// For the map, which shows no such detail.
Stone smoothStone() { return Stone(vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, vec3(0.0)); }
