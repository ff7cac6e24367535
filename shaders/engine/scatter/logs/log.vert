// A log is a tapering tube that rests on its two ends. Further pieces are the stumps of its boughs.
#include "../instance.glsl"

out vec3 v_position;
out vec3 v_normal;
out vec2 v_bark;  // in metres, round it and along it
flat out float v_variety;

void main() {
  const float GIRTH = 0.15, CROOKED = 0.04;  // its radius against its height; against its length
  Instance trunk = thisInstance();
  vec3 grid = thisGridPoint();
  float size = shownSize(trunk), radius = GIRTH * trunk.height * size;
  vec2 reach = size * trunk.radius * turn(trunk.chance.x);
  vec3 foot = vec3(trunk.position - reach, groundAt(trunk.position - reach));
  vec3 top = vec3(trunk.position + reach, groundAt(trunk.position + reach));
  foot.z = max(foot.z, e_sea - radius) + 0.9 * radius;
  top.z = max(top.z, e_sea - radius) + (1.2 + trunk.chance.y) * radius;

  vec2 chance = randomVector(ivec2(4096.0 * trunk.chance) + ivec2(grid.z, 0));
  bool isBough = grid.z > 0.0;
  float along = isBough ? 0.55 + 0.35 * chance.x : grid.y;
  vec3 axis = top - foot + 1e-12, side = normalize(vec3(-axis.y, axis.x, 0.0));
  vec3 middle = foot + along * axis + CROOKED * length(axis) * trunk.chance.y * side *
                                          along * (1.0 - along) * (2.0 - 8.0 * along);
  // The roots flare, and both ends close.
  radius *= 1.0 - 0.65 * along + 0.9 * ramp(0.16, 0.0, along);
  if (isBough) {
    vec2 raised = turn(0.25 + 0.22 * chance.y);
    axis = normalize(raised.x * side + vec3(0.0, 0.0, raised.y) + 0.5 * normalize(axis));
    middle += axis * (grid.y * size * trunk.height * mix(0.2, 0.9, fract(17.0 * chance.x)));
    side = normalize(cross(axis, top - foot + 1e-12));
    radius *= 0.33 * (1.0 - 0.6 * grid.y);
  }
  vec2 around = turn(grid.x);
  v_normal = around.x * side + around.y * normalize(cross(axis, side));
  float jagged = random(ivec2(fract(grid.x) * 16.0, 4096.0 * trunk.chance.x));
  float rows = float(e_shapeGrid.y), end = step(0.5 - 0.5 / rows, abs(grid.y - 0.5));
  v_position = middle + v_normal * radius * (1.0 - end) * (0.88 + 0.24 * jagged);
  if (!isBough) v_position -= axis * end * sign(grid.y - 0.5) * 0.8 / rows;
  v_bark = 1000.0 * vec2(TAU * radius * grid.x, grid.y * length(top - foot)) + 50.0 * chance;
  v_variety = trunk.variety;
  gl_Position = size * trunk.radius > 0.0 ? projected(v_position) : NOWHERE;
}
