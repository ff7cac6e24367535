// Newsprint: screens of cyan, magenta, yellow and black dots on paper.
// @reach 1 * u_size
uniform float u_size;   // 0.009 [0.003..0.04] Distance between dots, in image heights
uniform float u_angle;  // 0 [0..90] Turns all the screens, in degrees
uniform int u_inks;     // colour [colour|black] Four inks, or one
uniform vec3 u_paper;   // #f7f3e8 Colour of the paper

// How much of this pixel one screen's dots cover. `plate` picks its ink from C, M, Y and K.
float screen(vec2 uv, float angle, vec4 plate) {
  vec2 way = turn((u_angle + angle) / 360.0);
  mat2 toScreen = mat2(way.x, -way.y, way.y, way.x);
  vec2 point = toScreen * centred(uv) / u_size, middle = floor(point) + 0.5;
  vec3 colour = clamp(0.5 * (image(uv) + image(uncentred(middle * toScreen * u_size))), 0.0, 1.0);
  if (u_inks == 1) colour = vec3(luminance(colour));
  float white = max(max(colour.r, colour.g), max(colour.b, 0.01));
  float wanted = 2.0 * dot(vec4(1.0 - colour / white, 1.0 - white), plate) - 1.0;
  wanted = 0.5 + wanted * (0.2 + 0.3 * wanted * wanted);  // the threshold that covers that share
  // Round dots that join into a checkerboard at half cover.
  float spot = 0.5 + 0.25 * (turn(point.x).x + turn(point.y).x);
  float soft = 1.0 / (u_size * u_resolution.y);
  return ramp(-soft, soft, wanted * (1.0 + 2.0 * soft) - soft - spot);
}

vec3 effect(vec2 uv) {
  const mat4 PLATES = mat4(1.0);
  vec3 colour = u_paper * mix(vec3(1.0), vec3(0.1, 0.09, 0.11), screen(uv, 45.0, PLATES[3]));
  if (u_inks == 1) return colour;
  colour *= mix(vec3(1.0), vec3(0.05, 0.72, 0.95), screen(uv, 15.0, PLATES[0]));
  colour *= mix(vec3(1.0), vec3(0.95, 0.15, 0.6), screen(uv, 75.0, PLATES[1]));
  return colour * mix(vec3(1.0), vec3(1.0, 0.94, 0.1), screen(uv, 0.0, PLATES[2]));
}
