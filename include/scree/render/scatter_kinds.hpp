#pragma once

#include <vector>

#include "scree/base/rect.hpp"
#include "scree/codegen/recipes.hpp"

namespace scree {

/// How a kind is drawn over one range of distances: as so many pieces, each a grid of quads.
struct ScatterShape {
  double mostPixels;  ///< it is used for an instance that is at most so many across
  Stage stage;
  Size grid{1};
  int pieces = 1;
  std::string caster = {};  ///< the fragment shader that draws its shadow, if it casts one

  bool isOneQuad() const { return grid == Size(1) && pieces == 1; }
};

/// Something that stands on the land, at most one to a node of a lattice that is anchored to the
/// world. Lengths are in world units.
struct ScatterKind {
  bool (*growsUnder)(const Shader& look);
  Stage rule;  ///< its first file defines placementAt()
  double spacing;
  double tallest;
  double widest;
  double reach;                      ///< in nodes: how far off a final vista draws it
  std::vector<ScatterShape> shapes;  ///< from the one for the furthest
  bool isGrown = false;              ///< its shapes read the PlantAtlas
  bool isStone = false;              ///< its shapes leave the shading to a later pass
  /// What a terrain export calls an instance of a form, from 0 to 255. Null if it lists none.
  std::string (*nameOf)(int form) = nullptr;
};

/// Every kind. The first is the trees.
const std::vector<ScatterKind>& scatterKinds();
constexpr size_t kBoulders = 2;  ///< their index in that

/// The triangles of so many separate grids, whose vertices are numbered row by row.
std::vector<uint16_t> gridIndices(Size grid, int pieces);

}  // namespace scree
