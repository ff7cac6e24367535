// High ranges between long, glacial valleys, with foothills and open country beyond them.
uniform float u_height;   // 1.7 [0.1..4] Height of the highest summits, in world units
uniform float u_size;     // 6 [1..16] Distance from one valley to the next, in world units
uniform float u_floors;   // 0.4 [0..1] Width of the valleys' floors
uniform float u_variety;  // 0.5 [0..1] How much of the country is low
// @panel u_height telling length
// @panel u_size telling length
// @panel u_floors "Valley floors" telling
// @panel u_variety "Lowlands"

// The value in x, and its gradient for each world unit in yz.
vec3 wave(vec2 position, float wavelength, vec2 shift) {
  return noise(position / wavelength, shift) * vec3(1.0, vec2(1.0 / wavelength));
}

vec3 times(vec3 a, vec3 b) { return vec3(a.x * b.x, a.x * b.yz + b.x * a.yz); }

void land(Site at, inout Ground g) {
  const float LOWEST = -0.08;  // in heights of the summits
  // Valleys wind along the line where this noise is 0.
  vec3 knolls = wave(at.position, 0.17 * u_size, vec2(7.7, 3.1));
  vec3 swell = wave(at.position, u_size, vec2(0.37, 0.61)) +
               0.42 * wave(at.position, 0.43 * u_size, vec2(5.2, 9.4)) + 0.1 * knolls;
  float toe = 0.02 + 0.3 * u_floors, curve = sqrt(swell.x * swell.x + toe * toe);
  vec3 wall = vec3(curve - toe, swell.x * swell.yz / curve) / (0.24 - 0.35 * toe);
  // The walls level off, and crests run across the high ground between them.
  float left = exp(-wall.x);
  vec3 folds = wave(at.position, 0.52 * u_size, vec2(3.3, 6.2)) + 0.16 * knolls;
  float edge = sqrt(folds.x * folds.x + 0.012);
  vec3 crests = vec3(1.23, 0.0, 0.0) - 1.15 * vec3(edge, folds.x * folds.yz / edge);
  vec3 massif = times(vec3(1.0 - left, left * wall.yz), crests);

  vec3 region = wave(at.position, 3.1 * u_size, vec2(2.9, 4.4));
  float share = saturated(0.55 + 1.5 * region.x);
  vec3 low = vec3(1.0 - ramp(0.0, 1.0, share), -9.0 * share * (1.0 - share) * region.yz);
  vec3 uplift = vec3(1.0, 0.0, 0.0) - u_variety * low;
  vec3 basins = 0.07 * wave(at.position, 1.3 * u_size, vec2(8.5, 1.6)) + 0.03 * knolls;
  vec3 sum = u_height * (times(uplift, massif) + basins);

  g.height = sum.x;
  g.slope = sum.yz;
  g.relief = u_height * vec2(LOWEST, 0.9);
  g.size = 1.0;
  g.rest = clamp(2.0 * massif.x - 0.9, -1.0, 1.0);
  g.wear = u_height / u_size * mix(1.0, 6.8 * uplift.x, ramp(0.0, 0.6, massif.x));
}
