#pragma once

#include <cmath>
#include <functional>
#include <optional>

#include "scree/gl/index_mesh.hpp"
#include "scree/render/projection.hpp"

/// The land as square patches of triangles that are finer near the camera, and that morph into the
/// next coarser ones before they meet them: Strugar's continuous distance-dependent level of
/// detail.
namespace scree {

constexpr int kPatchSide = 8;  ///< cells

/// The spacing of a level's nodes, in world units.
inline double spacingOfLevel(int level) {
  return std::exp2(level);
}

/// The levels of a view's mesh, and the ground that it covers.
struct MeshLayout {
  /// With a smaller radius, a patch could span a whole morph, and crack.
  static constexpr double kLeastRadius = 60;

  glm::dvec2 anchor{0};  ///< whole world units near the view; shaders measure positions from it
  int finest = 0;
  int coarsest = 0;
  double radius = 0;      ///< how far from the eye a level goes, in its own nodes
  double clearance = 0;   ///< the height of the eye above the ground, for choosing levels
  double far = 0;         ///< the distance at which the ground ends
  Rect roots;             ///< the patches of the coarsest level
  glm::dvec2 heights{0};  ///< that all the ground lies between

  /// With levels that go only a share as far.
  MeshLayout coarser(double share) const;
  /// Gives a pass what mesh/levels.glsl and mesh/patch.glsl need.
  void bind(Pass& pass) const;
};

/// The heights between which a patch of a level lies, however it morphs. None leaves it out.
using PatchHeights = std::function<std::optional<glm::dvec2>(glm::ivec2 patch, int level)>;

/// The patches that a projection may see, nearest first. Each is an instance for mesh/patch.glsl:
/// its south-west node, its layer, and its distance.
std::vector<glm::vec4> visiblePatches(const MeshLayout& layout, const Projection& projection,
                                      const PatchHeights& heightsOf);

/// A grid as wide as a patch, and `rows` cells high.
IndexMesh patchGrid(int rows);

}  // namespace scree
