// The land as a block, with its cut sides and the sky around it.
#include "../../lib/block-march.glsl"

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
    float ground = heightAt(point.xy * u_scale);
    return vec4(cutSide(point, sideOf(box, ray), from * pixelAngle(), ground), from);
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
