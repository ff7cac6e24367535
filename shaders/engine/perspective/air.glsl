// What the air of a view in perspective does to light. Each view's air.glsl defines these.

// What lies between the eye and a point.
struct AerialPerspective {
  vec3 transmittance;  // the share of the point's light that arrives
  vec3 inscatter;      // the light that the air adds on the way
};

AerialPerspective aerialPerspectiveTo(vec3 position);

// The share of the sunlight that the clouds let through to a point.
float cloudShadow(vec3 position);

vec3 seenThrough(AerialPerspective air, vec3 light) {
  return light * air.transmittance + air.inscatter;
}
