// The mesh gives each pixel its depth alone, so that hidden ground is never shaded.
in float v_depth;
out float o_depth;

void main() { o_depth = v_depth; }
