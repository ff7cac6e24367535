// The look's sea, from the look itself.
#include "../camera.glsl"
#include "../shading/look.glsl"

// In world units. On a dry land it is far below all ground.
float seaHeight() { return mix(e_relief.x, e_relief.y, seaLevel()); }
