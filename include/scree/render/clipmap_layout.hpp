#pragma once

#include <utility>

#include "scree/render/frame.hpp"
#include "scree/render/terrain_mesh.hpp"

namespace scree {

/// Which nodes the vista keeps around its camera: nested lattices, each twice as coarse as the one
/// before, over the wedge of ground that the picture can show.
struct ClipmapLayout {
  ClipmapLayout() = default;
  ClipmapLayout(const Scene& scene, const Frame& frame);

  /// The low and the high corner of the box round a wedge of radius 1, from the camera.
  std::pair<glm::dvec2, glm::dvec2> wedgeBox() const;
  /// The nodes, `spacing` apart, that lie in the wedge within `radius` world units of the camera.
  Rect wedge(double spacing, double radius) const;
  /// The nodes of a level that are lit, and those whose displaced ground that light depends on.
  Rect lit(int level) const;
  Rect displaced(int level) const;
  /// How many of those nodes lie beyond the wedge on every side, in a picture of any size.
  static int leastMargin();
  /// Room for those nodes and a rim, on any bearing. A level that the land ends in needs less than
  /// `side`.
  int sideOf(int level) const;

  MeshLayout mesh;           ///< it has the same levels
  int side = 0;              ///< of each level's textures
  int shadowNodes = 0;       ///< how far a level looks toward the sun, before it asks the next
  double shadingRadius = 0;  ///< how far from the camera a level is shaded from, in its nodes
  double diameter = 0;       ///< of the wedge, against its radius
  double fineness = 0;       ///< against that of a final picture through the usual lens
  /// Whether sharp crests are cut down by a few nodes, so that the skyline has no saw teeth. Under
  /// the coarse mesh of a thumbnail or a moving picture, that would round every summit.
  bool bluntsCrests = false;

private:
  glm::dvec2 middle_{0};
  double bearing_ = 0;    // radians
  double halfAngle_ = 0;  // of the wedge
};

}  // namespace scree
