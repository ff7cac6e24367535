#pragma once

#include <vector>

#include "scree/base/error.hpp"
#include "scree/request/terrain_request.hpp"

namespace scree {

/// One kind of file that an export writes for each tile.
struct Product {
  Map map = Map::Height;
  std::string suffix;  ///< after the stem that was asked for
  std::string extension;
  std::optional<int> layer = {};  ///< just this channel of the map

  std::string name() const;
  bool isMesh() const { return extension == ".glb"; }
  bool isRaw() const { return extension == ".r16" || extension == ".raw"; }
  bool isSixteenBit() const { return map == Map::Height && (isRaw() || extension == ".png"); }
};

/// NAME_x0_y0.EXT, for the name that all the tiles share.
Path tileFile(Path shared, glm::ivec2 index);

/// The request with everything decided. Samples sit on vertices: the first and the last lie on
/// the ground's edges.
struct TerrainPlan : TerrainRequest {
  /// Throws a UsageError if the request makes no sense.
  TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings);

  std::vector<Product> products;  ///< any heights come first
  Size tileSize{0};
  bool butts = false;    ///< neighbouring tiles share no row
  glm::dvec2 center{0};  ///< of all the tiles, in world units
  glm::dvec2 origin{0};  ///< the south-west sample, in world units
  glm::dvec2 step{0};
  double metres = 1;  ///< per world unit
  int seed = 0;

  // The export finds these.
  double zero = 0;                 ///< the height that is written as 0, in the scene's metres
  std::optional<double> seaLevel;  ///< as it is written

  /// Between the first and the last sample of all the tiles.
  Size cells() const { return (tileSize - (butts ? 0 : 1)) * tiles - (butts ? 1 : 0); }
  glm::dvec2 cellMetres() const { return step * metres; }
  glm::dvec2 tileMetres() const { return cellMetres() * glm::dvec2(tileSize - 1); }
  bool southFirst(const Product& product) const {
    return engine == Engine::Unity && product.isSixteenBit();
  }
  bool greenDown() const { return engine == Engine::Unreal; }

  /// The tiles to make.
  std::vector<glm::ivec2> wanted() const;
  /// The cells of those tiles. The cell between two tiles that butt is the western or southern
  /// one's.
  Rect wantedCells() const;
  Rect nodesOf(glm::ivec2 index) const;
  /// With no index, the name that its tiles share.
  Path fileOf(const Product& product, std::optional<glm::ivec2> index = {}) const;
  Path scatterFile() const;

private:
  void chooseProducts();
  void placeSamples(const Scene& scene);
  void checkScatter() const;
};

}  // namespace scree
