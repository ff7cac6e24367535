// One model for the sky, the sunlight and the haze: Rayleigh and Mie scattering and ozone around a
// round planet, with the figures of Sebastien Hillaire's "A Scalable and Production Ready Sky and
// Atmosphere Rendering Technique" (2020). A world unit counts as a kilometre.
#include "../../api/colour.glsl"
#include "../../api/noise.glsl"
#include "../../api/palette.glsl"
#include "../camera.glsl"

const float PLANET = 6360.0, SKY_TOP = 6440.0, OBSERVER = 0.4;
const vec3 RAYLEIGH = vec3(5.8e-3, 13.56e-3, 33.1e-3);
const vec3 OZONE = vec3(1.45e-3, 1.88e-3, 0.085e-3);  // its red is raised, or dusk is purple
const float MIE = 4.4e-3;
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
  float dust = air * MIE * (0.4 + u_air) * (1.0 + 9.0 * dusty);
  return Medium(air * RAYLEIGH * (1.0 - 0.8 * dusty), dust * 0.9 * mix(vec3(1.0), hue, sqrt(dusty)),
                vec3(dust), air * OZONE);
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

// The sky is worked out for a sun in the north.
vec3 northernSun() { return vec3(0.0, length(e_toSun.xy), e_toSun.z); }

// The share of the sun's light that reaches a point.
vec3 sunlightAt(Medium air, vec3 point) {
  const int STEPS = 10;
  float whole = toSkyTop(point, northernSun());
  vec3 column = vec3(0.0);
  for (int index = 0; index < STEPS; index++) {
    // Squared, so steps are short near the point.
    float share = (float(index) + 0.5) / float(STEPS);
    column += densitiesAt(point + northernSun() * whole * share * share) * 2.0 * share;
  }
  return exp(-lossOf(air, column * whole / float(STEPS)));
}

vec3 above(float height) { return vec3(0.0, 0.0, PLANET + height); }
