// One model for the sky, the sunlight and the haze: Rayleigh and Mie scattering and ozone around a
// round planet, with the figures of Sebastien Hillaire's "A Scalable and Production Ready Sky and
// Atmosphere Rendering Technique" (2020). A world unit counts as a kilometre.
#include "../../api/colour.glsl"
#include "../../api/noise.glsl"
#include "../../api/palette.glsl"
#include "../camera.glsl"
#include "sky-table.glsl"

const float PLANET = 6360.0, SKY_TOP = 6440.0, OBSERVER = 0.4;
const vec3 RAYLEIGH = vec3(6.6e-3, 13.0e-3, 31.5e-3);  // for sRGB, whose primaries are broad
const vec3 OZONE = vec3(1.75e-3, 1.75e-3, 0.06e-3);  // its red is raised, or dusk is purple
const vec3 MIE = vec3(0.0105, 0.0125, 0.0155);       // it goes as the wavelength to the -1.3
const float GAS_HEIGHT = 8.0, DUST_HEIGHT = 1.4;

// Coefficients at the ground, for each kilometre.
struct Medium {
  vec3 gas;
  vec3 dust;      // that it scatters
  vec3 dustLoss;  // that it scatters or absorbs
  vec3 ozone;
};

float chromaOf(vec3 paint) {
  return max(max(paint.r, paint.g), paint.b) - min(min(paint.r, paint.g), paint.b);
}

// A palette with no colour in it has almost no air.
float airShare() {
  float vivid = max(max(chromaOf(u_palette[0]), chromaOf(u_palette[1])),
                    max(chromaOf(u_palette[2]), chromaOf(u_palette[3])));
  return ramp(0.03, 0.075, vivid);
}

// One with vivid crests has dust of that hue.
Medium medium() {
  float air = mix(0.004, 1.0, airShare());
  float dusty = ramp(0.2, 0.75, chromaOf(u_palette[2]));
  vec3 hue = toLinear(u_palette[2]) + 0.01;
  hue /= max(max(hue.r, hue.g), hue.b);
  vec3 dust = air * mix(MIE, vec3(3.5 * MIE.g), dusty) * (0.4 + u_air);
  return Medium(air * RAYLEIGH * (1.0 - 0.8 * dusty), dust * 0.9 * mix(vec3(1.0), hue, sqrt(dusty)),
                dust, air * OZONE);
}

// Of the gas, the dust and the ozone.
vec3 densitiesAt(vec3 point) {
  float height = max(length(point) - PLANET, 0.0);
  float ozone = max(1.0 - abs(height - 25.0) / 15.0, 0.0);
  return vec3(exp(-height / vec2(GAS_HEIGHT, DUST_HEIGHT)), ozone);
}

vec3 lossOf(Medium air, vec3 densities) {
  return mat3(air.gas, air.dustLoss, air.ozone) * densities;
}

float toSkyTop(vec3 from, vec3 ray) {
  float along = dot(from, ray);
  return sqrt(along * along + (SKY_TOP - length(from)) * (SKY_TOP + length(from))) - along;
}

// The kilometres of air at the ground's density that a ray meets on its way out, where the density
// falls off by `scaleHeight`. This is Christian Schueler's fit to Sydney Chapman's function. For a
// ray that the planet blocks it grows without bound, which gives the earth's shadow.
float columnOf(float scaleHeight, float height, float rise) {
  float radius = (PLANET + height) / scaleHeight, grazing = sqrt(0.25 * TAU * radius);
  float upward = grazing / (grazing * abs(rise) + 1.0) * exp(-height / scaleHeight);
  float lowest = PLANET / scaleHeight - radius * sqrt(1.0 - rise * rise);
  return scaleHeight * (rise >= 0.0 ? upward : 2.0 * grazing * exp(min(lowest, 20.0)) - upward);
}

// The length of such a ray that lies below a height.
float pathBelow(float top, float height, float rise) {
  float along = (PLANET + height) * rise;
  float halfChord = sqrt(max(along * along + (top - height) * (2.0 * PLANET + top + height), 0.0));
  return max(halfChord - along, 0.0) - max(-halfChord - along, 0.0);
}

// The share of the sun's light that reaches a height. `rise` is the sine of its elevation there.
vec3 sunlightAt(Medium air, float height, float rise) {
  const vec2 OZONE_LAYER = vec2(15.0, 35.0);
  float ozone = pathBelow(OZONE_LAYER.y, height, rise) - pathBelow(OZONE_LAYER.x, height, rise);
  vec3 columns = vec3(columnOf(GAS_HEIGHT, height, rise), columnOf(DUST_HEIGHT, height, rise),
                      0.75 * ozone);
  float dip = sqrt(2.0 * height / PLANET);  // of the horizon; a land without air has a shadow too
  return exp(-min(lossOf(air, columns), 60.0)) * ramp(-0.006, 0.004, rise + dip);
}

// Light that was scattered before, mostly higher up, and so comes from every side.
vec3 ambientOf(Medium air, float rise) {
  const float STRENGTH = 0.12;
  const vec3 BLUE_HOUR = vec3(0.2, 0.26, 0.36);  // what ozone leaves of it after sunset
  vec3 scattered = 1.0 - exp(-2.0 * (air.gas * GAS_HEIGHT + air.dust * DUST_HEIGHT));
  vec3 arriving = mix(BLUE_HOUR, sunlightAt(air, 12.0, max(rise, 0.0)), ramp(-0.08, 0.2, rise));
  return STRENGTH * arriving * (0.27 + 3.5 * scattered) * sqrt(0.1 + max(rise, 0.0)) *
         twilight(rise);
}
