// Copies the pixels that a test of the stencil lets through to a texture, which shaders can read.
out float o_mask;

void main() { o_mask = 1.0; }
