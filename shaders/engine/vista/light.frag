// Finds the slope, the shadow and the openness to the sky at each node of a level.
#include "../field/nodes.glsl"
#include "../water/sea.glsl"
#include "clipmap.glsl"

uniform sampler2D t_coarserShadows;
uniform float e_layer;
uniform float e_shadowNodes;  // how far a level looks toward the sun, before it asks the next
layout(location = 0) out vec4 o_shape;
layout(location = 1) out vec4 o_marks;
layout(location = 2) out vec2 o_shadow;
layout(location = 3) out vec4 o_water;

// `offset` is in nodes of a level that is so many steps coarser than this one.
vec3 besideUvw(vec2 offset, float steps) {
  return nodeUvw(thisNode() * exp2(-steps), offset, e_layer + steps);
}

float groundBeside(vec2 offset, float steps) {
  return textureLod(t_levelGround, besideUvw(offset, steps), 0.0).r;
}

// The heights of the shadow under the sun's upper and lower edge. This level knows the ground
// nearby, and the next has done the same for all that lies beyond.
vec2 shadowHeights() {
  const float SUN_RADIUS = 0.009;  // radians; twice the real one's
  const int STEPS = 10;
  vec2 way = normalize(e_toSun.xy);
  vec2 fall = e_spacing * (e_toSun.z / length(e_toSun.xy) + vec2(SUN_RADIUS, -SUN_RADIUS));
  vec2 beyond = textureLod(t_coarserShadows, besideUvw(0.5 * e_shadowNodes * way, 1.0).xy, 0.0).rg;
  vec2 shadow = e_layer < e_lastLayer ? beyond - e_shadowNodes * fall : vec2(-1e6);
  int index = 0;
  do {
    float share = float(index) / float(STEPS - 1);
    float along = mix(1.4, e_shadowNodes, share * (0.4 + 0.6 * share));
    shadow = max(shadow, groundBeside(along * way, 0.0) - along * fall);
  } while (++index < STEPS);
  return shadow;
}

// The tops three nodes away in three directions, as slopes from a height.
vec3 slopesAround(float height, float steps, float side) {
  const float AWAY = 3.0;
  const vec2 FIRST = vec2(0.966, 0.259), SECOND = vec2(-0.707, 0.707), THIRD = -FIRST - SECOND;
  vec3 tops = vec3(groundBeside(side * AWAY * FIRST, steps),
                   groundBeside(side * AWAY * SECOND, steps),
                   groundBeside(side * AWAY * THIRD, steps));
  return (tops - height) / (AWAY * e_spacing * exp2(steps));
}

// The share of the sky's light that the horizon lets in, from six directions and every fourth size.
float openness(float height) {
  const float COARSEST = 0.13;  // spacing beyond which the ground hides little sky
  vec3 ahead = vec3(0.0), behind = vec3(0.0);
  float steps = 0.0;
  do {
    ahead = max(ahead, slopesAround(height, steps, 1.0));
    behind = max(behind, slopesAround(height, steps, -1.0));
    steps += steps == 0.0 && mod(e_layer, 2.0) > 0.5 ? 1.0 : 2.0;
  } while (e_layer + steps <= e_lastLayer && e_spacing * exp2(steps) < COARSEST);
  return dot(1.0 / (1.0 + ahead * ahead) + 1.0 / (1.0 + behind * behind), vec3(1.0 / 6.0));
}

void main() {
  const vec2 EAST = vec2(1.0, 0.0), NORTH = vec2(0.0, 1.0);
  float ground = groundBeside(vec2(0.0), 0.0), sea = seaHeight();
  vec2 rise = vec2(groundBeside(EAST, 0.0) - groundBeside(-EAST, 0.0),
                   groundBeside(NORTH, 0.0) - groundBeside(-NORTH, 0.0));
  float lit = max(ground, sea);
  o_shadow = shadowHeights();
  // In widths of the penumbra. The bias keeps level ground from shading itself.
  float clearance = (lit + 0.45 * e_spacing - 0.5 * (o_shadow.x + o_shadow.y)) /
                    max(o_shadow.y - o_shadow.x, 0.8 * e_spacing);
  o_shape = clamp(vec4(rise / (2.0 * e_spacing), sea - ground, clamp(clearance, -1.5, 1.5)), -99.0,
                  99.0);
  o_water = WATERED ? nodeWater() : vec4(0.0);
  o_marks = vec4(0.5 + 0.5 * nodeMarks(), openness(lit));
}
