// The land as a block, with its cut sides and the sky around it.
#include "../orbit/block.glsl"
#include "../orbit/water.glsl"
#include "march.glsl"

// At zoom 1 the whole block fits. Its heights are those that it had when this was copied. This is
// OrbitCamera of src/scene/orbit_camera.cpp, and a test holds the two equal.
void circleBlock(vec2 size) {
  aimCamera(u_yaw / 360.0, -u_pitch / 360.0, ORBIT_FIELD, size);
  vec2 lean = turn(u_pitch / 360.0);
  float span = max(1.3 * lean.y + (0.2 + BLOCK_HIGH - BLOCK_LOW) * lean.x, 1.0);
  vec3 eye = vec3(u_aim, BLOCK_MEAN) -
             (span * e_forward + 0.11 * lean.x / u_zoom * e_up) / (ORBIT_FIELD * u_zoom);
  if (max(abs(eye.x), abs(eye.y)) < 0.52) eye.z = max(eye.z, BLOCK_HIGH + 0.01);
  e_eye = eye * u_scale + vec3(blockMiddle(), 0.0);
  e_blockBase = BLOCK_BASE;
}

// How far from the eye a ray enters the block's box on each axis, and in w leaves it.
vec4 throughBox(vec3 ray) {
  const float HEADROOM = 0.2;  // for the summits that drift brings, in widths of the block
  vec3 perUnit = u_scale / mix(ray, vec3(1e-8), lessThan(abs(ray), vec3(1e-8)));
  float top = max(BLOCK_HIGH + HEADROOM, seaHeight() / u_scale + 0.001);
  vec3 toLow = (vec3(-0.5, -0.5, BLOCK_BASE) - inBlockSpace(e_eye)) * perUnit;
  vec3 toHigh = (vec3(0.5, 0.5, top) - inBlockSpace(e_eye)) * perUnit;
  vec3 leave = max(toLow, toHigh);
  return vec4(min(toLow, toHigh), min(min(leave.x, leave.y), leave.z));
}

// The outward normal of the side by which a ray enters that box.
vec3 sideOf(vec4 box, vec3 ray) {
  return box.x > box.y ? vec3(-sign(ray.x), 0.0, 0.0) : vec3(0.0, -sign(ray.y), 0.0);
}

vec4 drawPixel(vec2 pixel, vec2 size, float seconds) {
  move(seconds);
  e_relief = landRelief();
  circleBlock(size);
  vec3 ray = normalize(rayThrough(pixel)), light = vec3(0.0);
  float share = 1.0, travelled = 0.0;
  // The second ray is the one that the water mirrors.
  for (int bounce = zero(); bounce < 2 && share > 0.0; bounce++) {
    vec4 box = throughBox(ray);
    float from = max(max(box.x, box.y), max(box.z, travelled)), firstHeight, hit = -1.0;
    if (from < box.w) hit = march(ray, from, box.w, firstHeight);
    if (hit < 0.0) {
      vec2 screen = (pixel + e_fromMiddle) / e_rows;
      light += share * (bounce == 0 ? backdropBehind(ray, screen) : skyMirrored(ray));
      break;
    }
    vec3 point = e_eye + ray * hit, inBlock = inBlockSpace(point);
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
    Water water = waterOver(s, Shoal(s.water, s.slope), top, 0.0);
    float glossy = bounce == 0 && !GIVES_COLOUR ? 1.0 : 0.0;
    light += share * ((1.0 - glossy * water.hides) * lightFrom(s) + glossy * water.light);
    share *= glossy * water.mirrors;
    ray = water.bounced;
    e_eye = top - ray * hit;
    travelled = hit + s.spacing;
  }
  return toneMapped(light, ivec2(pixel), 0.0);
}
