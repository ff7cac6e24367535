// What limits a filter to part of the land. Every filter has these, as `mask.height` and so on.
uniform vec2 u_height;     // 0,1 [0..1] Only between these shares of the relief
uniform vec2 u_slope;      // 0,90 [0..90] Only between these slopes, in degrees
uniform float u_patches;   // 1 [0..1] Only in patches that cover this share of the land
uniform float u_size;      // 1.5 [0.1..30] Width of the patches, in world units
uniform bool u_painted;    // false Only where the Mask brush has painted
uniform float u_softness;  // 0.3 [0.02..1] Width of the edges
uniform bool u_invert;     // false Everywhere else
uniform bool u_show;       // false Tint the land where the filter acts
