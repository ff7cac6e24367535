// The maps of a terrain export. WANTED_MAP names one of the functions below.
#include "node.glsl"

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
vec4 treesMap(Surface s) { return vec4(afterPlanting(s, saturated(growthAt(s).trees))); }
vec4 splatMap(Surface s) {
  vec4 shares = max(splat(s), 0.0) + vec4(1e-6, 0.0, 0.0, 0.0);
  return shares / dot(shares, vec4(1.0));
}

// The albedo map as a reader decodes it from a PNG: by the exact curve of sRGB, not toLinear's fit.
vec4 linearAlbedoMap(Surface s) {
  vec3 display = albedoMap(s).rgb;
  vec3 curved = pow((display + 0.055) / 1.055, vec3(2.4));
  return vec4(mix(display / 12.92, curved, step(0.04045, display)), 1.0);
}

void main() { o_value = WANTED_MAP(nodeSurface()); }
