#pragma once

#include <vector>

#include "scree/base/error.hpp"
#include "scree/scene/terrain_request.hpp"

namespace scree {

/// The request with everything decided. Samples sit on vertices: the first and the last lie on
/// the ground's edges, and neighbouring tiles share a row.
struct TerrainPlan : TerrainRequest {
  /// Throws a UsageError if the request makes no sense.
  TerrainPlan(const Scene& scene, const TerrainRequest& request, Warnings& warnings);

  Size tileSize{0};
  glm::dvec2 origin{0};  ///< the south-west sample, in world units
  glm::dvec2 step{0};
  double metres = 1;  ///< per world unit

  std::optional<double> seaLevel;  ///< in metres; the export finds it

  bool isMesh() const;
  bool isSixteenBit() const;
  bool southFirst() const;
  bool greenDown() const { return engine == Engine::Unreal; }

  /// The tiles to make.
  std::vector<glm::ivec2> wanted() const;
  Rect nodesOf(glm::ivec2 index) const;
  Path fileOf(glm::ivec2 index) const;
};

}  // namespace scree
