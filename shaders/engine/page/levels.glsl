// The land as the views ask for it, from the levels that the page has baked. Each level is a layer
// of these arrays, twice as coarse as the one before. Positions are from e_anchor.
#include "../copy/land.glsl"

uniform sampler2DArray t_heights;
uniform sampler2DArray t_marks;
uniform sampler2DArray t_water;
uniform sampler2DArray t_slopes;  // half a node to the north-east
uniform sampler2DArray t_light;   // the sun's and the sky's, on a lattice of its own
uniform vec4 p_window;          // a level's first and last readable nodes, from the middle
uniform vec2 p_levels;          // the finest spacing, and the last layer
uniform vec2 p_side;            // nodes in a layer
uniform float p_lightSpacing;   // in nodes
uniform vec4 p_place;           // the anchor, and the view's middle from there
uniform vec2 p_motion;          // travel and heading
uniform vec3 p_toSun;
uniform vec3 p_trueSun;

void move(float seconds) {
  e_anchor = p_place.xy;
  e_middle = p_place.xy + p_place.zw;
  e_toSun = p_toSun;
  e_trueSun = p_trueSun;
  travel = p_motion.x;
  heading = p_motion.y;
}

vec2 landRelief() { return RELIEF; }

// The finest layer that holds a position, and how far that has become the next.
vec2 levelOf(vec2 position) {
  const float MORPH = 0.35;  // octaves
  vec4 needed = (position - p_place.zw).xyxy / p_window;
  float level = log2(max(max(max(needed.x, needed.y), max(needed.z, needed.w)) / p_levels.x, 0.5));
  float layer = clamp(ceil(level), 0.0, p_levels.y);
  return vec2(layer, IN_VISTA && layer < p_levels.y ? ramp(-MORPH, 0.0, level - layer) : 0.0);
}

vec2 nodeOf(vec2 position, float spacing, vec2 side) {
  return mod(e_anchor / spacing, side) + position / spacing;
}

// Blended by hand, since many phones cannot filter 32-bit floats.
float heightIn(vec2 position, float layer) {
  vec2 node = nodeOf(position, p_levels.x * exp2(layer), p_side), inside = fract(node);
  ivec4 corners = ivec4(mod(floor(node).xyxy + vec4(0.5, 0.5, 1.5, 1.5), p_side.xyxy));
  vec4 heights = vec4(texelFetch(t_heights, ivec3(corners.xy, layer), 0).r,
                      texelFetch(t_heights, ivec3(corners.zy, layer), 0).r,
                      texelFetch(t_heights, ivec3(corners.xw, layer), 0).r,
                      texelFetch(t_heights, ivec3(corners.zw, layer), 0).r);
  vec2 rows = mix(heights.xz, heights.yw, inside.x);
  return mix(rows.x, rows.y, inside.y);
}

float landHeight(vec2 position, float spacing) {
  vec2 level = levelOf(position);
  float height = heightIn(position, level.x);
  if (IN_VISTA && level.y > 0.0) height = mix(height, heightIn(position, level.x + 1.0), level.y);
  return height;
}

// `stride` is the texture's spacing in nodes, and `shift` is in its texels.
vec4 readLayer(sampler2DArray layers, vec2 position, float layer, float stride, float shift) {
  vec2 side = p_side / stride, node = nodeOf(position, stride * p_levels.x * exp2(layer), side);
  return textureLod(layers, vec3((node + shift + 0.5) / side, layer), 0.0);
}

vec4 readLevel(sampler2DArray layers, vec2 position, float stride, float shift) {
  if (!IN_VISTA) return readLayer(layers, position, 0.0, stride, shift);
  vec2 level = levelOf(position);
  return mix(readLayer(layers, position, level.x, stride, shift),
             readLayer(layers, position, level.x + 1.0, stride, shift), level.y);
}

Surface landSurface(vec2 position, float spacing) {
  // Two reads keep the blur nearly the same at every offset, so that drifting detail does not
  // pulse.
  vec4 slope = readLevel(t_slopes, position, 1.0, -0.75) +
               readLevel(t_slopes, position, 1.0, -0.25);
  vec3 marks = readLevel(t_marks, position, 1.0, 0.0).rgb * 2.0 - 1.0;
  float height = IN_PERSPECTIVE ? landHeight(position, spacing) : heightIn(position, 0.0);
  Surface s = flooded(
      surfaceOf(position + e_anchor, spacing, height, e_relief, 0.5 * slope.xy, marks, e_toSun));
  if (WATERED) s = withWater(s, readLevel(t_water, position, 1.0, 0.0));
  return s;
}

vec2 landLight(vec3 point, float spacing) {
  if (!IN_VISTA && u_shadows == 0.0) return vec2(1.0);
  return readLevel(t_light, point.xy, p_lightSpacing, 0.0).rg;
}
