// Level beds of unequal thickness and hardness: cliffs over benches of talus, under a flat cap.
uniform float u_strength;  // 1 [0..1] How far the slopes are cut into cliffs and benches
uniform float u_ledges;    // 0.6 [0..1] Thin beds within the thick ones
uniform float u_cap;       // 0.7 [0.2..1.3] Height of the plateau, as a share of the relief
// @panel u_strength "Cliffs and benches" telling
// @panel u_cap "Plateau's height"

// The formation that holds a height, with so many world units of its cliff under fallen rock.
Formation buriedAt(float height, float mean, float buried) {
  const float LEAST = 0.08;  // the share of a cliff that always stands clear
  Formation bed = formationAt(height, mean);
  bed.hardness = max(bed.hardness - buried / bed.thickness, LEAST * bed.hardness);
  return bed;
}

// How far cones of talus climb the cliffs, in world units. They crowd along some stretches.
float conesAt(vec2 position, float spacing) {
  const float APART = 0.2, STRETCH = 0.55, TALLEST = 0.034;  // world units
  float cone = saturated(1.0 - 2.6 * abs(noise(position / APART, vec2(5.7)).x));
  float crowding = ramp(-0.2, 0.25, noise(position / STRETCH, vec2(2.9)).x);
  return TALLEST * crowding * mix(0.5, cone, resolved(0.5 * APART, spacing));
}

// A height with its formation's hard top drawn into a cliff. `blur` is how much the height changes
// from one sample to the next, and no cliff is made narrower than that.
float stepped(float height, Formation bed, float blur) {
  const float STEEPENING = 7.0, CONCAVE = 0.45;
  float within = (height - bed.foot) / bed.thickness;
  float width = clamp(blur / bed.thickness, bed.hardness / STEEPENING, bed.hardness);
  float bench = saturated(within / (1.0 - width)), cliff = saturated((within - 1.0) / width + 1.0);
  float talus = bench * mix(1.0, bench, CONCAVE * (1.0 - width / bed.hardness));
  return bed.foot + bed.thickness * mix(talus, cliff, bed.hardness);
}

// Buttresses with sharp clefts between them, from 300 m across down to 10 m, as a change of height.
float baysAt(vec2 position, float spacing) {
  const int SIZES = 6;
  const float WIDEST = 0.3, DEPTH = 0.12;  // against their width
  vec2 point = position / WIDEST;
  float sum = 0.0, size = WIDEST;
  for (int index = 0; index < SIZES; index++) {
    sum += DEPTH * size * resolved(size, 1.5 * spacing) * (abs(noise(point, vec2(0.3)).x) - 0.2);
    point = nextOctave(point);
    size *= 0.5;
  }
  return sum;
}

void carve(Site at, inout Ground g) {
  const float THIN = 0.23, PLATEAU = 0.03;  // against a formation; the share of relief left on top
  // The slope falls to nothing along a crest, and what followed it there would leave needles.
  float slope = length(g.slope) + 0.6 * ramp(0.0, 0.6, g.cavity + max(g.ridge, 0.0));
  float blur = 1.2 * at.spacing * slope;
  // Each cliff has its own bays and promontories.
  vec2 sheared = at.position + 1.7 * g.height;
  float bays = baysAt(sheared, at.spacing) * ramp(0.0, 0.3, slope);
  float height = g.height + u_strength * bays;
  float cap = formationAt(mix(g.relief.x, g.relief.y, u_cap), FORMATION).foot;
  Formation bed = buriedAt(min(height, cap), FORMATION, conesAt(sheared, at.spacing));
  float thick = stepped(min(height, cap), bed, blur);
  float thin = stepped(thick, formationAt(thick, THIN * FORMATION), 2.0 * blur);
  float carved = mix(thick, thin, 0.5 * u_ledges) + PLATEAU * max(height - cap, 0.0);
  float onTop = u_strength * ramp(0.0, 0.02, height - cap);
  g.cavity = (g.cavity + 6.0 * u_strength * (thick - min(height, cap))) * (1.0 - onTop);
  g.ridge *= 1.0 - onTop;
  // Gullies that follow flute the talus, and leave the hard beds level.
  float upTalus = (thick - bed.foot) / (bed.thickness * (1.0 - bed.hardness));
  float soft = ramp(-0.1, 0.25, upTalus) * ramp(1.15, 0.7, upTalus) * (1.0 - onTop);
  g.wear = mix(g.wear, mix(0.15, 1.0, soft), u_strength);
  g.rest *= 1.0 - u_strength;
  g.slope *= 1.0 - onTop;
  g.height = mix(g.height, carved, u_strength);
  g.relief.y = mix(g.relief.y, clamp(cap + 0.02, g.relief.x + 0.02, g.relief.y), u_strength);
}
