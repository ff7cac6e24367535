// Adds a small frame to the last whole picture. Each pixel takes much of a sample that fell on it,
// and little of one that fell beside it.
uniform sampler2D t_colours;  // the frame's
uniform sampler2D t_lows;     // these three are from surroundings.frag
uniform sampler2D t_highs;
uniform sampler2D t_motion;
uniform sampler2D t_history;  // its alpha is the weight of its samples, against MOST_WEIGHT
uniform vec3 e_toFrame;       // the frame's texels are gl_FragCoord * z + xy
uniform vec4 e_frameSize;     // in xy, and 1 over that in zw
uniform vec4 e_wholeSize;     // likewise, of the picture
layout(location = 0) out vec4 o_colour;
layout(location = 1) out vec4 o_history;

const float MOST_WEIGHT = 2.0;  // in samples that fell on the pixel's middle

// A bilinear read would blur the picture a little more in every frame. This lays a parabola
// through the nearest texel and a read to either side, as Lax and Wendroff's scheme does.
vec4 historyAt(vec2 place) {
  vec2 middle = floor(place) + 0.5, away = place - middle;
  vec4 nearest = texelFetch(t_history, ivec2(clamp(middle, vec2(0.0), e_wholeSize.xy - 1.0)), 0);
  vec3 ahead = textureLod(t_history, place * e_wholeSize.zw, 0.0).rgb;
  vec3 behind = textureLod(t_history, (middle - away) * e_wholeSize.zw, 0.0).rgb;
  float bend = max(abs(away.x), abs(away.y));
  vec3 change = ahead - behind + bend * (ahead + behind - 2.0 * nearest.rgb);
  return vec4(nearest.rgb + 0.5 * change, nearest.a);
}

void main() {
  const float REACH = 1.1;          // pixels from a sample, at which it counts no more
  const float LEAST_WEIGHT = 0.01;
  const float LEEWAY = 0.5;         // of the range of the samples around, for detail between them
  const float GHOST = 0.12;         // a colour that is this far outside that loses all its weight
  const float WATER_WEIGHT = 1.5;   // of every sample of water, whose ripples never hold still
  vec2 place = gl_FragCoord.xy * e_toFrame.z + e_toFrame.xy;
  vec2 texel = clamp(floor(place), vec2(0.0), e_frameSize.xy - 1.0), away = place - texel - 0.5;
  vec4 low = texelFetch(t_lows, ivec2(texel), 0), high = texelFetch(t_highs, ivec2(texel), 0);
  float trust = low.a, wet = high.a;
  // Where no detail can build up, the frame is stretched smoothly instead.
  vec2 read = place - away * trust * (1.0 - wet);
  vec3 fresh = textureLod(t_colours, read * e_frameSize.zw, 0.0).rgb;
  float reach = REACH * e_toFrame.z, near = max(1.0 - dot(away, away) / (reach * reach), 0.0);
  float weight = mix(LEAST_WEIGHT + near * near * near, WATER_WEIGHT, wet);

  vec4 history = historyAt(gl_FragCoord.xy + texelFetch(t_motion, ivec2(texel), 0).xy);
  vec3 leeway = LEEWAY * (high.rgb - low.rgb);
  vec3 kept = clamp(history.rgb, low.rgb - leeway, high.rgb + leeway);
  vec3 lost = abs(kept - history.rgb);
  float known = MOST_WEIGHT * history.a * trust * trust *
                max(1.0 - max(lost.r, max(lost.g, lost.b)) / GHOST, 0.0);
  o_colour = vec4(mix(kept, fresh, weight / (weight + known)), 1.0);
  o_history = vec4(o_colour.rgb, (weight + known) / MOST_WEIGHT);
}
