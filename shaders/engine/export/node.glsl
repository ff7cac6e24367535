// For a pass with one texel to each sample of a terrain export.
#include "../camera.glsl"
#include "../shading/shade.glsl"
#include "surroundings.glsl"

uniform sampler2D t_marks;
uniform sampler2D t_water;
uniform sampler2D t_smoothHeights;  // without the look's crags, if the heights have those
uniform int e_smoothMargin;
uniform ivec2 e_shift;  // from a texel to its node
uniform vec2 e_origin;

vec4 readNode(sampler2D baked) { return texelFetch(baked, ivec2(gl_FragCoord.xy) + e_margin, 0); }

vec2 slopeIn(sampler2D heights, int margin) {
  const ivec2 EAST = ivec2(1, 0), NORTH = ivec2(0, 1);
  ivec2 here = ivec2(gl_FragCoord.xy) + margin;
  return vec2(texelFetch(heights, here + EAST, 0).r - texelFetch(heights, here - EAST, 0).r,
              texelFetch(heights, here + NORTH, 0).r - texelFetch(heights, here - NORTH, 0).r) /
         (2.0 * e_step);
}

Surface nodeSurface() {
  vec2 position = e_origin + vec2(ivec2(gl_FragCoord.xy) + e_shift) * e_step;
  Surface s = surfaceOf(position, e_step.y, heightAt(ivec2(0)), e_relief,
                        slopeIn(t_heights, e_margin), readNode(t_marks).rgb * 2.0 - 1.0,
                        vec3(0.0, 0.0, 1.0));
  s.steepness = length(slopeIn(t_smoothHeights, e_smoothMargin));
  return withWater(flooded(s), readNode(t_water));
}
