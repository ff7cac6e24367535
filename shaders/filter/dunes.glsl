// Wind-built dunes: long gentle backs, sharp winding crests, and slip faces at the angle of repose.
uniform float u_size;     // 0.5 [0.05..3] Distance from one crest to the next, in world units
uniform float u_height;   // 1 [0..1.5] At 1 the slip faces stand at about 33 degrees
uniform float u_wind;     // 70 [0..360] Bearing that the wind blows toward, in degrees
uniform float u_winding;  // 0.6 [0..1] From straight crests to crescents that fork and break
uniform float u_smaller;  // 0.5 [0..1] Smaller dunes that ride on their backs
uniform bool u_brink;     // false A sharp brink over a straight slip face of 33 degrees
// @panel u_size "Dune size" telling length
// @panel u_wind degrees

const float REPOSE = 0.65;  // the slope of a slip face
const float SLIP = 0.2;    // the slip face's share of a dune's length
const float FOOT = 0.175;  // the fillet between two dunes, as a share of their height

// A dune's height from 0 to 1, at a share of the way from one foot to the next.
float profile(float along, float blur) {
  float climb = along / (1.0 - SLIP);
  float back = climb * climb * (2.3 - 1.3 * climb), face = (1.0 - along) / SLIP;
  float brink = saturated(1.0 - abs(back - face) / blur),
        foot = saturated(1.0 - face / (2.0 * FOOT));
  return min(back, face) - 0.25 * blur * brink * brink + FOOT * foot * foot +
         FOOT * ramp(0.3, 0.0, along);
}

// One train of dunes, from 0 to about 1, and how far along its dune the point lies.
vec2 train(vec2 point, float spacing, vec2 shift) {
  vec3 broad = noise(point * vec2(0.3, 0.42), shift);
  vec3 lobes = noise(point * vec2(0.55, 1.25), shift + 5.3);
  float phase = point.x + u_winding * (2.1 * broad.x + 0.75 * lobes.x);
  // Each crest swells and sinks along its length, and the next one does so elsewhere.
  float swell = noise(vec2(0.8 * point.y, 7.3 * floor(phase)), shift + 2.7).x;
  float stature = 0.75 + u_winding * (0.9 * swell - 0.5 * lobes.x);
  float blur = 0.02 + 0.5 * max(1.0 - u_sharpness, 0.0) + 8.0 * spacing;
  float height = (profile(fract(phase), blur) - FOOT) * max(stature, 0.05);
  return vec2(mix(0.25, height, resolved(1.0, 2.0 * spacing)), fract(phase));
}

// Whole numbers of this lie along the feet of the slip faces. Its gradient is in yz.
vec3 phaseAt(vec2 point) {
  const vec2 BROAD = vec2(0.3, 0.42), LOBES = vec2(0.55, 1.25);
  vec3 broad = noise(point * BROAD, vec2(1.3, 4.1)), lobes = noise(point * LOBES, vec2(6.6, 9.4));
  return vec3(point.x, 1.0, 0.0) +
         u_winding * (2.1 * broad * vec3(1.0, BROAD) + 0.75 * lobes * vec3(1.0, LOBES));
}

// The height of a slip face over a point, in lengths of a dune. Sand lies at its angle of repose,
// so that is the distance to the face's foot times a fixed slope, less that of the ground below.
float slipFace(vec2 point, float foot, vec2 groundSlope) {
  const float DAMPING = 0.4;  // or the search would leap about where the phase is nearly level
  vec2 toFoot = vec2(0.0);
  float first = 0.0;
  for (int index = 0; index < 4; index++) {  // Newton's method, toward the foot's nearest point
    vec3 phase = phaseAt(point + toFoot);
    toFoot = phase.yz * (foot - phase.x + dot(phase.yz, toFoot)) /
             max(dot(phase.yz, phase.yz), DAMPING);
    if (index == 0) first = length(toFoot);
  }
  // Where the foot bends sharply the search may not settle, so it is kept near its first guess.
  toFoot *= clamp(length(toFoot), 0.88 * first, 1.15 * first) / max(length(toFoot), 1e-9);
  return max(REPOSE * length(toFoot) + dot(groundSlope, toFoot), 0.0);
}

// The height of dunes with a brink, in their own lengths.
float brinkedDunes(vec2 point, vec2 groundSlope, float riders) {
  float phase = phaseAt(point).x, climb = fract(phase) / (1.0 - SLIP);
  float swell = noise(vec2(0.8 * point.y, 7.3 * floor(phase)), vec2(4.0, 6.8)).x;
  float stature = u_height * REPOSE * SLIP * max(0.9 + 1.2 * u_winding * swell, 0.05);
  float back = stature * (climb * climb * (2.1 - 1.1 * climb) + riders * ramp(0.0, 0.3, climb));
  float face = climb > 0.45 ? slipFace(point, floor(phase) + 1.0, groundSlope) : 1.0;
  // The foot of a face that is very far off is not found well, and the back is lower there anyway.
  face += ramp(0.65, 0.45, climb);
  return min(back, face);
}

void carve(Site at, inout Ground g) {
  const float SMALLER = 3.7;  // how many small dunes span a large one
  vec2 way = turn(u_wind / 360.0).yx;
  vec2 point = mat2(way.x, -way.y, way.y, way.x) * at.position / u_size;
  float spacing = at.spacing / u_size, tallest = u_height * REPOSE * SLIP * u_size / 0.75;
  vec2 large = train(point, spacing, vec2(1.3, 4.1));
  // The small ones cross the wind at an angle, and keep off the slip faces.
  const mat2 ASKEW = mat2(0.9, 0.43, -0.43, 0.9);
  vec2 small = train(SMALLER * ASKEW * point, SMALLER * spacing, vec2(8.2, 0.6));
  float rides = u_smaller * ramp(0.0, 0.15, large.y) * ramp(0.72, 0.35, large.y);
  float sand = large.x + rides * small.x / SMALLER;
  if (u_brink) {
    vec2 slope = mat2(way.x, -way.y, way.y, way.x) * g.slope;
    // Its smaller dunes have a brink too, and come in fields of two sizes.
    const float SMALLEST = 11.0;
    float field = ramp(-0.15, 0.25, noise(1.7 * point, vec2(3.3, 0.4)).x);
    float least = brinkedDunes(SMALLEST * point * ASKEW, vec2(0.0), 0.0) *
                  resolved(1.0, 2.0 * SMALLEST * spacing);
    float lesser = brinkedDunes(SMALLER * ASKEW * point, vec2(0.0), 0.0) *
                   resolved(1.0, 2.0 * SMALLER * spacing);
    float riders = (lesser / SMALLER + field * least / SMALLEST) / (REPOSE * SLIP);
    float dunes = brinkedDunes(point, slope, rides * riders);
    sand = mix(0.25, dunes * u_size / max(tallest, 1e-6), resolved(1.0, 2.0 * spacing));
  }
  g.height += tallest * sand;
  g.relief.y += 0.8 * tallest;
  g.ridge = 0.0;
  g.cavity = mix(g.cavity, sand - 0.3, saturated(4.0 * u_height));
}
