// What the boulders in a river do to its water.
#include "../scatter/lattice.glsl"

uniform ivec2 e_scatterNodes;  // how many have been placed, along each axis

struct Obstacles {
  float wake;      // 1 in the white water around one and behind it
  float mirrored;  // the share of the mirrored light that comes from one
};

// `bounced` is the mirrored ray.
Obstacles bouldersAround(vec2 position, vec2 flow, vec3 bounced) {
  const int SIDE = 4;         // of the square of nodes that are asked
  const float TRAIL = 3.0;    // the length of a wake, in radii
  const float FAR = 0.15;     // world units, beyond which none of this would show
  Obstacles all = Obstacles(0.0, 0.0);
  vec2 down = flow / max(length(flow), 1e-3), middle = (position + e_anchor) / e_scatterSpacing;
  float near = ramp(FAR, 0.7 * FAR, distance(position, e_eye.xy));
  int count = flow != vec2(0.0) && near > 0.0 ? SIDE * SIDE : 0;
  for (int index = 0; index < count; index++) {
    ivec2 node = ivec2(floor(middle)) + ivec2(index % SIDE, index / SIDE) - (SIDE / 2 - 1);
    ivec2 offset = clamp(node - e_scatterOrigin.xy, ivec2(0), e_scatterNodes - 1);
    Instance stone = instanceAt(e_scatterOrigin.xy + offset,
                                (e_scatterOrigin.zw + offset) % e_scatterSide);
    vec2 away = position - stone.position;
    // Its effect ends before its node can leave the square.
    float radius = stone.radius + 1e-9, shown = near * step(1e-6, stone.radius) *
                                                ramp(1.55, 1.0, length(away) / e_scatterSpacing);
    float behind = clamp(dot(away, down) / radius, 0.0, TRAIL);
    float beside = length(away / radius - behind * down);
    all.wake = max(all.wake, shown * ramp(1.7, 0.7, beside) * (1.0 - 0.6 * behind / TRAIL));
    // As a half ball, it is met by a ray that passes near its middle.
    vec3 from = vec3(away / radius, 0.0),
         ray = normalize(bounced * vec3(1.0, 1.0, radius / (0.7 * stone.height + 1e-9)));
    float miss = length(from + ray * max(-dot(from, ray), 0.0));
    all.mirrored = max(all.mirrored, shown * ramp(1.05, 0.8, miss));
  }
  return all;
}
