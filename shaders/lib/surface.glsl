// A point of the land, as a look sees it in any view.
struct Surface {
  vec2 position;
  float spacing;   // world units that one pixel covers
  float height;
  vec2 relief;     // the usual lowest and highest ground
  float level;     // 0 at the usual lowest ground and 1 at the usual highest
  vec2 slope;      // uphill gradient, fine detail included
  vec3 normal;     // z is up
  float ridge;     // these three are the Ground's
  float cavity;
  float tint;
  vec3 toSun;
  float sunlight;  // 0 in a cast shadow and 1 outside
  float skylight;  // 0 to 1: how open it is to the sky
  vec3 toEye;
  float distance;  // 0 in the map; 0 to 1 from the front to the back of the other views
  float depth;     // world units from the eye; 0 in the map
  vec2 anchor;     // `position` as whole units and a rest, which is finer far from the origin
  vec2 local;
  float water;     // depth of the water over it, in world units; negative on dry land
  vec2 flow;       // the Ground's; 0 in a lake or the sea
  float mask;      // the engine's: a filter's mask, while that is shown
};

// Seen from above, with no cast shadow. `marks` are ridge, cavity and tint.
Surface surfaceOf(vec2 position, float spacing, float height, vec2 relief, vec2 slope, vec3 marks,
                  vec3 toSun) {
  vec3 normal = normalize(vec3(-slope, 1.0));
  float level = (height - relief.x) / max(relief.y - relief.x, 1e-6);
  float open = saturated(0.8 + 0.75 * marks.y) * (0.5 + 0.5 * normal.z);
  return Surface(position, spacing, height, relief, level, slope, normal, marks.x, marks.y, marks.z,
                 toSun, 1.0, open, vec3(0.0, 0.0, 1.0), 0.0, 0.0, vec2(0.0), position, -1.0,
                 vec2(0.0), 0.0);
}

// With what a bake gives beside the ground: the depth of inland water, its flow, and a mask.
Surface withWater(Surface s, vec4 baked) {
  if (!WATERED) return s;
  s.flow = baked.yz * ramp(0.003, -0.003, s.water);  // it dies away in the sea
  s.water = max(s.water, baked.x);
  s.mask = baked.w;
  return s;
}

// `level` is good to about 1 part in 4000. Shores and contours want this slower one.
float exactLevel(Surface s) { return (s.height - s.relief.x) / max(s.relief.y - s.relief.x, 1e-6); }

// The share of a pixel that water covers. The shore is one pixel wide, whatever the slope.
float wetShare(Surface s) { return saturated(s.water / (s.spacing * (length(s.slope) + 0.03))); }

// The palette in linear light.
#define SOIL toLinear(u_palette[0])
#define ROCK toLinear(u_palette[1])
#define CREST toLinear(u_palette[2])
#define LOWLAND toLinear(u_palette[3])

const float NO_WATER = -1000.0;

// False for the albedo map, which shows the bed under any water.
#ifdef UNLIT
const bool LIT = false;
#else
const bool LIT = true;
#endif

// Whether the view is the orbit or the vista, and whether it is the vista.
#ifdef SEEN_IN_PERSPECTIVE
const bool IN_PERSPECTIVE = true;
#else
const bool IN_PERSPECTIVE = false;
#endif
#ifdef SEEN_IN_VISTA
const bool IN_VISTA = true;
uniform vec3 e_sunlight;
uniform vec3 e_skylight;
#else
const bool IN_VISTA = false;
#endif

// An albedo under the sun and the sky. The vista has its own, and takes only the sun's strength.
vec3 illuminate(Surface s, vec3 albedo, vec3 sun, vec3 sky) {
#ifdef UNLIT
  return albedo;
#elif defined(SEEN_IN_VISTA)
  const float USUAL_SUN = 2.5;
  float direct = saturated(dot(s.normal, s.toSun)) * s.sunlight;
  // The sky is brightest around the sun, and the lit ground opposite throws light back.
  float side = dot(s.normal.xy, s.toSun.xy);
  vec3 ambient = e_skylight * (0.72 + 0.28 * s.normal.z + 0.2 * side) +
                 e_sunlight * saturated(3.0 * s.toSun.z) * (0.07 * (1.0 - s.normal.z) + 0.02);
  return albedo * (e_sunlight * direct * luminance(sun) / USUAL_SUN + ambient * s.skylight);
#else
  // Like an eye, the picture adapts in part to a low sun.
  float direct = saturated(0.94 * dot(s.normal, s.toSun) + 0.06) * s.sunlight / (0.7 + s.toSun.z);
  // The sky is brighter on one side, so that slopes in the shade keep their form.
  float side = dot(s.normal.xy,
                   vec2(0.85 * s.toSun.y + 0.3 * s.toSun.x, 0.3 * s.toSun.y - 0.85 * s.toSun.x));
  // Its light also glances off the surface uncoloured, which keeps the shade of red rock cool.
  return albedo * sun * direct + (0.85 * albedo + 0.035) * sky * (s.skylight * (1.15 + side));
#endif
}

// Light after the haze that pools in low ground and thickens with distance. The vista
// adds its own air, later.
vec3 hazed(Surface s, vec3 light, vec3 haze, float amount) {
#if defined(UNLIT) || defined(SEEN_IN_VISTA)
  return light;
#else
  float low = saturated(0.9 - s.level);
  float pooled = low * low * low * (2.0 - s.toEye.z);
  float depth = amount * (pooled + s.distance * s.distance * (0.2 + 0.7 * low));
  return mix(light, haze, depth / (1.0 + depth));
#endif
}

// Light that a surface mirrors, and that is no part of its albedo.
vec3 sheen(vec3 light) {
#ifdef UNLIT
  return vec3(0.0);
#else
  return light;
#endif
}

// Linear light as the colour to show.
vec3 film(vec3 light) {
#ifdef UNLIT
  return light;
#else
  return filmic(light);
#endif
}

// For a `look`, which returns the colour to show: the haze, and then the film curve.
vec3 throughAir(Surface s, vec3 light, vec3 haze, float amount) {
  return film(hazed(s, light, haze, amount));
}

// Shares of rock, soil, plants and snow, for a look with no `cover` of its own.
vec4 usualCover(Surface s) {
  float rock = ramp(0.55, 0.9, length(s.slope)), snow = ramp(0.75, 0.85, s.level);
  float plants = ramp(-0.25, 0.0, s.cavity);
  return vec4(rock, (1.0 - rock) * vec3((1.0 - snow) * vec2(1.0 - plants, plants), snow));
}

// A sky from three colours, with a glow on the side of the sun.
vec3 skyOf(vec3 ray, vec3 toSun, vec3 zenith, vec3 horizon, vec3 below) {
  vec3 colour = mix(horizon, zenith, ramp(-0.02, 0.42, ray.z));
  colour = mix(colour, below, ramp(0.08, -0.3, ray.z));
  float toward = 0.5 + 0.5 * dot(ray, toSun);
  return filmic(colour * (0.85 + 0.5 * toward * toward * vec3(1.2, 1.0, 0.8)));
}

vec3 usualSky(vec3 ray, vec3 toSun) {
  vec3 dusk = saturation(hueOf(LOWLAND), 0.45);
  return skyOf(ray, toSun, 0.07 * dusk, 0.34 * saturation(hueOf(CREST), 0.8), 0.035 * dusk);
}
