// What a look says that the ground is made of. The engine lights it.
#include "environment.glsl"
#include "plants.glsl"
#include "surface.glsl"

struct Material {
  vec3 albedo;      // the share of the light that it scatters, in linear light
  vec3 normal;      // of length 1; z is up
  float roughness;  // 0 is polished, and 1 has no highlight at all
  float occlusion;  // 1 in the open; less where detail that is too small to draw shades it
  vec3 emission;    // light of its own, which the night does not dim
  float sunlight;   // 1 in the open; 0 where such detail casts a shadow on it
};

// A dull material that lies flat on the surface. Start from this, and change what differs.
Material matte(Surface s, vec3 albedo) {
  return Material(albedo, s.normal, 1.0, 1.0, vec3(0.0), 1.0);
}
