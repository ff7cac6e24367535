// The vista's air and clouds, as Scree bakes them.
#include "../sky/clouds.glsl"
#include "../sky/environment.glsl"
#include "../sky/tables-baked.glsl"
