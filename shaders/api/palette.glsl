// `u_palette` holds the colours of soil, rock, crests and low ground, display-encoded.
// They arrive as 0xRRGGBB, because a software renderer pays for each number of a uniform at every
// pixel: twelve floats would take a tenth of a frame.
uniform ivec4 e_palette;

vec3 paletteColour(int rgb) { return vec3(ivec3(rgb >> 16, rgb >> 8, rgb) & 255) * (1.0 / 255.0); }

vec3 u_palette[4] = vec3[4](paletteColour(e_palette.x), paletteColour(e_palette.y),
                            paletteColour(e_palette.z), paletteColour(e_palette.w));
