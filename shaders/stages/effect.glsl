uniform vec2 e_corner;  // of the target in the whole image

out vec4 fragmentColour;

void main() {
  vec3 colour = applyEffect((gl_FragCoord.xy + e_corner) / u_resolution);
  fragmentColour = vec4(clamp(finite(colour), 0.0, 4.0), 1.0);
}
