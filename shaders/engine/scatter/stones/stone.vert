// A stone is a squashed ball that a few planes have cut, sunk by a third. Pieces have split off it
// along its joints, which leaves steps.
#include "../instance.glsl"

out vec3 v_position;
out vec3 v_normal;
out float v_rise;  // from 0 at the ground to about 1 at its top
flat out vec2 v_stone;  // its variety, and the ground's height

void main() {
  const int PLANES = 11;
  const float KEEN = 48.0, SUNK = 0.3;  // how sharp the edges between planes are
  const float STEP = 0.1;               // against its radius
  Instance stone = thisInstance();
  // The grid is an octahedron, unfolded.
  vec2 square = 2.0 * thisGridPoint().xy - 1.0;
  vec3 way = vec3(square, 1.0 - abs(square.x) - abs(square.y));
  if (way.z < 0.0) way.xy = (1.0 - abs(square.yx)) * sign(square);
  way = normalize(way);

  // A smooth maximum of how soon a ray from the middle meets each plane, or the ball.
  float sum = 1.0, split = 0.0;
  vec3 normal = way;
  for (int plane = 0; plane < PLANES; plane++) {
    vec2 chance = randomVector(ivec2(4096.0 * stone.chance) + ivec2(plane, 0));
    float rise = 1.0 - (float(plane) + 0.5 + 0.5 * chance.y) / 7.0;
    vec3 facing = vec3(turn(0.382 * float(plane) + 0.2 * chance.x) * sqrt(1.0 - rise * rise), rise);
    float weight = exp(KEEN * (dot(way, facing) / (0.5 + 0.35 * fract(9.0 * chance.x)) - 1.0));
    sum += weight;
    normal += weight * facing;
    split += chance.y * ramp(-0.04, 0.04, dot(way, facing.yzx) - 0.6 * chance.x);
  }
  vec3 point = way * (1.0 + STEP * split) / (1.0 + log(sum) / KEEN);
  vec3 extent = shownSize(stone) * vec3(1.3, 1.0 + 0.25 * stone.chance.x, 1.0) *
                vec3(vec2(stone.radius), stone.height) + 1e-12;
  vec2 turned = turn(stone.chance.y);
  mat3 turning = mat3(turned.x, turned.y, 0.0, -turned.y, turned.x, 0.0, 0.0, 0.0, 1.0);
  vec3 offset = turning * (extent * (point + vec3(0.0, 0.0, 0.5 - SUNK)));
  // It leans with the slope that it lies on.
  float ground = mix(groundAt(stone.position), groundAt(stone.position + offset.xy), 0.6);
  v_position = vec3(stone.position, ground) + offset;
  v_normal = normalize(turning * (normal / sum * extent.x / extent));
  v_rise = offset.z / extent.z;
  v_stone = vec2(stone.variety, ground);
  gl_Position = extent.z > 1e-9 ? projected(v_position) : NOWHERE;
}
