// Branching rivers in their valleys, which end in the sea or in a lake.
uniform int u_course;     // real [real|invented] On a heightmap: down its own valleys, or new ones
uniform float u_count;    // 1 [0.2..2.5] How many: large rivers to a world unit
uniform float u_width;    // 1 [0.2..10] How wide the rivers are
uniform float u_depth;    // 1 [0.1..2] How deep their valleys are
uniform float u_winding;  // 1 [0..1.5] How much they bend
uniform float u_valleys;  // 1 [0.25..1] From narrow canyons to valleys that meet at their divides
uniform float u_bars;     // 0 [0..1] Bars of gravel, between which the water swings
// @panel water
// @panel u_count "Rivers" telling
// @panel u_width "River width" telling
// @panel u_depth "Valley depth" telling
// @panel u_valleys "Valley width"
// @panel u_bars "Gravel bars"

Network network() {
  return Network(1.0 / u_count, u_width, u_depth, u_winding, u_valleys, u_bars);
}

void carve(Site at, inout Ground g) { drain(at, g); }
