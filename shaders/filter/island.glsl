// Lifts the land in the middle, and lets it fall to a sea floor all around.
// @fit u_position center
// @fit u_radius 0.47 * scale
uniform vec2 u_position;  // 0,0 [-520..520] Middle of the island
uniform float u_radius;   // 1.4 [0.2..20] From its middle to the open sea, in world units
uniform float u_shore;    // 0.6 [0.1..1] Share of the radius over which it falls
uniform float u_ragged;   // 0.5 [0..1] Bays and headlands
uniform float u_lift;     // 0.45 [0..2] How far its middle rises, against the land's relief
// @panel u_position length
// @panel u_radius "Island's radius" telling length

void carve(Site at, inout Ground g) {
  vec2 fromMiddle = (at.position - u_position) / u_radius;
  float radial = sqrt(dot(fromMiddle, fromMiddle) + 0.001);
  vec3 coast = fbm(1.9 * fromMiddle + 11.3, 3);
  // Inland is 1 and the sea is 0.
  float share = saturated((1.0 - radial + u_ragged * coast.x) / u_shore);
  float inland = share * share * (3.0 - 2.0 * share);
  vec2 rise = 6.0 * share * (1.0 - share) * (1.9 * u_ragged * coast.yz - fromMiddle / radial) /
              (u_shore * u_radius);

  float range = g.relief.y - g.relief.x;
  float seaFloor = g.relief.x - 0.25 * range + 0.15 * (g.height - g.relief.x);
  float top = g.height + u_lift * range;
  g.slope = mix(0.15, 1.0, inland) * g.slope + (top - seaFloor) * rise;
  g.height = mix(seaFloor, top, inland);
  g.relief += range * vec2(-0.2, u_lift);
  g.rest = mix(-0.8, min(g.rest + 0.3, 1.0), inland);
  g.wear *= mix(0.25, 1.0, inland);
}
