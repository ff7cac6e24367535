// The usual lowest and highest ground, as the layers declare them.
out vec2 o_relief;

void main() {
  o_relief = ground(Site(vec2(0.0), 0.0)).relief;
  o_relief = vec2(sane(o_relief.x), sane(o_relief.y));
}
