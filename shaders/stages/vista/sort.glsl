// Finds the pixels that show water, for the stencil, and discards the rest. The stencil spares each
// later pass the pixels of the others, where a software renderer would run both sides of a branch.
#include "../../lib/vista-surface.glsl"

out float o_hidesBed;

void main() {
  vec3 position = seenPosition();
  bool onMesh = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r > 0.0;
  // One level is near enough, given a margin.
  float layer = levelAt(position.xy, e_reach).x, margin = 0.25 * spacingOf(layer);
  float water = textureLod(t_levelShape, levelUvw(position.xy, layer), 0.0).z;
  bool afloat = position.z - e_sea < distance(position, e_eye) * pixelAngle();
  bool deep = afloat && water - margin > opaqueDepth(normalize(e_eye - position));
  if (WATERED)
    water =
        max(water, readLevels(t_levelWater, position.xy, levelAt(position.xy, e_reach)).x - margin);
  bool seesSea = e_sea > -1e5 && rayThrough(gl_FragCoord.xy).z < 0.0;
  if (!(onMesh ? water > -margin : seesSea)) discard;
  o_hidesBed = float(HAS_WATER_LIGHT && (deep || !onMesh));
}
