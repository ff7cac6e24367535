// Colours, and the ways between linear light and the display.

float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// Linear light to the display and back: a fit to sRGB that costs a square root, not a power.
vec3 toDisplay(vec3 light) {
  vec3 root = sqrt(clamp(light, 0.0, 1.0));
  return root * (1.14 - 0.14 * root);
}

vec3 toLinear(vec3 display) {
  vec3 root = (1.14 - sqrt(1.2996 - 0.56 * min(display, 2.0))) / 0.28;
  return root * root;
}

// Krzysztof Narkowicz's fit to the ACES film curve, with a gentler toe to keep shade readable.
vec3 filmic(vec3 light) {
  light = max(light, 0.0);
  return light * (2.51 * light + 0.085) / (light * (2.43 * light + 0.75) + 0.19);
}

// The light that the film curve turns into a colour, from black to white.
vec3 unfilmic(vec3 colour) {
  colour = clamp(colour, 0.0, 1.0);
  vec3 a = 2.51 - 2.43 * colour, b = 0.085 - 0.75 * colour;
  return (sqrt(b * b + 0.76 * a * colour) - b) / (2.0 * a);
}

vec3 saturation(vec3 colour, float amount) { return mix(vec3(luminance(colour)), colour, amount); }

// A colour's hue at luminance 1.
vec3 hueOf(vec3 colour) { return (colour + 0.01) / (luminance(colour) + 0.01); }

// NaN and infinity become black, so that one bad pixel cannot spread through a blur.
vec3 finite(vec3 colour) {
  return all(lessThan(floatBitsToUint(colour) & 0x7fffffffu, uvec3(0x47000000u))) ? colour
                                                                                  : vec3(0.0);
}
