// A filter that displaces, and then carves.
uniform float u_tilt = 0.25;
vec2 displace(Site at) { return u_tilt * turn(0.3 * length(at.position)); }
void carve(Site at, inout Ground g) { g.height += 0.02 * length(g.slope); }
