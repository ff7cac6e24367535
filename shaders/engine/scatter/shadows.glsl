// Reads the shadows of plants and stones, from nested maps that grow coarser away from the eye.
#include "../../api/noise.glsl"
#include "../absent.glsl"
#include "shadow-space.glsl"

const int CASCADES = 3;
uniform sampler2DArray t_plantShadows;
uniform vec4 e_cascades[CASCADES];  // from the finest
uniform float e_cascadeCount;       // those in use

vec2 plantShadow(vec3 position) {
  vec2 found = vec2(1.0, 0.0);
  if (MAY_HAVE_PLANT_SHADOWS) {
    float chance = sampleShare(gl_FragCoord.xy), layer = e_cascadeCount - 1.0;
    vec4 cascade = e_cascades[CASCADES - 1];
    float known = ramp(1.0, 0.8, distance(position, cascade.xyz) / cascade.w);
    for (int index = CASCADES - 2; index >= 0; index--) {
      bool holds = distance(position, e_cascades[index].xyz) <
                   e_cascades[index].w * (0.8 + 0.18 * chance);
      layer = holds ? float(index) : layer;
      cascade = holds ? e_cascades[index] : cascade;
    }
    float side = float(textureSize(t_plantShadows, 0).x), texel = 2.0 * cascade.w / side;
    vec3 point = inShadowSpace(position, cascade);
    vec2 middle = (0.5 + 0.5 * point.xy) * side, spread = (0.3 + chance) * turn(5.0 * chance + 0.1);
    ivec4 texels = ivec4(clamp(middle.xyxy + vec4(spread, -spread), 0.0, side - 1.0));
    vec2 casters = vec2(texelFetch(t_plantShadows, ivec3(texels.xy, layer), 0).r,
                        texelFetch(t_plantShadows, ivec3(texels.zw, layer), 0).r);
    float shaded = dot(step(point.z + 3.0 * texel, casters), vec2(0.5));
    found = vec2(1.0 - known * shaded, known);
  }
  return found;
}
