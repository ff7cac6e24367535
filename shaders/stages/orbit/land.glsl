// The land as a block, with its cut sides and the sky around it.
#include "../../lib/block.glsl"

// A cut side: beds of rock that fold gently, under a skin of soil, or water above the ground.
vec3 cutSide(vec3 point, vec3 normal, float pixel) {
  float depth = heightAt(point.xy * u_scale) / u_scale - point.z;
  vec2 where = point.xy + e_middle / u_scale;
  vec2 face = vec2(where.x + where.y, point.z);
  float grit =
      noise(260.0 * face).x * resolved(1.0 / 200.0, pixel) + noise(vec2(45.0, 90.0) * face).x;
  float bed =
      62.0 * (point.z + 0.07 * noise(2.1 * where).x + 0.008 * noise(13.0 * where).x + 0.002 * grit);
  bed += 1.3 * noise(vec2(0.4 * bed, 0.5)).x;  // of uneven thickness
  float edge = ramp(0.0, 0.08 + 90.0 * pixel, fract(bed));
  vec2 kind =
      mix(randomVector(ivec2(floor(bed) - 1.0, 9)), randomVector(ivec2(floor(bed), 9)), edge);
  vec3 dark = mix(vec3(0.065, 0.06, 0.062), 0.06 * hueOf(LOWLAND), 0.15);
  vec3 pale =
      mix(vec3(0.27, 0.225, 0.18) + 0.035 * kind.y * vec3(1.0, 0.0, -1.0), 0.24 * hueOf(ROCK), 0.4);
  vec3 rock = mix(dark, pale, 0.5 + 0.4 * kind.x) * (0.85 + 0.25 * fract(bed) * edge + 0.35 * grit);
  rock = mix(vec3(0.05, 0.036, 0.027), rock, ramp(0.002, 0.007, depth + 0.003 * grit));
  vec3 water = mix(vec3(0.025, 0.17, 0.24), vec3(0.008, 0.04, 0.1),
                   ramp(0.0, 0.05, seaHeight() / u_scale - point.z));
  float light = 0.5 + 0.12 * normal.x + 1.0 * max(dot(normal, e_toSun), 0.0);
  light *= 0.6 + 0.4 * ramp(0.0, 0.1, point.z - e_span.x);
  return light * mix(water, rock, ramp(-0.5 * pixel, 0.5 * pixel, depth));
}

// The sky, its horizon kept in the picture, and the soft shadow that seats the block on it.
vec3 surroundings(vec3 ray, vec2 screen) {
  vec3 level =
      normalize(vec3(normalize(e_forward.xy) + screen.x * e_right.xy, 0.7 * screen.y + 0.02));
  vec3 colour = backdrop(level, e_toSun);
  if (ray.z >= 0.0) return unfilmic(colour);
  vec2 floorPoint = blockEye().xy + ray.xy * (e_span.x - blockEye().z) / ray.z;
  float contact = length(max(abs(floorPoint) - 0.5, 0.0));
  float thrown = length(max(abs(floorPoint + 0.09 * e_toSun.xy) - 0.44, 0.0));
  colour *= (1.0 - 0.45 * exp(-contact * 40.0)) * (1.0 - 0.45 * ramp(0.22, 0.0, thrown));
  return unfilmic(colour);
}

// The linear light along a ray, and how far it went; endlessly far if it met nothing.
vec4 see(vec3 ray, vec2 screen) {
  const float ENDLESS = 1e9;
  vec3 eye = blockEye();
  vec4 box = throughBox(eye, ray);
  float from = max(max(box.x, box.y), max(box.z, 0.0));
  if (from >= box.w) return vec4(surroundings(ray, screen), ENDLESS);

  vec3 point = eye + ray * from;
  float gap = point.z - topAt(point.xy);
  if (gap <= 0.0 && from > max(box.z, 0.0)) {
    vec3 normal = box.x > box.y ? vec3(-sign(ray.x), 0.0, 0.0) : vec3(0.0, -sign(ray.y), 0.0);
    return vec4(cutSide(point, normal, from * pixelAngle()), from);
  }
  float hit = march(eye, ray, from, box.w, max(gap, 1e-7), pixelAngle());
  if (hit < 0.0) return vec4(surroundings(ray, screen), ENDLESS);
  Surface s = blockSurface(eye + ray * hit, ray, hit);
  // A later pass mirrors the land in the sea. Rivers and lakes mirror only the sky.
  float mirrors = WATERED && s.height > seaHeight() ? 0.2 * seaGloss() * wetShare(s) : 0.0;
  return vec4(mix(lightFrom(s), unfilmic(backdrop(ray * vec3(1.0, 1.0, -1.0), e_toSun)), mirrors),
              hit);
}

void main() {
  vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
  vec4 seen = see(ray, (gl_FragCoord.xy + e_fromMiddle) / e_rows);
  fragmentColour = vec4(finite(seen.rgb), 1.0);
  gl_FragDepth = bufferDepth(seen.w * u_scale * dot(ray, e_forward));
}
