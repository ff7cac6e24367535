#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "scree/base/raster.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// The square of ground in the orbit view. Block space has x and y from -0.5 to 0.5 across it,
/// and z, the height, in the same unit.
struct Block {
  Raster<float>
      heights;  ///< coarse; enough to aim the camera and to find the ground under the mouse
  double low = 0;
  double mean = 0;
  double high = 0;

  double base() const { return low - 0.045; }
  double heightAt(glm::dvec2 position) const;
};

/// The orbit camera, in block space. A point of the image, in image heights from its middle, is
/// seen along forward + x * right + y * up.
struct OrbitCamera {
  glm::dvec3 eye{0};
  glm::dvec3 forward{0};
  glm::dvec3 right{0};
  glm::dvec3 up{0};

  OrbitCamera(const Scene& scene, const Block& block);

  /// The point of the image where a position appears, if it is in front.
  std::optional<glm::dvec2> project(glm::dvec3 position) const;

  /// The ground under a point of the image.
  std::optional<glm::dvec2> pick(const Block& block, glm::dvec2 point) const;
};

}  // namespace scree
