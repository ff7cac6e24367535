// The orbit view has no air and no clouds. Its haze is part of the lighting.
#include "../perspective/air.glsl"

AerialPerspective aerialPerspectiveTo(vec3 position) {
  return AerialPerspective(vec3(1.0), vec3(0.0));
}

float cloudShadow(vec3 position) { return 1.0; }
