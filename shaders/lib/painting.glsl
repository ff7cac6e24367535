// Lays the painting over the land, before the filters, so that they erode it too.
uniform sampler2D t_painting;
uniform float e_paintingSpacing;
uniform vec2 e_paintingFirst;

// Read where the brush was, before any filter moves the site.
vec2 brushMarks;  // height added, and smoothing
vec2 brushSlope;

Site underBrush(Site at) {
  brushMarks = spline(t_painting, at.position / e_paintingSpacing - e_paintingFirst, brushSlope);
  brushSlope /= e_paintingSpacing;
  // Every layer drops the detail that its samples could not show, so wide samples smooth them all.
  at.spacing += 0.2 * brushMarks.y * brushMarks.y * brushMarks.y;
  return at;
}

Ground paintedGround(Site at) {
  Ground g = landGround(at);
  float lift = brushMarks.x / max(g.relief.y - g.relief.x, 1e-6);
  g.height += brushMarks.x;
  g.slope += brushSlope;
  g.rest = clamp(g.rest + 1.5 * lift, -1.0, 1.0);
  return g;
}
