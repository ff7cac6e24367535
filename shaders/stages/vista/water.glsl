// Lays the water over its bed: its own colour, the mirrored view, and the sun's glitter.
#include "../../lib/vista-surface.glsl"
#include "../../lib/water.glsl"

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
  const float GUSTS = 23.0;  // times that the wind's pattern repeats across the weather's tile
  const float OPEN_SEA = 0.006;  // the least depth of a patch that the mesh leaves out
  vec3 position = seenPosition();
  Surface s = surfaceSeen(position);
  s.water = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r > 0.0 ? s.water :
      max(s.water, OPEN_SEA);
  float across = s.spacing = s.depth * pixelAngle();
  float clear = 1.0 - saturated(s.water / opaqueDepth(s.toEye));
  float murk = HAS_WATER_LIGHT ? 1.0 - clear * clear : 0.0;
  float wet = max(wetShare(s), murk);
  float gust = textureLod(t_weather, GUSTS * weatherUv(position.xy), 1.0).a;
  s.tint = 2.0 * gust - 1.0;
  Ripples ripples =
      flowingRipples(position.xy, across * inversesqrt(abs(s.toEye.z) + 1e-3), gust, s.flow);

  // Tilting toward the eye lifts the mirrored ray, and tilting aside hardly turns it.
  vec2 back = normalize(s.toEye.xy + 1e-6);
  vec2 tilt = vec2(dot(ripples.slope, vec2(back.y, -back.x)) * s.toEye.z, dot(ripples.slope, back));
  float toImage = saturated(0.25 + 14.0 * s.toEye.z) / length(e_up);
  float blur = ripples.roughness * (2.2 * e_sampleShare - 1.1);
  vec3 mirror = mirrored(toImage * (tilt + vec2(0.0, blur)));

  vec3 normal = normalize(vec3(-ripples.slope, 1.0)), bounced = reflect(-s.toEye, normal);
  // Waves scatter the image, and show the sky higher up instead.
  bounced.z = abs(bounced.z) + 1.5 * ripples.roughness;
  vec3 scattered = mix(skyLight(normalize(bounced)), 0.8 * e_skylight, 0.7 * e_clouds);
  // The mirrored view is true only at the sea's level. Higher water shows the sky or a dark bank.
  float aloft = WATERED ? ramp(0.0, 0.02 * s.depth, position.z - e_sea) : 0.0;
  float bank = sqrt(saturated(1.0 - s.skylight)),
        open = ramp(0.1 * bank, 0.9 * bank + 0.01, bounced.z);
  Veil veil = veilOver(position);
  vec3 above = mix(0.1 * e_skylight, scattered, 0.3 + 0.7 * open) * veil.through + veil.glow;
  mirror = mix(mix(mirror, scattered, 0.9 * ramp(0.02, 0.12, ripples.roughness)), above, aloft);
  // Of small waves, the eye mostly sees the faces that lean toward it.
  float share = reflectance(dot(normal, s.toEye) + 1.2 * ripples.roughness);
  share = seaGloss() * wet * mix(share, 1.0, 0.06);
  float sparkle = seaGloss() * wet * s.sunlight * glitter(normal, s.toEye, ripples.roughness);
  vec3 body = (1.0 - share) * murk * (lightFromWater(s) * veil.through + veil.glow);
  vec3 light = body + share * mirror + sparkle * e_sunlight * veil.through;
  o_light = vec4(finite(light), 1.0 - (1.0 - share) * (1.0 - murk));
}
