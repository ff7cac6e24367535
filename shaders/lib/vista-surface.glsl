// The ground at a pixel of the vista, from the depth that the mesh left there.
#include "air-textures.glsl"
#include "clipmap.glsl"
#include "vista-point.glsl"

uniform sampler2D t_depths;

// The mesh leaves out the open sea, which is a plane.
vec3 seenPosition() {
  vec3 ray = rayThrough(gl_FragCoord.xy);
  float depth = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r;
  return e_eye + ray * (depth > 0.0 ? depth : (e_sea - e_eye.z) / min(ray.z, -1e-5));
}

// The compiler drops the reads of whatever the caller does not use.
Surface surfaceSeen(vec3 position) {
  vec2 level = levelAt(position.xy, e_reach);
  vec4 shape = readLevels(t_levelShape, position.xy, level);
  vec4 marks = readLevels(t_levelMarks, position.xy, level);
  // The mesh is coarser than the shading, so the shore and the bed come from the fine heights.
  float shore = 0.025 * (e_eyeHeight - e_sea);
  float onLand = e_sea > -1e5 ? ramp(shore, 2.0 * shore, position.z - e_sea) : 1.0;
  float height = position.z + (1.0 - onLand) * (e_sea - shape.z - position.z);

  Surface s = surfaceOf(position.xy + e_anchor, 0.0, height, e_relief, shape.xy,
                        2.0 * marks.xyz - 1.0, e_toSun);
  s = inVista(s, position, marks.w, ramp(-0.5, 0.5, shape.w));
  // Where the mesh stands well above the sea, it is dry whatever the fine heights say.
  float proud = position.z - e_sea - 1.5 * s.depth * pixelAngle();
  s.water = proud > 0.0 ? min(shape.z, -proud) : shape.z;
  return withWater(s, readLevels(t_levelWater, position.xy, level));
}
