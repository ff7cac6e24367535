#pragma once

#include <vector>

#include "scree/codegen/recipes.hpp"

namespace scree {

/// How a kind is drawn over one range of distances.
struct ScatterShape {
  double mostPixels;  ///< it is used for an instance that is at most so many across
  Stage stage;
  std::vector<uint32_t> corners;  ///< the triangles of one instance, as its vertices 0 to 3
};

/// Something that stands on the land, at most one to a node of a lattice that is anchored to the
/// world. Lengths are in world units.
struct ScatterKind {
  bool (*growsUnder)(const Shader& look);
  std::string rule;  ///< the file under shaders/engine that defines placementAt()
  double spacing;
  double tallest;
  double widest;
  std::vector<ScatterShape> shapes;  ///< from the one for the furthest
};

/// Every kind. The first is the trees, whose crowns also cast shadows in the vista.
const std::vector<ScatterKind>& scatterKinds();

}  // namespace scree
