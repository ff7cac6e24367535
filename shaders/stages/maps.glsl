// The maps of a terrain export, from heights baked one node beyond the target on every side.
uniform sampler2D t_heights;
uniform sampler2D t_marks;
uniform sampler2D t_water;
uniform ivec2 e_shift;  // from a texel to its node
uniform vec2 e_origin;
uniform vec2 e_step;
uniform vec2 e_relief;
out vec4 o_value;

float heightAt(ivec2 texel) { return texelFetch(t_heights, texel + 1, 0).r; }

// One function for each map but the heights, under the name that users type.
vec4 normalMap(Surface s) { return vec4(s.normal * 0.5 + 0.5, 1.0); }
vec4 albedoMap(Surface s) { return vec4(toDisplay(finite(shade(s))), 1.0); }
vec4 occlusionMap(Surface s) { return vec4(s.skylight); }
vec4 slopeMap(Surface s) { return vec4(atan(length(s.slope)) * 4.0 / TAU); }
vec4 ridgesMap(Surface s) { return vec4(s.ridge * 0.5 + 0.5); }
vec4 waterMap(Surface s) { return vec4(max(s.water, 0.0)); }
vec4 splatMap(Surface s) {
  vec4 shares = max(splat(s), 0.0) + vec4(1e-6, 0.0, 0.0, 0.0);
  return shares / dot(shares, vec4(1.0));
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec2 slope = vec2(heightAt(here + ivec2(1, 0)) - heightAt(here - ivec2(1, 0)),
                    heightAt(here + ivec2(0, 1)) - heightAt(here - ivec2(0, 1))) / (2.0 * e_step);
  vec3 marks = texelFetch(t_marks, here + 1, 0).rgb * 2.0 - 1.0;
  Surface s = surfaceOf(e_origin + vec2(here + e_shift) * e_step, e_step.y, heightAt(here),
                        e_relief, slope, marks, vec3(0.0, 0.0, 1.0));
  o_value = e_wantedMap(withWater(flooded(s), texelFetch(t_water, here + 1, 0)));
}
