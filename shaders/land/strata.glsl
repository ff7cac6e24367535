// Sharp ridges over rounded basins, cut by fine canyons.
//
// A ridged multifractal after F. K. Musgrave, with Inigo Quilez's slope damping, arranged as in
// E. T. Carter's "Erosion (Strata)".
uniform float u_height;   // 0.38 [0.05..1] From the basins to the crests, in world units
uniform int u_octaves;    // 8 [2..11] Layers of detail; add more for a close view
uniform int u_ridges;     // 4 [1..8] How many octaves raise ridges; the rest cut canyons
uniform float u_gain;     // 0.52 [0.3..0.65] Height of each octave, against the one before
uniform float u_basins;   // 0.35 [0..1] Detail that is left on low ground
uniform float u_tilt;     // 0.1 [0..0.4] A broad tilt, so that no basin is level
// @panel u_height telling length
// @panel u_gain "Roughness" telling
// @panel u_basins "Detail in basins"

void land(Site at, inout Ground g) {
  vec2 point = at.position + vec2(0.37, 0.61);
  mat2 frame = mat2(1.0);  // carries an octave's gradient back to the world
  float damping = 0.02 + 0.22 * u_erosion;
  float rounding = 0.02 * exp2(-4.0 * u_sharpness);
  float amplitude = 0.5, frequency = 1.0, gate = 1.0, height = 0.0;
  vec2 slope = vec2(0.0);

  for (int octave = 0; octave < u_octaves; octave++) {
    vec3 wave = 1.5 * noise(point);
    float value = clamp(wave.x, -1.0, 1.0);
    vec2 gradient = wave.yz * frame;
    float perMagnitude = inversesqrt(value * value + rounding);
    float magnitude = (value * value + rounding) * perMagnitude;
    bool ridged = octave < u_ridges;
    float profile = ridged ? (1.0 - magnitude) * (1.0 - magnitude) : 0.3 + 0.7 * magnitude;
    float steepening = (ridged ? 2.0 * magnitude - 2.0 : 0.7) * value * perMagnitude;
    // An octave too fine to show is replaced by its mean, so the level does not shift.
    float shown = resolved(1.0, frequency * at.spacing);
    profile = mix(0.52, profile, shown);

    float weight = amplitude * gate / (octave < 2 ? 1.0 : 1.0 + damping * dot(slope, slope));
    height += weight * profile;
    slope += weight * shown * steepening * gradient;
    g.cavity += (profile - 0.52) * (octave == 0 ? 0.2 : 0.45) * sqrt(gate);
    g.ridge += (ridged ? 0.6 : -0.5) * gate * shown * saturated(1.0 - 7.0 * magnitude);
    if (octave == 0) {
      height += u_tilt * value;
      slope += u_tilt * gradient;
      g.tint = value;
    }
    if (octave == 1) {
      g.slope = u_height * slope;
      g.rest = clamp(height * 2.7 - 1.0, -1.0, 1.0);
    }

    // Detail gathers where the octave before stood high.
    gate = clamp(gate * profile * 1.4 * (1.0 + u_sharpness), u_basins, 1.0);
    point = nextOctave(point) + vec2(6.3, 2.9);
    frame = OCTAVE * frame;
    amplitude *= u_gain;
    frequency *= 2.0;
  }
  g.height = u_height * height;
  g.relief = u_height * vec2(0.08, 0.9);
  g.size = 0.45;
}
