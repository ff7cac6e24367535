// Finds a tree's crown along a ray: a cone or an egg, cut ragged into boughs.
#define CROWN_VARYING in
#include "crown.glsl"
#include "camera.glsl"

// Where the ray enters the crown, and in w how near to its outline that is seen, from 0 to 1.
vec4 hitCrown(float round) {
  // The squared radius at height z is dot(shape, (z * z, z, 1)).
  vec3 shape = mix(vec3(1.0, -2.0, 1.0), vec3(-4.0, 4.0, 0.0), round), from = v_origin, ray = v_ray;
  float a = dot(ray.xy, ray.xy) - shape.x * ray.z * ray.z;
  float b = dot(from.xy, ray.xy) - (shape.x * from.z + 0.5 * shape.y) * ray.z;
  float c = dot(from.xy, from.xy) - dot(shape, vec3(from.z * from.z, from.z, 1.0));
  float square = b * b - a * c;
  if (square < 0.0) return vec4(0.0, 0.0, -9.0, 9.0);
  vec3 point = from + ray * (-b - sqrt(square)) / (abs(a) < 1e-5 ? 1e-5 : a);
  vec3 normal = vec3(point.xy, -shape.x * point.z - 0.5 * shape.y);
  float facing = dot(normal, ray) / (length(normal) * length(ray) + 1e-6);
  return vec4(point, sqrt(saturated(1.0 - facing * facing * (2.0 - round))));
}

// Discards what is not tree.
Surface treeSurface() {
  const float TIERS = 17.0, BOUGHS = 2.6;  // up a conifer, and across it
  float round = v_tree.x, kind = v_tree.y, pixels = v_tree.z;
  vec4 hit = hitCrown(round);
  float radius = length(hit.xy), around = (hit.x + 0.7 * hit.y) / (0.35 + 0.65 * radius);
  vec3 boughs = noise(vec2(BOUGHS * around, mix(TIERS, 6.0, round) * hit.z) + 90.0 * kind);
  vec2 spray = vec2(hit.x - 0.6 * hit.y, mix(6.0, 1.7, round) * hit.z + 0.7 * radius);
  vec3 twigs = noise(12.0 * spray + boughs.x) * ramp(8.0, 24.0, pixels);
  float needles = random(ivec2(floor(vec2(70.0, 26.0) * spray + 3.0 * twigs.yz + 500.0))) - 0.5;
  needles *= ramp(30.0, 90.0, pixels);
  // Boughs droop, so each tier juts furthest at its foot.
  float tier = 1.0 - fract(TIERS * hit.z + 1.7 * boughs.x + 0.5 * twigs.x + 9.0 * kind);
  float jut = mix(tier - 0.5, 0.0, round) * ramp(3.0, 8.0, pixels) + boughs.x + twigs.x +
      0.6 * needles;
  float outline = mix(0.58, 0.78, round) + mix(0.5, 0.3, round) * jut;
  bool leafy = hit.w < min(outline, 0.97 + 0.3 * twigs.x) && hit.z > 0.05 - 0.12 * jut &&
      hit.z < 1.0;
  float fromAxis = abs(v_origin.x * v_ray.y - v_origin.y * v_ray.x) / (length(v_ray.xy) + 1e-6);
  bool trunk = fromAxis < 0.045 * (1.0 - v_origin.z) && v_origin.z < 0.9 - 0.5 * round &&
      length(v_ray.xy) > 0.6;
  if (!(leafy || trunk) || random(ivec2(gl_FragCoord.xy + e_fromMiddle + 1e4)) >= v_tree.w) discard;

  float height = leafy ? hit.z : 0.0;
  vec3 outward = vec3(hit.xy / (radius + 0.15), mix(0.5, 2.5 * height - 0.9, round));
  Surface s = surfaceOf(v_position.xy + e_anchor, 0.0, v_position.z, e_relief, vec2(0.0),
                        vec3(round, 0.0, kind), e_toSun);
  s.normal = normalize(outward + 0.3 * vec3(boughs.yy + twigs.yz, -boughs.z));
  // Deep between the boughs, and low among its neighbours, little light arrives.
  float open = leafy ? saturated(0.58 + 0.6 * jut + 0.5 * needles) : 0.15;
  s.skylight = open * (0.35 + 0.65 * height);
  s.sunlight = open * ramp(0.2 - 2.0 * e_toSun.z, 0.85 - 0.8 * e_toSun.z, height + 0.2 * kind);
#ifdef SHADOWS
  s.sunlight *= mix(1.0, ramp(v_shadow.x - 0.3, v_shadow.y + 0.1, height), u_shadows);
#endif
  s.depth = distance(v_position, e_eye);
  s.toEye = (e_eye - v_position) / s.depth;
  return s;
}
