// Marches through the layer of cloud, and adds cirrus.
//
// The shaping follows Andrew Schneider's talks on Nubis (2015 to 2023): a map of cover, a profile
// in height, and billows that eat into the edges. The light is a sum of ever softer terms, after
// Magnus Wrenninge and others, "Oz: The Great and Volumetric" (2013).
#include "aerial-perspective.glsl"
#include "clouds.glsl"

#ifdef QUICK
const int BILLOW_SIZES = 2, CLOUD_SUN_STEPS = 2;
const float CLOUD_STEPS = 40.0, CLOUD_STRIDE = 0.012;
#else
const int BILLOW_SIZES = 4, CLOUD_SUN_STEPS = 4;
const float CLOUD_STEPS = 140.0, CLOUD_STRIDE = 0.0045;  // the least, against the distance
#endif

struct Clouds {
  vec3 light;
  float hides;     // the share of what is behind them
  float distance;  // of their mass, times `hides`
};

// Sheets, and cloud that lies on the land, are thin and torn. Cumulus is dense and crisp.
float wispiness() { return max(ramp(0.45, 0.0, u_cloudKind), 0.3 * ramp(1.1, 0.7, u_cloudBase)); }

float cloudOpacity() { return mix(42.0, 26.0, wispiness()); }  // for each world unit

// A factor on the largest billows.
float billowSize() { return max(0.8 * cloudDepth(), 1.0); }

// About how far a point is inside the smooth shape of a cloud, in world units. `layer` holds the
// height of its base and its depth.
float heapAt(vec3 point, vec2 layer) {
  vec4 weather = cloudWeather(point.xy, 0.0);
  float cover = cloudCover(weather.r);
  float rise = point.z - layer.x - (weather.b - 0.5) * mix(0.12, 0.6, wispiness()) + 0.1;
  float share = max(rise, 0.0) / layer.y;
  float side = cloudWidth() *
               (min(cover, 0.6 + 0.3 * cover) - share * (0.55 + 0.45 * share));
  return min(side, 1.9 * billowSize() * rise);
}

// From 0 where a cloud is heaped to 1 where it frays: low down, where it is evaporating, and all
// over the smallest.
float tornShare(float heap, float rise) {
  return max(wispiness(), ramp(0.75, 0.25, rise + 0.5 * heap));
}

// The same as heapAt(), once billows of so many sizes have eaten into it.
float insideAt(vec3 point, float heap, float rise, int sizes) {
  const vec4 REPEATS = vec4(11.0, 43.0, 131.0, 401.0);  // of their tile, across the weather's
  const vec4 DEPTHS = vec4(0.2, 0.11, 0.065, 0.035);    // that they eat, in world units
  vec3 uvw = vec3(weatherUv(point.xy), point.z * e_toWeather.x * mix(1.0, 1.6, wispiness()));
  vec4 eaten = vec4(0.5);
  eaten.x = billowsAt(round(REPEATS.x / billowSize()) * uvw);
  // Each size bends the next, which tears it and hides its tile. The wind shears them too.
  float torn = tornShare(heap, rise);
  uvw += eaten.x * vec3(0.003, -0.002, 0.0025);
  uvw.xy += 0.003 * (heap - 0.2) + 0.008 * rise;
  if (sizes > 1) eaten.y = billowsAt(round(REPEATS.y / billowSize()) * uvw);
  uvw += eaten.y * vec3(-0.0012, 0.0009, 0.0011) * (0.3 + torn);
  if (sizes > 2) eaten.z = billowsAt(REPEATS.z * uvw);
  if (sizes > 3) eaten.w = billowsAt(REPEATS.w * (uvw + eaten.z * vec3(3e-4, 4e-4, -3e-4) * torn));
  // Turned inside out, round billows become a web of shreds.
  eaten.yzw = mix(eaten.yzw, 1.0 - eaten.yzw, step(0.5, torn));
  eaten.yzw = 0.5 + (eaten.yzw - 0.5) * min(8.0 * abs(torn - 0.5), 1.0) * (1.0 + 0.5 * torn);
  // Near a cloud's outer bound nothing is left, or stray puffs would float beside it.
  heap -= 0.1 * ramp(0.2, 0.03, heap);
  return heap - dot(DEPTHS * vec4(vec2(billowSize()), 1.0, 1.0), eaten) + 0.02;
}

// The root makes it rise at once, and so gives a crisp edge. A small cloud is thin all through.
float densityOf(float inside, float heap, float rise) {
  float torn = tornShare(heap, rise), share = saturated(inside / mix(0.07, 0.16, torn));
  return mix(sqrt(share), share, 0.25 + 0.75 * torn) * mix(0.12, 1.0, ramp(0.14, 0.42, heap));
}

// Droplets throw light forward, and some of it back.
float cloudPhase(float cosine) { return 2.0 * (phases(cosine, 0.6).y + phases(cosine, -0.2).y); }

vec3 lightInCloud(vec3 point, float heap, vec2 layer, float phase, float offset) {
  const float GROWTH = CLOUD_SUN_STEPS > 2 ? 2.9 : 6.0;
  float depth = 0.0, from = 0.0, stride = CLOUD_SUN_STEPS > 2 ? 0.035 : 0.11;
  for (int index = int(step(1e9, heap)); index < CLOUD_SUN_STEPS; index++) {  // never unrolled
    vec3 beside = point + (from + (0.2 + 0.6 * offset) * stride) * e_toSun;
    float there = heapAt(beside, layer);
    float rise = beside.z - layer.x;
    depth += stride * densityOf(insideAt(beside, there, rise, BILLOW_SIZES - 1), there, rise);
    from += stride;
    stride *= GROWTH;
  }
  depth *= cloudOpacity();
  float sunlit = 0.36 * phase * exp(-depth) + 0.33 * exp(-0.3 * depth) + 0.12 * exp(-0.06 * depth);
  // The cloud above dims the sky's light, and the ground sends some back from below.
  vec3 over = point + vec3(0.05 * e_toSun.xy, 0.07);
  float above = insideAt(over, heapAt(over, layer), over.z - layer.x, max(BILLOW_SIZES - 1, 2));
  float open = exp(-6.5 * max(above + 0.09, 0.0));
  open *= exp(-3.5 * max(heap - 0.16 * billowSize(), 0.0));  // a hollow between billows sees less
  Environment around = environment();
  vec3 sunlight = sunlightAbove(around, point.z - e_relief.x);
  return sunlight * sunlit * landShadow(point) + around.skylight * (0.2 + 0.95 * open) +
         0.025 * around.sunlight * e_toSun.z;
}

