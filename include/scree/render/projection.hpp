#pragma once

#include <vector>

#include "scree/gl/pass.hpp"
#include "scree/scene/camera.hpp"

namespace scree {

/// A camera, and the pixels of its image that one sample is drawn for.
class Projection {
public:
  Projection() = default;
  /// Frames `pixels` of an image of this size, shifted by `jitter` pixels. The camera's positions
  /// are from the anchor, and it sees nothing nearer than `near`.
  Projection(const Camera& camera, double near, glm::dvec2 image, const Rect& pixels,
             glm::dvec2 jitter);

  /// The same view through another camera, with texels `coarseness` pixels wide. It holds `area`
  /// of this one's image, and a rim.
  Projection coarser(const Camera& camera, int coarseness, const Rect& area) const;

  /// The same without the jitter, for an image that frames with other jitters will reuse.
  Projection centred() const { return {camera_, near_, image_, pixels_, glm::dvec2(0)}; }

  /// Gives a pass the camera's uniforms of camera.glsl.
  void bind(Pass& pass) const;
  /// uv = gl_FragCoord * xy + zw, from these texels into those of another of the same view.
  Value mappingInto(const Projection& other) const;

  /// Whether any of a box may be in the picture.
  bool sees(glm::dvec3 low, glm::dvec3 high) const;
  /// The texels whose rays point up, or those whose rays point down, with a margin.
  Rect skyward() const;
  Rect groundward() const;
  /// The texels in which a level rectangle at this height may show.
  Rect texelsOf(glm::dvec2 low, glm::dvec2 high, double height) const;

  const Camera& camera() const { return camera_; }
  glm::dvec2 image() const { return image_; }
  const Rect& pixels() const { return pixels_; }
  Rect texels() const { return Rect::ofSize(pixels_.size()); }
  glm::dvec2 jitter() const { return jitter_; }
  /// In radians, at the image's middle.
  double pixelAngle() const;

private:
  /// The row of texels that the horizon crosses.
  int horizon() const;

  Camera camera_;
  double near_ = 0;
  glm::dvec2 image_{0};
  Rect pixels_;
  glm::dvec2 jitter_{0};
  std::vector<glm::dvec3> frustum_;  // the inward normals of its sides
};

}  // namespace scree
