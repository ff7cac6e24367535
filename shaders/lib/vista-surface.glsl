// The ground at a pixel of the vista, from the depth that the mesh left there.
#include "clipmap.glsl"
#include "clouds.glsl"

uniform sampler2D t_depths;

// The mesh leaves out the open sea, which is a plane.
vec3 seenPosition() {
  vec3 ray = rayThrough(gl_FragCoord.xy);
  float depth = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r;
  return e_eye + ray * (depth > 0.0 ? depth : (e_sea - e_eye.z) / min(ray.z, -1e-5));
}

// The compiler drops the reads of whatever the caller does not use.
Surface surfaceSeen(vec3 position) {
  const float HALF_WAY = 8.0;  // the depth at which Surface.distance is a half
  vec2 level = levelAt(position.xy, e_reach);
  vec4 shape = readLevels(t_levelShape, position.xy, level);
  vec4 marks = readLevels(t_levelMarks, position.xy, level);
  // The mesh is coarser than the shading, so the shore and the bed come from the fine heights.
  float shore = 0.025 * (e_eyeHeight - e_sea);
  float onLand = e_sea > -1e5 ? ramp(shore, 2.0 * shore, position.z - e_sea) : 1.0;
  float height = position.z + (1.0 - onLand) * (e_sea - shape.z - position.z);

  Surface s = surfaceOf(position.xy + e_anchor, 0.0, height, e_relief, shape.xy,
                        2.0 * marks.xyz - 1.0, e_toSun);
  s.anchor = e_anchor;
  s.local = position.xy;
  s.depth = distance(position, e_eye);
  // Where the mesh stands well above the sea, it is dry whatever the fine heights say.
  float proud = position.z - e_sea - 1.5 * s.depth * pixelAngle();
  s.water = proud > 0.0 ? min(shape.z, -proud) : shape.z;
  s.toEye = (e_eye - position) / s.depth;
  s.distance = s.depth / (s.depth + HALF_WAY);
  // A pixel covers more of ground that is seen at a glancing angle.
  s.spacing = s.depth * pixelAngle() * inversesqrt(max(dot(s.normal, s.toEye), 0.15));
  s.skylight = (0.1 + 0.9 * marks.w * marks.w) * (0.75 + 0.25 * s.normal.z);
  s.sunlight = mix(1.0, ramp(-0.5, 0.5, shape.w), u_shadows) * cloudShadow(position);
  return withWater(s, readLevels(t_levelWater, position.xy, level));
}

// The depth of water that hides its bed: less at a glancing angle, where it mostly mirrors.
float opaqueDepth(vec3 toEye) { return 0.0012 + 0.009 * clamp(toEye.z, 0.0, 0.5); }
