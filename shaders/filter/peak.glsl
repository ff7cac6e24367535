// One mountain, where you want it. The filters after it erode it.
// @fit u_position center
// @fit u_width 0.7 * scale
// @fit u_height 0.22 * scale
uniform vec2 u_position;  // 0,0 [-520..520] Where its summit is
uniform float u_height;   // 0.6 [0.02..6] How far it rises above the land, in world units
uniform float u_width;    // 2 [0.1..30] Across its foot, in world units
uniform float u_form;     // 1 [0..1] 0 is a dome, 0.5 a volcano and 1 a horn
uniform int u_faces;      // 4 [3..4] How many faces a horn has
// @panel u_position length
// @panel u_height length
// @panel u_width length
// @panel u_form "Dome to horn"

// From 0 at the summit to 1 at the foot, for a pyramid whose edges are a little blunt.
float hornDistance(vec2 point) {
  const float KEEN = 30.0, HOLLOW = 1.5;  // a face is hollowed, so it falls faster than an edge
  float sum = 0.0;
  for (int face = 0; face < u_faces; face++) {
    vec2 chance = randomVector(ivec2(face, 977));
    vec2 outward = turn((float(face) + 0.13 * chance.x) / float(u_faces) + random(ivec2(5, 977)));
    sum += exp(KEEN * (1.0 + 0.12 * chance.y) * dot(point, outward));
  }
  float pyramid = log(sum / float(u_faces)) / KEEN;
  return max(mix(length(point), 1.3 * pyramid, HOLLOW), length(point));
}

// From 1 at the summit to 0 at the foot. `point` is in radii.
float shape(vec2 point) {
  const float CRATER = 0.06;  // its radius
  point += 0.1 * length(point) * noise(1.7 * point, vec2(3.1, 6.4)).yz;
  point /= max(length(point), 1.0);
  float radial = length(point), dome = (1.0 - radial * radial) * (1.0 - radial * radial);
  float flank = saturated((1.0 - radial) / (1.0 - CRATER));
  float volcano = flank * mix(0.35, 1.0, flank * flank) - 0.05 * ramp(CRATER, 0.0, radial);
  float rise = saturated(1.0 - hornDistance(point)), horn = rise * mix(0.3, 1.0, rise);
  float form = u_form < 0.5 ? mix(dome, volcano, 2.0 * u_form)
                            : mix(volcano, horn, 2.0 * u_form - 1.0);
  return form * ramp(1.0, 0.8, radial);
}

void carve(Site at, inout Ground g) {
  const float STEP = 0.004;  // in radii, for the slope
  float radius = 0.5 * u_width;
  vec2 point = (at.position - u_position) / radius;
  if (length(point) > 1.3) return;
  float here = shape(point);
  vec2 beside = vec2(shape(point + vec2(STEP, 0.0)), shape(point + vec2(0.0, STEP)));
  // It buries the land's own hills, so that its form shows. The relief is left as it is, or the
  // sea and the snow line would move everywhere.
  float buried = 0.8 * ramp(0.0, 0.6, here), middle = 0.5 * (g.relief.x + g.relief.y);
  g.height = mix(g.height, middle, buried) + u_height * here;
  g.slope = (1.0 - buried) * g.slope + u_height * (beside - here) / (STEP * radius);
  g.rest = mix(g.rest, 1.5 * here - 0.6, buried);
  g.wear = mix(g.wear, 0.8, buried);
}
