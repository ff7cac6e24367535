// The tables that the sky is drawn from. tables-baked.glsl and tables-computed.glsl define them.

vec3 skyAt(vec2 uv);                  // in the layout of sky-table.glsl
vec4 weatherAt(vec2 uv, float blur);  // as weather.glsl gives it; `blur` is a mipmap level
float billowsAt(vec3 uvw);
