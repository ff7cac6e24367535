#pragma once

#include <string>

#include <glm/mat3x3.hpp>

#include "scree/base/json.hpp"
#include "scree/export/terrain_plan.hpp"

/// What each game engine expects of a terrain.
namespace scree {

/// For a size or a spacing that the engine does not take, each with the nearest that it does.
void addEngineWarnings(const TerrainPlan& plan, Warnings& warnings);

/// The numbers to type into the engine, under the names that it gives them. Needs the plan's range.
Json engineSettings(const TerrainPlan& plan);

/// The axes in which an engine has the terrain, once it is imported as the manual says.
struct EngineSpace {
  glm::dmat3 axes{1};    ///< from east, north and up
  glm::dvec2 origin{0};  ///< metres east and north of the south-west sample
  double perMetre = 1;

  /// `metres` are east and north of the south-west sample, and up.
  glm::dvec3 pointAt(glm::dvec3 metres) const;
  /// An anticlockwise turn, seen from above, as the engine's angle about its upward axis.
  double degreesOf(double turns) const;
};

EngineSpace engineSpace(const TerrainPlan& plan);

/// The ground's size and those numbers, for a person.
std::string importAdvice(const TerrainPlan& plan);

}  // namespace scree
