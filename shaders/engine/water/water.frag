// Lays the water over its bed: its own colour, the mirrored view, and the sun's glitter.
#include "../perspective/surface.glsl"
#include "boulders.glsl"
#include "water.glsl"

uniform sampler2D t_mirror;
uniform vec4 e_toMirror;      // uv = gl_FragCoord * xy + zw
uniform vec2 e_rippleShift;   // the most that ripples may move the mirrored image, in image heights
uniform vec2 e_imageSize;
uniform float e_openSea;      // the least depth of the sea that the mesh leaves out
out vec4 o_light;

#ifdef QUICK
const float MIRROR_TAPS = 1.0;
const bool MIRRORS_LAND = false;
#else
const float MIRROR_TAPS = 5.0;
const bool MIRRORS_LAND = WATERED;
#endif

// `shift` is in image heights.
vec3 mirrorImage(vec2 shift) {
  shift = clamp(shift, -e_rippleShift, e_rippleShift);
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle + e_rows * shift;
  pixel = clamp(pixel, -0.5 * e_imageSize, 0.5 * e_imageSize) - e_fromMiddle;
  return textureLod(t_mirror, pixel * e_toMirror.xy + e_toMirror.zw, 0.0).rgb;
}

// The land that a mirrored ray meets, found in the heights: its light, and in w how much it covers.
vec4 landMirrored(vec3 position, vec3 ray) {
  const float FIRST = 0.004, GROWTH = 1.45, FURTHEST = 8.0;  // world units, and a factor on them
  const float CANOPY_DEPTH = 1.0;  // from this far off, a look paints the trees onto the ground
  float along = FIRST * pow(GROWTH, sampleShare(gl_FragCoord.xy)), above;
  vec3 point;
  do {
    point = position + along * ray;
    above = point.z - groundSeen(point.xy, 0.0);
    along *= GROWTH;
  } while (above > 0.0 && along < FURTHEST);
  Surface s = surfaceSeen(point - vec3(0.0, 0.0, above));
  s.depth = max(s.depth, CANOPY_DEPTH);
  s.footprint = s.spacing = 0.02 * along;
  return vec4(lightFrom(s), step(above, 0.0));
}

// The mirror image is true only at the sea's level. Higher water shows the sky, the land, or a
// guess at the trees on a river's banks.
vec3 mirroredAloft(Surface s, Water water, vec3 position) {
  const vec3 TREES = vec3(0.022, 0.028, 0.014);  // an albedo
  const float TREE_TOPS = 0.22;                  // the sine of their height
  if (!IN_VISTA) return water.scattered;
  vec3 light = water.scattered;
  float tops = TREE_TOPS * saturated(8.0 * length(s.flow));
  if (MIRRORS_LAND) {
    vec4 land = landMirrored(position, normalize(water.bounced + vec3(0.0, 0.0, 0.01)));
    light = mix(light, finite(land.rgb), land.a * (1.0 - 0.35 * water.blur));
  } else {
    tops = mix(tops, 1.0, saturated(1.0 - s.skylight));
  }
  float open = ramp(0.0, 1.3 * tops + 0.001, water.bounced.z + water.ripples.roughness);
  Environment around = environment();
  return mix(TREES * (around.skylight + 0.3 * around.sunlight), light, open);
}

Shoal shoalAround(vec2 position) {
  const float REACH = 0.014;  // world units
  const vec2 STEP = vec2(REACH, 0.0);
  vec4 ground = vec4(groundSeen(position + STEP, REACH), groundSeen(position + STEP.yx, REACH),
                     groundSeen(position - STEP, REACH), groundSeen(position - STEP.yx, REACH));
  ground = min(ground, e_sea);
  return Shoal(e_sea - dot(ground, vec4(0.25)), (ground.xy - ground.zw) / (2.0 * REACH));
}

void main() {
  const vec3 WET_STONE = vec3(0.1, 0.085, 0.06);  // an albedo
  vec3 position = seenPosition();
  Surface s = surfaceSeen(position);
  s.footprint *= 1.0 + e_sampling.z;  // ripples move too fast for upsampling to resolve them
  if (!onMesh()) s.water = max(s.water, e_openSea);
  Shoal shoal = Shoal(s.water, s.slope);
  if (IN_VISTA && GIVES_MATERIAL && hasSurf(s) && onMesh()) {
    shoal = shoalAround(position.xy);
    ontoBreakers(s, shoal, position);
  }
  if (IN_VISTA && GIVES_MATERIAL && WATERED) ontoRapids(s, position);
  Obstacles boulders = Obstacles(0.0, 0.0);
#ifdef BOULDERS
  boulders = bouldersAround(position.xy, s.flow, s.toEye * vec3(-1.0, -1.0, 1.0));
#endif
  Water water = waterOver(s, shoal, position, 0.55 * boulders.wake);

  // Tilting toward the eye lifts the mirrored ray, and tilting aside hardly turns it.
  vec2 back = normalize(s.toEye.xy + 1e-6), slope = water.ripples.slope;
  vec2 tilt = vec2(dot(slope, vec2(back.y, -back.x)) * s.toEye.z, dot(slope, back));
  // So the waves that are too small to show draw the image out into upright streaks.
  vec3 image = vec3(0.0);
  for (int tap = 0; tap < int(MIRROR_TAPS); tap++) {
    float spread = 2.0 * (float(tap) + sampleShare(gl_FragCoord.xy)) / MIRROR_TAPS - 1.0;
    float lean = water.ripples.roughness * spread * (0.9 + 0.8 * spread * spread);
    vec2 bend = (tilt + vec2(0.0, lean)) * water.rippleBend;
    // A ray that would go down into the water meets the next wave, and goes up again.
    bend.y = s.toEye.z - max(abs(s.toEye.z - bend.y), min(s.toEye.z, 0.004));
    image += mirrorImage(bend / length(e_up)) / MIRROR_TAPS;
  }
  vec3 mirrored = mix(image, water.scattered, water.blur);

  float aloft = WATERED ? ramp(0.0, (IN_VISTA ? 0.02 : 0.001) * s.depth, position.z - e_sea) : 0.0;
  mirrored = mix(mirrored, mirroredAloft(s, water, position), aloft);
  mirrored = mix(mirrored, WET_STONE * environment().skylight, 0.8 * boulders.mirrored);
  o_light = vec4(finite(water.light + water.mirrors * mirrored), water.hides);
}
