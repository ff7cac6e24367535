#pragma once

#include <vector>

#include "scree/base/raster.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/render/sea.hpp"

namespace scree {

/// What a line of sight meets over one point of the map.
struct Cover {
  float height = 0;  ///< of the ground, or of the water over it, in world units
  float wet = 0;     ///< 1 on water
  float trees = 0;   ///< the chance that a tree stands on a node of the forest's lattice
};

/// A square of the land, read back so that the processor can look across it.
struct SurveyGrid {
  glm::dvec2 middle{0};
  double radius = 0;  ///< half its side, in world units
  int cells = 0;      ///< along a side
  std::vector<Cover> nodes = {};

  double spacing() const { return 2 * radius / cells; }
  bool holds(glm::dvec2 place) const;
  /// Interpolated. Past the edge it is the edge's.
  Cover at(glm::dvec2 place) const;
};

/// The land around a place: finely where a camera may stand, and coarsely to the horizon.
class Survey {
public:
  /// Throws if the scene has no terrain.
  Survey(Gpu& gpu, const Scene& scene);

  /// Bakes the land. Call it before anything else.
  Work measure();
  /// Bakes a grid whose place and size are set.
  Work fill(SurveyGrid& grid);

  glm::dvec2 middle() const { return near_.middle; }
  /// How far from the middle a camera may stand. It suits the land's relief.
  double reach() const { return reach_; }
  double spacing() const { return near_.spacing(); }
  /// How far a line of sight is followed.
  double range() const { return far_.radius; }
  /// Of the low ground and of the summits, in world units.
  glm::dvec2 heights() const { return heights_; }

  Cover at(glm::dvec2 place) const { return (near_.holds(place) ? near_ : far_).at(place); }
  /// False past the edge of a heightmap that no sea surrounds.
  bool hasLandAt(glm::dvec2 place) const;

private:
  bool isFeaturelessWithin(double radius) const;

  MapSampler sampler_;
  glm::dvec2 landEnds_;
  glm::dvec2 heights_{0};
  double reach_;
  SurveyGrid near_;
  SurveyGrid far_;
};

}  // namespace scree
