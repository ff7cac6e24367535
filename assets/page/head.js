// Made with Scree (MIT licence). The methods are those of F. K. Musgrave, Ken Perlin, Inigo Quilez,
// E. T. Carter, Rune Skovbo Johansen, Clay John, Felix Westin, Sebastien Hillaire and Andrew
// Schneider. The element has play() and pause(), and these attributes: paused; sun (0.02 to 1);
// azimuth (degrees); palette (a name, or four hex colours); fps (30); density (1.5, the most pixels
// to a CSS pixel).
