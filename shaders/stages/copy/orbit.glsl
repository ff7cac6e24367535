// The land as a block, with its cut sides and the sky around it.
#include "../../lib/block.glsl"
#include "../../lib/block-water.glsl"
#include "march.glsl"

// At zoom 1 the whole block fits. Its heights are those that it had when this was copied.
void circleBlock(vec2 size) {
  const float HEADROOM = 0.2;  // for the summits that drift brings, in widths of the block
  face(u_yaw / 360.0, -u_pitch / 360.0, ORBIT_FIELD, size);
  vec2 lean = turn(u_pitch / 360.0);
  float span = max(1.3 * lean.y + (0.2 + BLOCK_HIGH - BLOCK_LOW) * lean.x, 1.0);
  vec3 eye = vec3(u_aim, BLOCK_MEAN) -
             (span * e_forward + 0.11 * lean.x / u_zoom * e_up) / (ORBIT_FIELD * u_zoom);
  if (max(abs(eye.x), abs(eye.y)) < 0.52) eye.z = max(eye.z, BLOCK_HIGH + 0.01);
  e_eye = eye * u_scale + vec3(e_middle - e_anchor, 0.0);
  e_span = vec2(BLOCK_BASE, BLOCK_HIGH + HEADROOM);
}

vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  move(seconds);
  e_relief = landRelief();
  circleBlock(size);
  vec3 ray = normalize(rayThrough(pixel)), light = vec3(0.0);
  float share = 1.0, travelled = 0.0;
  // The second ray is the one that the water mirrors.
  for (int bounce = zero(); bounce < 2 && share > 0.0; bounce++) {
    vec4 box = throughBox(blockEye(), ray) * u_scale;
    float from = max(max(box.x, box.y), max(box.z, travelled)), firstHeight, hit = -1.0;
    if (from < box.w) hit = march(ray, from, box.w, firstHeight);
    if (hit < 0.0) {
      light += share * (bounce == 0 ? surroundings(ray, (pixel + e_fromMiddle) / e_rows)
                                    : unfilmic(backdrop(ray, e_toSun)));
      break;
    }
    vec3 point = e_eye + ray * hit, inBlock = blockEye() + ray * hit / u_scale;
    if (bounce == 0 && hit <= from && from > max(box.z, 0.0)) {
      light = cutSide(inBlock, sideOf(box, ray), spacingAt(hit) / u_scale, firstHeight);
      break;
    }
    Surface s = landSurface(point.xy, spacingAt(hit));
    vec3 top = vec3(point.xy, s.height + max(s.water, 0.0));
    s.sunlight = mix(1.0, landLight(top, s.spacing).x, u_shadows);
    s.toEye = -ray;
    s.distance = blockDistance(inBlock.xy, ray);
    s.depth = hit;
    Gloss gloss = glossOn(s, ray);
    float wet = bounce == 0 && MIRRORS_ON_BLOCK ? seaGloss() * wetShare(s) : 0.0;
    light += share * ((1.0 - wet * gloss.share) * lightFrom(s) + wet * gloss.sparkle);
    share *= wet * gloss.share;
    ray = normalize(gloss.bounced);
    e_eye = top - ray * hit;
    travelled = hit + s.spacing;
  }
  return developed(light, pixel);
}
