#pragma once

#include <cmath>

#include "scree/render/frame.hpp"

namespace scree {

/// Which nodes the vista keeps around its camera: nested lattices, each twice as coarse as the one
/// before, over the wedge of ground that the picture can show. Level n has a spacing of 2^n.
struct ClipmapLayout {
  static constexpr int kPatchSide = 8;  ///< cells of the mesh

  ClipmapLayout() = default;
  ClipmapLayout(const Scene& scene, const Frame& frame);

  /// With a mesh that reaches only a share as far.
  ClipmapLayout coarser(double share) const;

  static double spacingOf(int level) { return std::exp2(level); }
  /// The nodes, `spacing` apart, that lie in the wedge within `radius` of the camera.
  Rect wedge(double spacing, double radius) const;
  /// The nodes of a level that are lit, and those whose ground that light depends on.
  Rect lit(int level) const;
  Rect dressed(int level) const;

  glm::dvec2 middle{0};
  glm::dvec2 anchor{0};  ///< whole units near the middle; shaders measure positions from it
  double clearance = 0;
  double far = 0;       ///< where the land has faded into the air
  int side = 0;         ///< of each level's textures
  int shadowReach = 0;  ///< nodes that a level looks toward the sun, before it asks the next
  int finest = 0;
  int coarsest = 0;
  // How far from the camera each of these is used, in its own nodes.
  double reach = 0;
  double meshReach = 0;
  double treeReach = 0;

private:
  Rect needed(int level) const;

  double bearing_ = 0;  // radians
  double halfAngle_ = 0;
};

}  // namespace scree