// How much of a cloud at a distance the air lets through.
vec3 clearnessAt(float distance) {
  Environment around = environment();
  return exp(-distance * (0.006 + 0.6 * (around.gas + around.dust)));
}

Clouds heapedClouds(vec3 ray, float end, float phase, float offset) {
  const float FURTHEST = 90.0, OPAQUE = 0.98, LEAST_STRIDE = 0.012;
  vec2 layer = vec2(cloudBase(), cloudDepth());
  vec2 bounds = layer.x + vec2(-0.25, 1.05 * layer.y + 0.15) - e_eye.z;
  vec2 ends = bounds / (abs(ray.z) < 1e-4 ? 1e-4 : ray.z);
  float along = max(min(ends.x, ends.y), airStart(ray));
  end = min(min(end, max(ends.x, ends.y)), FURTHEST);
  Clouds clouds = Clouds(vec3(0.0), 0.0, 0.0);
  float count = 0.0, stride = max(CLOUD_STRIDE * along, LEAST_STRIDE), next = 3.0 * offset * stride;
  while (along < end && count < CLOUD_STEPS && clouds.hides < OPAQUE) {
    // Clear air is crossed in long strides, with one read each.
    vec3 point;
    float heap, inside;
    do {
      do {
        along += next;
        point = e_eye + ray * along;
        heap = heapAt(point, layer);
        stride = max(CLOUD_STRIDE * along, LEAST_STRIDE) * (1.0 + 2.5 * ++count / CLOUD_STEPS);
        next = max(0.12 - 1.6 * heap, 2.0 * stride);
      } while (heap < 0.02 && along < end && count < CLOUD_STEPS);
      inside = insideAt(point, heap, point.z - layer.x, BILLOW_SIZES);
      next = max(-0.7 * inside, stride * (0.6 + 0.8 * offset));
    } while (inside <= 0.0 && along < end && count < CLOUD_STEPS);
    next *= 1.0 + 2.0 * clouds.hides;
    float thickness =
        cloudOpacity() * clamp(end - along, 0.0, next) * densityOf(inside, heap, point.z - layer.x);
    float hidden = (1.0 - clouds.hides) * (1.0 - exp(-thickness));
    clouds.light += hidden * lightInCloud(point, heap, layer, phase, offset);
    clouds.hides += hidden;
    clouds.distance += hidden * along;
  }
  float whole = max(clouds.hides, OPAQUE);
  return Clouds(clouds.light / whole, clouds.hides / whole, clouds.distance / whole);
}

// Streaks of ice, whose bearing and amount the seed chooses.
vec4 highClouds(vec3 ray, float phase) {
  const float HEIGHT = 4.0, FIBRES = 7.0;
  vec2 chance = randomVector(ivec2(7, 499)), way = round(1.4 * turn(chance.x));
  float distance = HEIGHT / (max(ray.z, 0.0) + 0.04), blur = log2(max(distance / 40.0, 1.0));
  vec2 plain = weatherUv(e_eye.xy + ray.xy * distance);
  vec2 uv = mat2(way.x, way.y, -way.y, way.x) * plain;
  vec4 broad = weatherAt(uv, blur + 1.0 + 1.5 * fract(7.0 * chance.x));
  // The strokes are combed out into fibres.
  vec4 fine = weatherAt(vec2(2.0, FIBRES) * uv + 0.2 * broad.ba, blur + 0.5);
  float wisps = broad.g + 0.3 * (fine.g - 0.5) + 1.1 * (weatherAt(plain, 4.0).r - 0.45);
  Environment around = environment();
  float edge = 0.76 - 0.2 * sqrt(around.cloudiness) + 0.2 * chance.y;
  float hidden = 0.5 * ramp(edge - 0.1, edge + 0.75, wisps) * saturated(12.0 * around.cloudiness);
  vec3 light = (0.17 + 0.16 * phase) * around.cirrusSunlight + 0.6 * around.skylight;
  return vec4(light, 1.0) * hidden * clearnessAt(0.4 * distance).g * ramp(0.01, 0.08, ray.z);
}

// What lies within `end` of the eye; that is over e_far where the ray meets no land. `offset`, from
// 0 to 1, differs from sample to sample.
Clouds cloudsAlong(vec3 ray, float end, float offset) {
  float phase = cloudPhase(dot(ray, e_toSun));
  Clouds clouds = heapedClouds(ray, u_clouds > 0.0 ? end : 0.0, phase, offset);
  // From afar they take the colour of the sky behind them.
  vec3 clear = clearnessAt(clouds.distance / max(clouds.hides, 1e-4) - airStart(ray));
  clouds.light = mix(clouds.hides * skyLight(ray), clouds.light, clear);
  vec4 high = (1.0 - clouds.hides) * highClouds(ray, phase) * step(2.0 * e_far, end);
  return Clouds(clouds.light + high.rgb, clouds.hides + high.a, clouds.distance + e_far * high.a);
}
