#include "scree/render/clipmap_layout.hpp"

#include <algorithm>
#include <numbers>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kHalfTurn = std::numbers::pi;
constexpr int kFinestLevel = -12;  // a quarter of a metre; floats hold no finer land
constexpr int kSmallestSide = 208;
constexpr int kLargestSide = 1792;      // 1.3 GB
constexpr double kLeastMeshReach = 60;  // or a patch could span a whole morph, and crack

/// Windows hold whole patches, and so most frames of a flight bake few levels.
Rect inWholePatches(const Rect& nodes) {
  const Size patch(ClipmapLayout::kPatchSide);
  return {roundedDown(nodes.low, patch), -roundedDown(-nodes.high, patch)};
}

/// Half the angle that the picture spans on the compass.
double halfAngleOf(const Camera& camera, Size image) {
  const double field = glm::length(camera.up);
  const double ahead =
      glm::length(glm::dvec2(camera.forward)) - 0.5 * field * std::abs(camera.forward.z);
  return ahead > 0 ? std::atan2(0.5 * field * image.x / image.y, ahead) : kHalfTurn;
}

}  // namespace

ClipmapLayout::ClipmapLayout(const Scene& scene, const Frame& frame) {
  const Motion motion = motionOf(scene);
  middle = motion.middle;
  anchor = glm::round(middle);
  clearance = clearanceOf(scene);
  far = furthestOf(scene);
  bearing_ = glm::radians(motion.bearing);
  halfAngle_ = halfAngleOf(vistaCamera(scene, 0), frame.image);

  // Inland water takes more memory for each node.
  const int rows = scene.terrain().watered() ? frame.bakedRows() * 7 / 8 : frame.bakedRows();
  side = std::clamp(rows, kSmallestSide, std::min(kLargestSide, maxTextureSide() - 16));
  side -= side % kPatchSide;
  shadowReach = std::clamp(side / 48, 7, 24);
  const int margin = 2 * shadowReach + kPatchSide + 8;  // what dressed() adds to a wedge
  const double diameter = halfAngle_ > kHalfTurn / 2 ? 2 : std::max(1.0, 2 * std::sin(halfAngle_));
  reach = (side - 2 * margin - 2) / diameter;
  const double quickMeshReach = std::max(kLeastMeshReach, side / 8.0);
  meshReach = isFinal(frame) ? std::max(quickMeshReach, 0.6 * reach) : quickMeshReach;
  treeReach = isFinal(frame) ? reach : std::min(reach, std::max(0.33 * reach, 110.0));

  // Little ground is seen nearer than three clearances.
  finest = std::max(kFinestLevel, static_cast<int>(std::ceil(std::log2(3 * clearance / reach))));
  coarsest = static_cast<int>(std::ceil(std::log2(far / quickMeshReach)));
}

ClipmapLayout ClipmapLayout::coarser(double share) const {
  ClipmapLayout result = *this;
  result.meshReach = std::max(kLeastMeshReach, share * meshReach);
  return result;
}

Rect ClipmapLayout::wedge(double spacing, double radius) const {
  glm::dvec2 low(0);
  glm::dvec2 high(0);
  // Its bounds lie at its apex, its two corners, or a point of the compass on its arc.
  for (const double angle : {bearing_ - halfAngle_, bearing_ + halfAngle_, 0.0, kHalfTurn / 2,
                             kHalfTurn, -kHalfTurn / 2}) {
    if (std::abs(std::remainder(angle - bearing_, 2 * kHalfTurn)) > halfAngle_ + 1e-6) continue;
    const glm::dvec2 way(std::sin(angle), std::cos(angle));
    low = glm::min(low, way);
    high = glm::max(high, way);
  }
  return Rect::around((middle + radius * low) / spacing, (middle + radius * high) / spacing);
}

Rect ClipmapLayout::needed(int level) const {
  const double spacing = spacingOf(level);
  // The margin holds all that the finer level asks of this one.
  return wedge(spacing, std::min(reach * spacing, far)).grown(shadowReach + 3);
}

Rect ClipmapLayout::lit(int level) const {
  return dressed(level).grown(-shadowReach - 2);
}

Rect ClipmapLayout::dressed(int level) const {
  return inWholePatches(needed(level).grown(shadowReach + 2));
}

}  // namespace scree
