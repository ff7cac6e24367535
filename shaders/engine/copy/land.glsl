// The land as copied source and the page ask for it. copy/ground.glsl answers by evaluating the
// layers, and page/levels.glsl from what the page has baked. Positions are from e_anchor.
#include "../shading/shade.glsl"
#include "../water/sea.glsl"

float travel;   // how far drift has come, in seconds at drift 1
float heading;  // of the camera, in turns from north

// It is 0, but hidden from the compiler, which would take far longer over loops that it unrolled.
int zero() { return int(step(1e30, travel)); }

// Sets those two, and the view's middle, its anchor and the sun, for a time in seconds.
void move(float seconds);

vec2 landRelief();
float landHeight(vec2 position, float spacing);
Surface landSurface(vec2 position, float spacing);
vec2 landLight(vec3 point, float spacing);  // the shares of the sun's light, and of the sky's
void findEnvironment();                     // of the vista
