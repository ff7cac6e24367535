// Lays the water over its bed: its own colour, the mirrored view, and the sun's glitter.
#include "../../lib/vista-surface.glsl"
#include "../../lib/vista-water.glsl"

uniform sampler2D t_mirror;
uniform vec4 e_toMirror;     // uv = gl_FragCoord * xy + zw
uniform vec2 e_rippleReach;  // in image heights
uniform vec2 e_imageSize;
out vec4 o_light;

// `shift` is in image heights.
vec3 mirrored(vec2 shift) {
  vec2 pixel = gl_FragCoord.xy + e_fromMiddle +
      e_rows * clamp(shift, -e_rippleReach, e_rippleReach);
  pixel = clamp(pixel, -0.5 * e_imageSize, 0.5 * e_imageSize) - e_fromMiddle;
  return textureLod(t_mirror, pixel * e_toMirror.xy + e_toMirror.zw, 0.0).rgb;
}

void main() {
  const float OPEN_SEA = 0.006;  // the least depth of a patch that the mesh leaves out
  vec3 position = seenPosition();
  Surface s = surfaceSeen(position);
  s.water = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r > 0.0 ? s.water :
      max(s.water, OPEN_SEA);
  Veil veil = veilOver(position);
  Water water = waterOver(s, position, veil);

  // Tilting toward the eye lifts the mirrored ray, and tilting aside hardly turns it.
  vec2 back = normalize(s.toEye.xy + 1e-6), slope = water.ripples.slope;
  vec2 tilt = vec2(dot(slope, vec2(back.y, -back.x)) * s.toEye.z, dot(slope, back));
  float toImage = rippleBend(s.toEye) / length(e_up);
  float blur = water.ripples.roughness * (2.2 * e_sampleShare - 1.1);
  vec3 mirror = mix(mirrored(toImage * (tilt + vec2(0.0, blur))), water.scattered, water.blur);

  // The mirrored view is true only at the sea's level. Higher water shows the sky or a dark bank.
  float aloft = WATERED ? ramp(0.0, 0.02 * s.depth, position.z - e_sea) : 0.0;
  float bank = sqrt(saturated(1.0 - s.skylight));
  float open = ramp(0.1 * bank, 0.9 * bank + 0.01, water.bounced.z + 1.5 * water.ripples.roughness);
  vec3 above = mix(0.1 * e_skylight, water.scattered, 0.3 + 0.7 * open) * veil.through + veil.glow;
  o_light = vec4(finite(water.light + water.mirrors * mix(mirror, above, aloft)), water.hides);
}
