// Lays the water over its bed: its own colour, the mirrored view, and the sun's glitter.
#include "../perspective/surface.glsl"
#include "water.glsl"

uniform sampler2D t_mirror;
uniform vec4 e_toMirror;      // uv = gl_FragCoord * xy + zw
uniform vec2 e_rippleShift;   // the most that ripples may move the mirrored image, in image heights
uniform vec2 e_imageSize;
uniform float e_openSea;      // the least depth of the sea that the mesh leaves out
out vec4 o_light;

#ifdef QUICK
const float MIRROR_TAPS = 1.0;
#else
const float MIRROR_TAPS = 5.0;
#endif

// `shift` is in image heights.
vec3 mirrorImage(vec2 shift) {
  shift = clamp(shift, -e_rippleShift, e_rippleShift);
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle + e_rows * shift;
  pixel = clamp(pixel, -0.5 * e_imageSize, 0.5 * e_imageSize) - e_fromMiddle;
  return textureLod(t_mirror, pixel * e_toMirror.xy + e_toMirror.zw, 0.0).rgb;
}

// The mirror image is true only at the sea's level. Higher water shows the sky or a dark bank.
vec3 mirroredAloft(Surface s, Water water) {
  const vec3 BANK = vec3(0.035, 0.045, 0.025);  // an albedo
  const float LEAST_BANK = 0.3;                 // the sine of its height, with what grows on it
  if (!IN_VISTA) return water.scattered;
  float bank = mix(LEAST_BANK * saturated(8.0 * length(s.flow)), 1.0, saturated(1.0 - s.skylight));
  float open = ramp(0.3 * bank, 1.3 * bank + 0.01, water.bounced.z + water.ripples.roughness);
  Environment around = environment();
  return mix(BANK * (around.skylight + 0.3 * around.sunlight), water.scattered, open);
}

void main() {
  vec3 position = seenPosition();
  Surface s = surfaceSeen(position);
  if (!onMesh()) s.water = max(s.water, e_openSea);
  Water water = waterOver(s, position);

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
  mirrored = mix(mirrored, mirroredAloft(s, water), aloft);
  o_light = vec4(finite(water.light + water.mirrors * mirrored), water.hides);
}
