#pragma once

#include <optional>

#include "scree/base/raster.hpp"
#include "scree/scene/camera.hpp"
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

constexpr double kOrbitField = 0.5;  ///< the image's height at distance 1: a lens of about 48 mm

/// The orbit camera, in block space.
struct OrbitCamera : Camera {
  OrbitCamera(const Scene& scene, const Block& block);

  /// The ground under a point of the image.
  std::optional<glm::dvec2> pick(const Block& block, glm::dvec2 point) const;
};

}  // namespace scree
