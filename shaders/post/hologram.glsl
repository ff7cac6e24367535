// A projection in the air: glowing edges, fine lines and a sweeping beam.
// @reach 0.05
uniform vec3 u_colour;   // #38d0ff Colour of the light
uniform float u_edges;   // 1 [0..3] Glow along the edges
uniform float u_lines;   // 130 [40..400] Lines up the picture
uniform float u_jitter;  // 0.4 [0..1] Unsteadiness of the projector

float brightness(vec2 uv, vec2 by) { return luminance(image(shifted(uv, by))); }

vec3 effect(vec2 uv) {
  float beam = fract(uv.y - cycle(0.2) + 0.55), sweep = pow(beam, 14.0) * ramp(1.0, 0.98, beam);
  float shake = random(ivec2(uv.y * 60.0, tick(12.0))) - 0.5;
  vec2 at = shifted(uv, vec2(u_jitter * shake * (0.003 + 0.03 * sweep), 0.0));
  const vec2 NEAR = vec2(0.0018, 0.0);
  float edge = length(vec2(brightness(at, NEAR) - brightness(at, -NEAR),
                           brightness(at, NEAR.yx) - brightness(at, -NEAR.yx)));
  float body = brightness(at, vec2(0.0));
  float light = (0.75 * body * body + 0.25 * body + 1.4 * u_edges * edge) *
                (0.55 + 0.75 * scanlines(uv.y, u_lines));
  light += 0.5 * luminance(highlights(uv, 0.01)) + 0.12 * sweep + 0.02;
  vec3 ghost = vec3(0.16, 0.0, 0.22) * pow(brightness(at, vec2(0.008, 0.0)), 2.0);
  return 1.0 - exp(-(1.9 * u_colour + 0.1) * light) + ghost;
}
