// The sky's table and the weather's tiles, as Scree bakes them.
#include "tables.glsl"

uniform sampler2D t_sky;
uniform sampler2D t_weather;
uniform sampler3D t_billows;

vec3 skyAt(vec2 uv) { return textureLod(t_sky, uv, 0.0).rgb; }
vec4 weatherAt(vec2 uv, float blur) { return textureLod(t_weather, uv, blur); }
float billowsAt(vec3 uvw) { return textureLod(t_billows, uvw, 0.0).r; }
