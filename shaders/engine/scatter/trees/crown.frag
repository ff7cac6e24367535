// Finds a tree's crown along a ray: a cone or an egg, cut ragged into boughs. With DISTANT it is
// too small to show boughs, and fills its quad.
#define VARYING in
#include "../../perspective/surface.glsl"
#include "crown.glsl"

out vec4 o_light;

// Where the ray enters the crown, and in w how near to its outline that is seen, from 0 to 1. For
// a ray that misses, w is far more.
vec4 hitCrown(float broadleaf) {
  // The squared radius at height z is dot(shape, (z * z, z, 1)).
  const vec3 CONE = vec3(1.0, -2.0, 1.0), EGG = vec3(-4.0, 4.0, 0.0);
  vec3 shape = mix(CONE, EGG, broadleaf), from = v_origin, ray = v_ray;
  float a = dot(ray.xy, ray.xy) - shape.x * ray.z * ray.z;
  float b = dot(from.xy, ray.xy) - (shape.x * from.z + 0.5 * shape.y) * ray.z;
  float c = dot(from.xy, from.xy) - dot(shape, vec3(from.z * from.z, from.z, 1.0));
  float discriminant = b * b - a * c;
  vec3 point = from + ray * (-b - sqrt(max(discriminant, 0.0))) / (abs(a) < 1e-5 ? 1e-5 : a);
  vec3 normal = vec3(point.xy, -shape.x * point.z - 0.5 * shape.y);
  float facing = dot(normal, ray) / (length(normal) * length(ray) + 1e-6);
  float outward = sqrt(saturated(1.0 - facing * facing * (2.0 - broadleaf)));
  return vec4(point, discriminant < 0.0 ? 9.0 : outward);
}

// The noises that roughen a crown, from the coarsest. A vec3 has its gradient in yz.
struct Foliage {
  vec3 boughs;
  vec3 twigs;
  float needles;
  float jut;  // how far they all stand out from the smooth crown
};

Foliage foliageAt(vec3 point, Plant plant) {
  const float TIERS = 17.0, BOUGHS = 2.6;  // up a conifer, and across it
  float radius = length(point.xy), around = (point.x + 0.7 * point.y) / (0.35 + 0.65 * radius);
  vec2 onBark = vec2(BOUGHS * around, mix(TIERS, 6.0, plant.broadleaf) * point.z);
  Foliage foliage = Foliage(noise(onBark + 90.0 * plant.variety), vec3(0.0), 0.0, 0.0);
  float up = mix(6.0, 1.7, plant.broadleaf) * point.z + 0.7 * radius;
  vec2 spray = vec2(point.x - 0.6 * point.y, up);
  foliage.twigs = noise(12.0 * spray + foliage.boughs.x) * ramp(8.0, 24.0, v_pixels);
  ivec2 needle = ivec2(floor(vec2(70.0, 26.0) * spray + 3.0 * foliage.twigs.yz + 500.0));
  foliage.needles = (random(needle) - 0.5) * ramp(30.0, 90.0, v_pixels);
  // A conifer's boughs droop, so each tier juts furthest at its foot.
  float sag = 1.7 * foliage.boughs.x + 0.5 * foliage.twigs.x;
  float tier = TIERS * point.z + sag + 9.0 * plant.variety;
  float droop = (1.0 - plant.broadleaf) * (0.5 - fract(tier)) * ramp(3.0, 8.0, v_pixels);
  foliage.jut = droop + foliage.boughs.x + foliage.twigs.x + 0.6 * foliage.needles;
  return foliage;
}

bool hitsTrunk(float broadleaf) {
  const float RADIUS = 0.045;  // at its foot, in crown radii
  float fromAxis = abs(v_origin.x * v_ray.y - v_origin.y * v_ray.x) / (length(v_ray.xy) + 1e-6);
  return fromAxis < RADIUS * (1.0 - v_origin.z) && v_origin.z < mix(0.9, 0.4, broadleaf) &&
         length(v_ray.xy) > 0.6;
}

// `hit` is the point in crown space, and `leafy` is false on the trunk.
Surface crownSurface(vec3 hit, bool leafy, Foliage foliage, Plant plant) {
  const float OPEN_AT_TRUNK = 0.15;
  float height = leafy ? hit.z : 0.0;
  vec3 outward =
      vec3(hit.xy / (length(hit.xy) + 0.15), mix(0.5, 2.5 * height - 0.9, plant.broadleaf));
  Surface s = surfaceOf(v_position.xy + e_anchor, 0.0, v_position.z, e_relief, vec2(0.0), vec3(0.0),
                        e_toSun);
  vec3 ruffled = vec3(foliage.boughs.yy + foliage.twigs.yz, -foliage.boughs.z);
  s.normal = normalize(outward + 0.3 * ruffled);
  // Deep between the boughs, and low among its neighbours, little light arrives.
  float open = leafy ? saturated(0.58 + 0.6 * foliage.jut + 0.5 * foliage.needles) : OPEN_AT_TRUNK;
  s.skylight = open * mix(0.35, 1.0, height);
  s.sunlight = open * v_cloudShadow *
               ramp(0.2 - 2.0 * e_toSun.z, 0.85 - 0.8 * e_toSun.z, height + 0.2 * plant.variety);
#ifdef SHADOWS
  s.sunlight *= mix(1.0, ramp(v_shadow.x - 0.3, v_shadow.y + 0.1, height), u_shadows);
#endif
  s.depth = distance(v_position, e_eye);
  s.toEye = (e_eye - v_position) / s.depth;
  s.distance = viewDistance(v_position.xy, s.toEye);
  return s;
}

void main() {
  Plant plant = Plant(v_plant.x, v_plant.y);
  vec4 hit = hitCrown(plant.broadleaf);
#ifdef DISTANT
  const float MEAN_JUT = 0.06;  // of the boughs that a nearer tree shows
  Foliage foliage = Foliage(vec3(0.0), vec3(0.0), 0.0, MEAN_JUT);
  bool leafy = true;
  hit.z = saturated(hit.z);
#else
  Foliage foliage = foliageAt(hit.xyz, plant);
  float outline = mix(0.58, 0.78, plant.broadleaf) + mix(0.5, 0.3, plant.broadleaf) * foliage.jut;
  bool leafy = hit.w < min(outline, 0.97 + 0.3 * foliage.twigs.x) &&
               hit.z > 0.05 - 0.12 * foliage.jut && hit.z < 1.0;
  if (!(leafy || hitsTrunk(plant.broadleaf))) discard;
  if (random(ivec2(gl_FragCoord.xy + e_fromMiddle + 1e4)) >= v_solidity) discard;
#endif
  vec3 light = finite(foliageLight(crownSurface(hit.xyz, leafy, foliage, plant), plant));
  o_light = vec4(seenThrough(AerialPerspective(v_transmittance, v_inscatter), light), 1.0);
}
