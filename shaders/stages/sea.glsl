// The height of the look's water, and how much it mirrors.
uniform vec2 e_relief;
out vec2 o_sea;

void main() {
  float level = seaLevel();
  o_sea = level > NO_WATER ? vec2(mix(e_relief.x, e_relief.y, level), seaGloss()) : vec2(-1e6, 0.0);
}
