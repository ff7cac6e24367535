// Marches through the heaped clouds, and adds cirrus. Alpha is the share of the sky that they hide.
// The shaping follows Andrew Schneider's talk "The Real-Time Volumetric Cloudscapes of Horizon Zero
// Dawn" (2015): a map of cover, a profile in height, and billows that eat into the edges.
#include "clouds.glsl"

const float OPACITY = 22.0;  // for each world unit of the densest cloud

// How far inside a smooth cloud a point is. Its z is from the base, in depths of the layer.
float heapAt(vec3 point, float blur) {
  float cover = cloudCover(weatherAt(weatherUv(point.xy), blur).r);
  return min(cover - point.z * (0.35 + 0.75 * point.z), 9.0 * point.z * cover);
}

float densityAt(vec3 point, float heap, float blur) {
  const float BILLOWS = 20.0;  // times that their tile repeats across the weather's
  vec3 uvw = vec3(BILLOWS * weatherUv(point.xy), 0.8 * point.z);
  float eaten = mix(billowsAt(uvw), 0.5, saturated(blur - 0.7));
  float density = saturated(3.0 * (heap - 0.04 - 0.42 * eaten));
  return density * (0.3 + 0.7 * density);
}

// Droplets throw light forward, and some of it back.
float cloudPhase(float cosine) {
  float spread = 1.49 - 1.4 * cosine;
  return 0.62 + 0.1 * cosine * cosine + 0.2 / (spread * sqrt(spread));
}

vec3 lightInCloud(vec3 point, float blur, float phase) {
  vec3 toSun = e_toSun / vec3(1.0, 1.0, CLOUD_DEPTH);
  vec3 beside = point + 0.09 * toSun;
  float depth = 0.13 * densityAt(beside, heapAt(beside, blur), blur) +
                0.45 * saturated(3.0 * heapAt(point + 0.42 * toSun, blur + 1.0) - 0.5);
  // The second term is light that has bounced about inside.
  float sunlit = phase * exp(-OPACITY * depth) + 0.22 * exp(-0.2 * OPACITY * depth);
  Environment around = environment();
  return 0.62 * around.cloudSunlight * sunlit + around.skylight * (0.33 + 0.5 * point.z);
}

// How much of a cloud at a distance the air lets through.
float clearnessAt(float distance) {
  return exp(-distance * (0.008 + 0.45 * environment().extinction.g));
}

vec4 heapedClouds(vec3 ray, float phase, float steps, float offset, bool skipped) {
  const float LONGEST = 9.0;  // world units of a path through the layer
  float start = (cloudBase() - e_eye.z) / ray.z;
  float stride = min(CLOUD_DEPTH / ray.z, LONGEST) / steps;
  float blur = log2(max(start / 22.0, 1.0));
  vec3 first = vec3(e_eye.xy + ray.xy * start, 0.0),
      way = stride * ray / vec3(1.0, 1.0, CLOUD_DEPTH);
  float index = offset - 1.0, last = skipped ? -1.0 : steps - 1.0;
  vec4 sum = vec4(0.0);
  do {
    // Clear air is crossed with one read a step.
    float heap;
    do heap = heapAt(first + ++index * way, blur);
    while (heap <= 0.04 && index < last);
    vec3 point = first + index * way;
    float hidden = (1.0 - sum.a) * (1.0 - exp(-OPACITY * stride * densityAt(point, heap, blur)));
    sum += hidden * vec4(lightInCloud(point, blur, phase), 1.0);
  } while (index < last && sum.a < 0.97);
  return sum / max(sum.a, 0.97) * clearnessAt(start + 0.3 * stride * steps);
}

vec4 highClouds(vec3 ray, float phase) {
  const float HEIGHT = 5.0, REPEATS = 1.0, FLECKS = 4.0;
  float distance = HEIGHT / (ray.z + 0.03);
  vec2 uv = weatherUv(e_eye.xy + ray.xy * distance);
  float blur = log2(max(distance / 30.0, 1.0));
  float wisps = weatherAt(REPEATS * uv, blur).g;
  wisps += 0.25 * (weatherAt(FLECKS * uv.yx, blur + 1.0).g - 0.5);
  Environment around = environment();
  vec2 edge = vec2(0.72, 1.05) - vec2(0.4, 0.3) * around.cloudiness;
  float hidden = 0.6 * ramp(edge.x, edge.y, wisps) * saturated(8.0 * around.cloudiness);
  vec3 light = 0.5 * phase * around.cloudSunlight + 0.7 * around.skylight;
  return vec4(light, 1.0) * hidden * clearnessAt(0.4 * distance);
}

// Jorge Jimenez's interleaved gradient noise, from -0.5 to 0.5.
float gradientDither(vec2 pixel) {
  return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5;
}

// `offset` is where in its first step the ray starts, from 0 to 1. A skipped ray takes one step.
vec4 cloudsAlong(vec3 ray, float steps, float offset, bool skipped) {
  float shown = ramp(0.004, 0.04, ray.z), phase = cloudPhase(dot(ray, e_toSun));
  ray.z = max(ray.z, 0.004);
  vec4 heaped = heapedClouds(ray, phase, steps, offset, skipped);
  return shown * (heaped + (1.0 - heaped.a) * highClouds(ray, phase));
}
