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
constexpr int kUsualSide = 1088;
constexpr double kUsualFov = 42;    // degrees
constexpr int kLargestSide = 1792;  // the levels then take 1.3 GB
constexpr int kFewestShadowNodes = 7;
constexpr int kMostShadowNodes = 24;

/// The nodes that a level holds beyond its wedge. One half is all that the finer level asks of this
/// one, and the other is what casts shadows on that.
int marginFor(int shadowNodes) {
  return (shadowNodes + 3) + (shadowNodes + 2);
}

/// Windows hold whole patches, and so most frames of a flight bake few levels.
Rect inWholePatches(const Rect& nodes) {
  const Size patch(kPatchSide);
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
  middle_ = motion.middle;
  bearing_ = glm::radians(motion.bearing);
  // The faces of a panorama share one bake of all the land around, so they meet without a seam.
  halfAngle_ = frame.face ? kHalfTurn : halfAngleOf(vistaCamera(scene, 0), frame.image);

  // A final picture has the same levels at any usual size, so that its skyline, its shadows and its
  // snow lie in the same places. A longer lens has finer ones.
  double rows = std::min(frame.bakedRows, kUsualSide);
  if (frame.quality == Quality::Final)
    rows = std::max(std::min(3.03 * frame.bakedRows, double{kUsualSide}), 0.75 * frame.bakedRows);
  if (!frame.face) rows *= std::max(kUsualFov / scene.number("fov"), 1.0);
  rows *= frame.perspectiveCacheShare();
  fineness = rows / kUsualSide;
  bluntsCrests = frame.quality == Quality::Final && fineness >= 1;
  if (scene.terrain().watered()) rows *= 7.0 / 8;  // inland water takes more memory for each node
  side = std::clamp(static_cast<int>(rows), kSmallestSide,
                    std::min(kLargestSide, maxTextureSide() - 16));
  side -= side % kPatchSide;
  shadowNodes = std::clamp(side / 48, kFewestShadowNodes, kMostShadowNodes);
  const int margin = marginFor(shadowNodes) + kPatchSide + 3;  // what displaced() adds to a wedge
  diameter = halfAngle_ > kHalfTurn / 2 ? 2 : std::max(1.0, 2 * std::sin(halfAngle_));
  shadingRadius = (side - 2 * margin - 2) / diameter;

  mesh.anchor = glm::round(middle_);
  mesh.clearance = clearanceOf(scene);
  mesh.far = furthestOf(scene);
  // The levels depend on the least radius alone, so that a change of quality bakes nothing.
  const double drawnShare =
      static_cast<double>(frame.drawn.value_or(frame.image).y) / frame.image.y;
  const double leastRadius = std::max(MeshLayout::kLeastRadius, drawnShare * side / 8);
  mesh.radius = std::max(leastRadius, frame.budget().vistaMeshShare * shadingRadius);
  // Little ground is seen nearer than this. The roughest draft also gives up the foreground's
  // levels, which cost a third of a bake.
  constexpr double kNearestInRoughDraft = 0.5;  // world units
  const bool rough = frame.quality == Quality::Draft && !frame.drawn && side == kSmallestSide;
  const double nearest = std::max(3 * mesh.clearance, rough ? kNearestInRoughDraft : 0);
  mesh.finest =
      std::max(kFinestLevel, static_cast<int>(std::ceil(std::log2(nearest / shadingRadius))));
  mesh.coarsest = static_cast<int>(std::ceil(std::log2(mesh.far / leastRadius)));
  mesh.roots = wedge(kPatchSide * spacingOfLevel(mesh.coarsest), mesh.far);
}

std::pair<glm::dvec2, glm::dvec2> ClipmapLayout::wedgeBox() const {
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
  return {low, high};
}

Rect ClipmapLayout::wedge(double spacing, double radius) const {
  const auto [low, high] = wedgeBox();
  return Rect::around((middle_ + radius * low) / spacing, (middle_ + radius * high) / spacing);
}

int ClipmapLayout::sideOf(int level) const {
  const double unused = diameter * (shadingRadius - mesh.far / spacingOfLevel(level));
  return side - static_cast<int>(std::max(unused, 0.0));
}

Rect ClipmapLayout::lit(int level) const {
  return displaced(level).grown(-shadowNodes - 2);
}

Rect ClipmapLayout::displaced(int level) const {
  const double spacing = spacingOfLevel(level);
  const Rect shaded = wedge(spacing, std::min(shadingRadius * spacing, mesh.far));
  return inWholePatches(shaded.grown(marginFor(shadowNodes)));
}

int ClipmapLayout::leastMargin() {
  return marginFor(kFewestShadowNodes);
}

}  // namespace scree
