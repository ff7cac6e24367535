uniform vec2 e_corner;  // of the target in the whole image

out vec4 fragmentColour;

void main() {
  applyEffects((gl_FragCoord.xy + e_corner) / u_resolution);
  fragmentColour = vec4(e_shown, 1.0);
}
