// A square patch of the terrain's mesh, in Filip Strugar's continuous distance-dependent level of
// detail. Toward its level's rim, every other vertex slides onto a neighbour.
#include "../perspective/geometry.glsl"
#include "../water/sea-height.glsl"

layout(location = 0) in vec4 a_patch;  // its south-west node in xy, and its layer in z
uniform float e_patchSide;             // in cells

// This vertex's column and row in a grid that is as wide as a patch.
vec2 thisGridPoint() {
  float row = floor((float(gl_VertexID) + 0.5) / (e_patchSide + 1.0));
  return vec2(float(gl_VertexID) - row * (e_patchSide + 1.0), row);
}

// The vertex at a column and a row of the patch, on the ground or on the sea.
vec3 patchVertex(vec2 gridPoint) {
  float spacing = spacingOf(a_patch.z);
  vec2 position = (a_patch.xy + gridPoint) * spacing - e_anchor;
  float morph = morphOf(a_patch.z, levelDistance(withinView(position)), e_meshRadius);
  position = withinView(position - morph * mod(gridPoint, 2.0) * spacing);
  return vec3(position, max(meshHeight(position, vec2(a_patch.z, morph)), e_sea));
}
