// What a terrain export measures from the heights around a node, up to 32 samples away.
#include "../../api/noise.glsl"

uniform sampler2D t_heights;
uniform sampler2D t_farHeights;  // a wider square of ground, at every few nodes
uniform ivec3 e_toFar;           // nodes: xy from its first texel to the target's; z to a texel
uniform int e_margin;            // nodes that are baked beyond the target on every side
uniform vec2 e_step;

float heightAt(ivec2 offset) {
  return texelFetch(t_heights, ivec2(gl_FragCoord.xy) + e_margin + offset, 0).r;
}

// Blended by hand, since a sampler's rounding would differ from tile to tile.
float farHeightAt(ivec2 offset) {
  ivec2 node = ivec2(gl_FragCoord.xy) + e_toFar.xy, first = node / e_toFar.z + offset;
  vec2 inside = vec2(node % e_toFar.z) / float(e_toFar.z);
  vec2 south = vec2(texelFetch(t_farHeights, first, 0).r,
                    texelFetch(t_farHeights, first + ivec2(1, 0), 0).r);
  vec2 north = vec2(texelFetch(t_farHeights, first + ivec2(0, 1), 0).r,
                    texelFetch(t_farHeights, first + 1, 0).r);
  vec2 row = mix(south, north, inside.y);
  return mix(row.x, row.y, inside.x);
}

// East, north-east, north and so on.
ivec2 compass(int point) { return ivec2(round(turn(float(point) / 8.0))); }

// The share of the sky's light that the horizon lets fall on a level surface.
float openness() {
  float here = heightAt(ivec2(0)), sum = 0.0;
  for (int point = 0; point < 8; point++) {
    ivec2 way = compass(point);
    float rise = 0.0;
    for (int nodes = 1; nodes <= 32; nodes *= 2) {
      rise = max(rise, (heightAt(nodes * way) - here) / float(nodes));
      if (nodes > 1) rise = max(rise, (farHeightAt(nodes * way) - here) / float(nodes * e_toFar.z));
    }
    rise /= length(vec2(way) * e_step);
    sum += 1.0 / (1.0 + rise * rise);
  }
  return sum / 8.0;
}

// From 0 to 1: at how many widths the ground rises on both sides, as it does along a valley's
// floor.
float gathering() {
  const float STEEP = 0.15;  // a side with this slope counts for half
  float here = heightAt(ivec2(0)), sum = 0.0;
  for (int nodes = 2; nodes <= 32; nodes *= 2) {
    float sides = 0.0;
    for (int point = 0; point < 4; point++) {
      ivec2 way = nodes * compass(point);
      sides = max(sides, (min(heightAt(way), heightAt(-way)) - here) / length(vec2(way) * e_step));
    }
    sum += sides / (sides + STEEP);
  }
  return saturated(sum / 3.0);
}

// From -1 in a sharp hollow to 1 on a sharp crest.
float convexity() {
  const float SHARP = 0.25;  // a change of slope across one sample that gives a half
  float here = heightAt(ivec2(0));
  vec2 bend = (2.0 * here - vec2(heightAt(ivec2(1, 0)) + heightAt(ivec2(-1, 0)),
                                 heightAt(ivec2(0, 1)) + heightAt(ivec2(0, -1)))) /
              e_step;
  return (bend.x + bend.y) / (abs(bend.x + bend.y) + SHARP);
}
