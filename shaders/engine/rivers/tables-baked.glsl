// The rivers' tables as Scree bakes them: textures that wrap, with a layer for each order.
#include "nearest.glsl"
#include "nodes.glsl"

uniform sampler2DArray t_nodes;
uniform sampler2DArray t_linkEnds;
uniform sampler2DArray t_linkValues;
uniform sampler2DArray t_channelEnds;
uniform sampler2DArray t_channelValues;
uniform sampler2DArray t_nearestEnds;
uniform sampler2DArray t_nearestValues;
uniform sampler2DArray t_nearby;  // a mask's low 16 bits, and its high ones
uniform ivec4 e_tableWrap;  // one less than their sides, which are powers of 2; the nearest's in zw

vec4 nodeAt(int order, ivec2 cell) {
  return texelFetch(t_nodes, ivec3(cell & e_tableWrap.xy, order), 0);
}

Link linkAt(int order, ivec2 cell) {
  ivec3 texel = ivec3(cell & e_tableWrap.xy, order);
  return Link(texelFetch(t_linkEnds, texel, 0), texelFetch(t_linkValues, texel, 0));
}

Link channelAt(int order, ivec2 cell) {
  ivec3 texel = ivec3(cell & e_tableWrap.xy, order);
  return Link(texelFetch(t_channelEnds, texel, 0), texelFetch(t_channelValues, texel, 0));
}

Link largerLinkAt(int order, ivec2 cell) { return finishedLink(order, cell); }

uint nearbyAt(int order, ivec2 third) {
  uvec2 halves = uvec2(texelFetch(t_nearby, ivec3(third & e_tableWrap.zw, order), 0).xy);
  return halves.x | halves.y << 16u;
}

Link nearestAt(int order, ivec2 third) {
  ivec3 texel = ivec3(third & e_tableWrap.zw, order);
  return Link(texelFetch(t_nearestEnds, texel, 0), texelFetch(t_nearestValues, texel, 0));
}
