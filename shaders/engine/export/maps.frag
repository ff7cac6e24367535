// The maps of a terrain export. WANTED_MAP names one of the functions below.
#include "../camera.glsl"
#include "../shading/shade.glsl"
#include "surroundings.glsl"

uniform sampler2D t_marks;
uniform sampler2D t_water;
uniform ivec2 e_shift;  // from a texel to its node
uniform vec2 e_origin;
out vec4 o_value;

// One function for each map but the heights, under the name that users type.
vec4 normalMap(Surface s) { return vec4(s.normal * 0.5 + 0.5, 1.0); }
vec4 albedoMap(Surface s) { return vec4(toDisplay(finite(shade(s))), 1.0); }
vec4 occlusionMap(Surface s) { return vec4(openness()); }
vec4 slopeMap(Surface s) { return vec4(atan(length(s.slope)) * 4.0 / TAU); }
vec4 ridgesMap(Surface s) { return vec4(s.ridge * 0.5 + 0.5); }
vec4 waterMap(Surface s) { return vec4(max(s.water, 0.0)); }
vec4 flowMap(Surface s) { return vec4(s.water > 0.0 ? 1.0 : gathering()); }
vec4 curvatureMap(Surface s) { return vec4(0.5 + 0.5 * convexity()); }
vec4 treesMap(Surface s) { return vec4(saturated(growthAt(s).trees)); }
vec4 splatMap(Surface s) {
  vec4 shares = max(splat(s), 0.0) + vec4(1e-6, 0.0, 0.0, 0.0);
  return shares / dot(shares, vec4(1.0));
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec2 slope = vec2(heightAt(ivec2(1, 0)) - heightAt(ivec2(-1, 0)),
                    heightAt(ivec2(0, 1)) - heightAt(ivec2(0, -1))) / (2.0 * e_step);
  vec3 marks = texelFetch(t_marks, here + e_margin, 0).rgb * 2.0 - 1.0;
  Surface s = surfaceOf(e_origin + vec2(here + e_shift) * e_step, e_step.y, heightAt(ivec2(0)),
                        e_relief, slope, marks, vec3(0.0, 0.0, 1.0));
  o_value = WANTED_MAP(withWater(flooded(s), texelFetch(t_water, here + e_margin, 0)));
}
