// The ground's distance as bands of grey, which no change of the light can move.
// @reach 0
vec3 effect(vec2 uv) { return vec3(toDisplay(vec3(0.05 / (0.05 + depth(uv))))); }
