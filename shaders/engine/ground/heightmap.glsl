// The imported heightmap as ground. Textures hold metres.
#include "../../api/ground.glsl"
#include "spline.glsl"

uniform sampler2D t_elevation;
uniform sampler2D t_guide;     // the heights blurred a little, in red, and a lot, in green
uniform vec2 e_cell;           // world units between samples
uniform float e_guideStride;   // samples per texel of the guide
uniform float e_unit;          // metres per world unit
uniform float e_codeStep;      // metres between the file's codes
uniform vec2 e_elevationRange;

// Catmull-Rom, which passes through the samples themselves.
float elevationAt(vec2 point) {
  vec2 nearest = floor(point + 0.5);
  point = mix(point, nearest, lessThan(abs(point - nearest), vec2(0.004)));  // rounding error
  vec2 corner = floor(point), t = point - corner, u = 1.0 - t;
  vec2 weights[4] = vec2[4](-0.5 * t * u * u, 1.0 + t * t * (1.5 * t - 2.5),
                            1.0 + u * u * (1.5 * u - 2.5), -0.5 * u * t * t);
  ivec2 last = textureSize(t_elevation, 0) - 1;
  float sum = 0.0;
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      ivec2 node = clamp(ivec2(corner) + ivec2(x, y) - 1, ivec2(0), last);
      sum += texelFetch(t_elevation, node, 0).r * weights[x].x * weights[y].y;
    }
  }
  return sum;
}

void heightmapGround(Site at, inout Ground g) {
  vec2 middle = 0.5 * vec2(textureSize(t_elevation, 0) - 1);
  vec2 point = at.position / e_cell + middle, gradient;
  vec2 guide = spline(t_guide, point / e_guideStride, gradient);
  float metres = elevationAt(point);
  // Rounding to whole codes leaves terraces. The guide mends them, within half a code.
  if (FILTERED || at.spacing > 0.0) {
    metres = clamp(guide.x, metres - 0.5 * e_codeStep, metres + 0.5 * e_codeStep);
  }
  metres = mix(metres, guide.x, ramp(0.04, 0.2, at.spacing));

  // Beyond its edge the map falls to a plain.
  float inside = ramp(0.12, 0.0, length(max(abs(point - middle) - middle - 0.5, 0.0) * e_cell));
  g.height = (inside < 1.0 ? mix(e_elevationRange.x, metres, inside) : metres) / e_unit;
  g.relief = e_elevationRange / e_unit;
  g.slope = inside * gradient / (e_cell * e_guideStride * e_unit);
  // Real valleys lie at every altitude, so the resting level is height above the surroundings.
  g.rest = inside * clamp((guide.x - guide.y) / e_unit * 12.0, -1.0, 1.0);
  g.cavity = inside * clamp((metres - guide.y) / e_unit * 5.0, -0.6, 0.6);
  // Lakes and plains stay level.
  g.wear = ramp(0.0, 0.3, length(g.slope));
}
