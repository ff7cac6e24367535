// The ground at a pixel of the vista, from the clipmap.
#include "../perspective/surface.glsl"
#include "../scatter/shadows.glsl"
#include "air.glsl"
#include "clipmap.glsl"
#include "point.glsl"
#include "water.glsl"

Surface surfaceSeen(vec3 position) {
  vec2 level = levelAt(position.xy, e_shadingRadius);
  vec4 shape = readLevels(t_levelShape, position.xy, level);
  vec4 marks = readLevels(t_levelMarks, position.xy, level);
  // The mesh is coarser than the shading, so the shore and the bed come from the fine heights.
  float shore = 0.025 * (e_eyeHeight - e_sea);
  float onLand = hasSea() ? ramp(shore, 2.0 * shore, position.z - e_sea) : 1.0;
  float height = position.z + (1.0 - onLand) * (e_sea - shape.z - position.z);

  Surface s = surfaceOf(position.xy + e_anchor, 0.0, height, e_relief, shape.xy,
                        2.0 * marks.xyz - 1.0, e_toSun);
  s = inVista(s, position, marks.w, ramp(-0.5, 0.5, shape.w) * plantShadow(position).x);
  s.steepness = readLevels(t_levelGround, position.xy, level).y;
  // Where the mesh stands well above the sea, it is dry whatever the fine heights say.
  float aboveSea = position.z - e_sea - 1.5 * s.depth * pixelAngle();
  s.water = aboveSea > 0.0 ? min(shape.z, -aboveSea) : shape.z;
  return withWater(s, readLevels(t_levelWater, position.xy, level));
}

float groundSeen(vec2 position, float spacing) {
  float wanted = ceil(log2(max(spacing / spacingOf(0.0), 1.0)));
  float layer = max(levelAt(position, e_shadingRadius).x, wanted);
  return textureLod(t_levelGround, levelUvw(position, layer), 0.0).x;
}

// The air gives the vista's plants their distance.
float viewDistance(vec2 position, vec3 toEye) { return 0.0; }

Wetness wetnessSeen(vec3 position) {
  // One level is near enough, given a margin.
  vec2 level = levelAt(position.xy, e_shadingRadius);
  float margin = 0.25 * spacingOf(level.x);
  float water = textureLod(t_levelShape, levelUvw(position.xy, level.x), 0.0).z;
  bool atSeaLevel = position.z - e_sea < distance(position, e_eye) * pixelAngle();
  bool deep = atSeaLevel && water - margin > opaqueDepth(normalize(e_eye - position));
  if (WATERED) water = max(water, readLevels(t_levelWater, position.xy, level).x - margin);
  bool seesSea = hasSea() && rayThrough(gl_FragCoord.xy).z < 0.0;
  return Wetness(onMesh() ? water > -margin : seesSea, HAS_WATER_LIGHT && (deep || !onMesh()));
}
