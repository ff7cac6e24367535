// The nearest of the four beams around a square of pixels.
uniform sampler2D t_beams;
out float o_distance;

float beamAt(ivec2 offset) { return texelFetch(t_beams, ivec2(gl_FragCoord.xy) + offset, 0).r; }

void main() {
  float below = min(beamAt(ivec2(0, 0)), beamAt(ivec2(1, 0)));
  o_distance = min(below, min(beamAt(ivec2(0, 1)), beamAt(ivec2(1, 1))));
}
