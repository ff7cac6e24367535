// Depth of field, in the orbit view and the vista: all but one distance blurs.
// @reach 1 * u_blur
uniform float u_blur;      // 0.012 [0..0.04] Radius of the widest blur, in image heights
uniform float u_focus;     // 1 [0.02..20] Distance that is sharp; 1 is the middle of the scene
uniform float u_aperture;  // 2 [0.1..12] How quickly the blur grows away from it
// @panel camera

// The radius of a point's blur, as a share of the widest; negative in front of the focus.
float confusionAt(vec2 uv) {
  return clamp(u_aperture * (1.0 - u_focus * subjectDepth() / depth(uv)), -1.0, 1.0);
}

// Gathers each point of a spiral whose blur reaches this pixel.
vec3 effect(vec2 uv) {
  const int POINTS = 64;
  const float GOLDEN_TURN = 0.381966, EDGE = 0.1;  // the last in shares of the widest blur
  if (subjectDepth() == NO_DEPTH) return image(uv);
  float own = confusionAt(uv), start = random(ivec2(uv * u_resolution));
  // The spiral shrinks toward the focus, where a wide one would have few points that count.
  float reach = max(abs(own), 0.35);
  vec4 sum = vec4(toLinear(image(uv)), 1.0);
  for (int index = 0; index < POINTS; index++) {
    float away = reach * sqrt((float(index) + 0.5) / float(POINTS));
    vec2 there = shifted(uv, u_blur * away * turn(start + GOLDEN_TURN * float(index)));
    float other = confusionAt(there);
    // What lies behind cannot spill over a sharper thing in front.
    float radius = other > own ? min(abs(other), abs(own)) : abs(other);
    sum += ramp(away - EDGE * away, away, radius) * vec4(toLinear(image(there)), 1.0);
  }
  return toDisplay(sum.rgb / sum.a);
}
