// Noise of nearly equal strength at three sizes, which varies the materials and breaks their edges.
struct Mottle {
  float broad;   // about 200 m from crest to crest
  float medium;  // 30 m
  float fine;    // 8 m
};

Mottle mottleAt(Surface s) {
  const vec3 FREQUENCIES = vec3(5.0, 15.0, 90.0);
  const vec3 FADES = vec3(0.0, 70.0, 330.0);  // each is gone at a spacing of 2 over this
  vec3 values = vec3(noise(s.position * FREQUENCIES.x).x,
                     noise(OCTAVE * s.position * FREQUENCIES.y).x,
                     noise(s.position.yx * FREQUENCIES.z).x);
  values *= clamp(2.0 - FADES * s.footprint, 0.0, 1.0);
  return Mottle(values.x, values.y, values.z);
}

// The three as one number, by which the edge of a material wanders.
float raggedness(Mottle mottle) { return 0.6 * mottle.broad + 0.7 * (mottle.medium + mottle.fine); }
