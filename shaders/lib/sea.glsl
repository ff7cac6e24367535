#include "camera.glsl"

float seaHeight() { return mix(e_relief.x, e_relief.y, seaLevel()); }
