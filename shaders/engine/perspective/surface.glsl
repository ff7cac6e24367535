// The ground at a pixel of a view in perspective, from the depth that the mesh left there.
#include "../shading/shade.glsl"
#include "../water/sea-height.glsl"
#include "../camera.glsl"

uniform sampler2D t_depths;  // along e_forward, in world units; 0 where there is no mesh

// Each view's surface.glsl defines these. The compiler drops the reads of whatever field of a
// Surface its caller does not use.
Surface surfaceSeen(vec3 position);
float groundSeen(vec2 position, float spacing); // its height, roughly, and no finer than this
float viewDistance(vec2 position, vec3 toEye);  // Surface.distance, for what stands on the land

// The share of the sun's light that the plants let through to a point, and in y how far that is
// known: 0 beyond the maps of their shadows.
vec2 plantShadow(vec3 position);

// A quick answer to what a pixel shows. It may claim water a little way up the shore.
struct Wetness {
  bool showsWater;
  bool hidesBed;
};
Wetness wetnessSeen(vec3 position);

bool onMesh() { return texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r > 0.0; }

// The vista's mesh leaves out the open sea, which is a plane.
vec3 seenPosition() {
  vec3 ray = rayThrough(gl_FragCoord.xy);
  float depth = texelFetch(t_depths, ivec2(gl_FragCoord.xy), 0).r;
  return e_eye + ray * (depth > 0.0 || !IN_VISTA ? depth : (e_sea - e_eye.z) / min(ray.z, -1e-5));
}
