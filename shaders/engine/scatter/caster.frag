// A solid shape, in a map of shadows.
in float v_sunward;
out float o_sunward;

void main() { o_sunward = v_sunward; }
