#pragma once

#include <vector>

#include "scree/render/frame.hpp"
#include "scree/render/gpu.hpp"
#include "scree/scene/camera.hpp"

namespace scree {

/// One sample of what a camera sees, in linear light and with its depth, before the film curve.
class Shot {
public:
  /// Frames `pixels` of an image of this size, shifted by `jitter` pixels. The camera's positions
  /// are from the anchor, and it sees nothing nearer than `near`.
  void aim(const Camera& camera, double near, glm::dvec2 image, const Rect& pixels,
           glm::dvec2 jitter);

  /// Whether the next picture is to be mixed with the last, which must be of the same pixels.
  void mixWithLast(bool mixes);

  /// Gives a pass the uniforms of lib/camera.glsl, and makes it draw to the light under a test.
  void bind(Pass& pass, DepthTest test) const;

  /// Whether any of a box may be in the picture.
  bool sees(glm::dvec3 low, glm::dvec3 high) const;
  /// The texels whose rays point up, or those whose rays point down, with a margin.
  Rect skyward() const;
  Rect groundward() const;

  /// Puts the light through the film curve, and mixes it into the canvas as sample number `index`.
  Work develop(Gpu& gpu, Canvas canvas, int index) const;

  /// Gives the canvas its depths, if it wants them. `sea` is the height of a plane that has some
  /// too.
  void keepDepths(Gpu& gpu, Canvas canvas, double subject, double sea) const;

  const Camera& camera() const { return camera_; }
  const Texture& light() const { return light_; }
  glm::dvec2 image() const { return image_; }
  const Rect& pixels() const { return pixels_; }
  Rect texels() const { return Rect::ofSize(pixels_.size()); }
  glm::dvec2 jitter() const { return jitter_; }

private:
  /// The row of texels that the horizon crosses.
  int horizon() const;

  Camera camera_;
  double near_ = 0;
  glm::dvec2 image_{0};
  Rect pixels_;
  glm::dvec2 jitter_{0};
  std::vector<glm::dvec3> sides_;  // the inward normals of the frustum
  Texture light_;
  Texture earlier_;  // empty unless it is mixed in
  Texture depth_;
};

}  // namespace scree
