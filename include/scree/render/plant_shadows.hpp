#pragma once

#include "scree/gl/pass.hpp"
#include "scree/scene/camera.hpp"

namespace scree {

/// Cascaded maps of the shadows of what stands on the land. They depend on the whole picture's
/// camera, so every tile has the same.
class PlantShadows {
public:
  static constexpr int kCascades = 3;

  /// A map's middle, from the anchor, and in w half its width.
  using Cascade = glm::dvec4;

  /// Lays out `count` maps, of so many texels a side, ahead of a camera that is `clearance` above
  /// the ground. The largest reaches no further than `reach`.
  void aim(const Camera& camera, double clearance, double reach, glm::dvec3 toSun, int count,
           int side);

  const std::vector<Cascade>& cascades() const { return cascades_; }
  /// In world units.
  double texelOf(int index) const { return 2 * cascades_.at(index).w / maps_.size().x; }
  /// Whether anything in a box may cast a shadow into a map.
  bool mayShade(int index, glm::dvec3 low, glm::dvec3 high) const;

  /// Makes a pass draw into one of the maps.
  void bindTarget(Pass& pass, int index) const;
  /// Gives a pass what scatter/shadows.glsl needs.
  void bind(Pass& pass) const;

private:
  std::vector<Cascade> cascades_;
  glm::dvec2 sunward_{0};  // on the ground
  Texture maps_;
  Texture depths_;
};

}  // namespace scree
