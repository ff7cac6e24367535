// The sky and the weather for a shader that stands alone, and has no textures to keep them in.
#include "scattering.glsl"
#include "tables.glsl"
#include "weather.glsl"

vec3 skyAt(vec2 uv) { return scatteredLight(uv); }
vec4 weatherAt(vec2 uv, float blur) { return weatherOf(fract(uv)); }
float billowsAt(vec3 uvw) { return saturated(billowsOf(fract(uvw))); }
