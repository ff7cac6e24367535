// Sorts the pixels by what they show, as depths, so that the depth test spares each later pass the
// pixels of the others. A software renderer would run both sides of a branch.
#include "../../lib/vista-surface.glsl"

uniform vec3 e_classes;  // the depths for dry land, shallows and deep water

void main() {
  vec3 position = seenPosition();
  bool onMesh = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r > 0.0;
  // One level is near enough, given a margin.
  float layer = levelAt(position.xy, e_reach).x, margin = 0.25 * spacingOf(layer);
  float water = textureLod(t_levelShape, levelUvw(position.xy, layer), 0.0).z;
  bool afloat = position.z - e_sea < distance(position, e_eye) * pixelAngle();
  bool hidesBed = HAS_WATER_LIGHT && afloat &&
      water - margin > opaqueDepth(normalize(e_eye - position));
  if (WATERED)
    water =
        max(water, readLevels(t_levelWater, position.xy, levelAt(position.xy, e_reach)).x - margin);
  float onGround = hidesBed ? e_classes.z : water > -margin ? e_classes.y : e_classes.x;
  float onOpenSea = HAS_WATER_LIGHT ? e_classes.z : e_classes.y;
  bool seesSea = e_sea > -1e5 && rayThrough(gl_FragCoord.xy).z < 0.0;
  gl_FragDepth = onMesh ? onGround : seesSea ? onOpenSea : 1.0;
}
