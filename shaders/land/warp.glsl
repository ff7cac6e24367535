// Folded land, or marble: noise whose position is itself pushed about by noise.
//
// Inigo Quilez's domain warping, with his slope damping.
uniform int u_tiers;        // 2 [0..2] How many times the position is warped
uniform float u_first;      // 0.8 [0..5] Amplitude of the first warp
uniform float u_second;     // 0.7 [0..5] Amplitude of the second warp
uniform vec2 u_offset;      // 5.2,1.3 [-10..10] Parts the first warp's north from its east
uniform vec2 u_eastOffset;  // 1.7,9.2 [-10..10] Where the second warp takes its east
uniform vec2 u_northOffset; // 8.3,2.8 [-10..10] Where the second warp takes its north
uniform int u_warpOctaves;  // 2 [1..5] Layers of detail in each warp
uniform int u_octaves;      // 8 [2..11] Layers of detail in the height
uniform float u_height;     // 0.7 [0.02..1.4] Height of the folds, in world units
// @panel u_height telling length
// @panel u_first "First warp" telling
// @panel u_second "Second warp" telling

// Replaces `nudge` by the noise vector that it leads to, and updates the derivative of
// point + nudge by the chain rule.
vec2 fold(vec2 point, inout vec2 nudge, inout mat2 frame, float amplitude, vec2 toEast,
          vec2 toNorth) {
  vec3 east = fbm(point, nudge + toEast, u_warpOctaves);
  vec3 north = fbm(point, nudge + toNorth, u_warpOctaves);
  nudge = amplitude * vec2(east.x, north.x);
  frame = mat2(1.0) + amplitude * transpose(mat2(east.yz, north.yz)) * frame;
  return vec2(east.x, north.x);
}

void land(Site at, inout Ground g) {
  vec2 point = at.position, nudge = vec2(0.0), push = vec2(0.0);
  mat2 frame = mat2(1.0);
  if (u_tiers > 0) push = fold(point, nudge, frame, u_first, vec2(0.0), u_offset);
  if (u_tiers > 1) push += fold(point, nudge, frame, u_second, u_eastOffset, u_northOffset);

  // Where the warp squeezes the noise, fine octaves alias sooner.
  float wavelength = inversesqrt(0.5 * (dot(frame[0], frame[0]) + dot(frame[1], frame[1])) + 0.1);
  float ridged = 0.75 * u_sharpness / (0.5 + 0.5 * u_sharpness), amplitude = 0.5, height = 0.0;
  vec2 slope = vec2(0.0);
  nudge += vec2(0.29, 0.43);
  for (int octave = 0; octave < u_octaves; octave++) {
    vec3 wave = noise(point, nudge);
    float magnitude = sqrt(wave.x * wave.x + 0.0004);
    float crest = octave == 0 ? 0.5 * ridged : ridged;
    float profile = mix(wave.x, 0.3 - 1.6 * magnitude, crest);
    float shown = resolved(wavelength, at.spacing);
    float weight =
        shown * amplitude / (octave < 2 ? 1.0 : 1.0 + 3.0 * u_erosion * dot(slope, slope));
    height += weight * profile;
    slope += weight * mix(1.0, -1.6 * wave.x / magnitude, crest) * (wave.yz * frame);
    g.cavity += 0.6 * shown * profile;
    g.ridge += 0.5 * shown * crest * saturated(1.0 - 12.0 * magnitude);
    if (octave == 1) {
      g.slope = u_height * slope;
      g.rest = clamp(height * 4.0, -1.0, 1.0);
    }
    point = nextOctave(point);
    nudge = OCTAVE * nudge + vec2(3.7, 8.1);
    frame = OCTAVE * frame;
    amplitude *= 0.5;
    wavelength *= 0.5;
  }
  g.height = u_height * height;
  g.relief = u_height * vec2(-0.17, 0.2);
  g.tint = turn(1.3 * push.x + 0.9 * push.y + height).y;
  g.size = 0.5;
}
