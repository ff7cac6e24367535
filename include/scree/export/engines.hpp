#pragma once

#include <string>

#include "scree/base/json.hpp"
#include "scree/export/terrain_plan.hpp"

/// What each game engine expects of a terrain.
namespace scree {

/// For a size or a spacing that the engine does not take, each with the nearest that it does.
void addEngineWarnings(const TerrainPlan& plan, Warnings& warnings);

/// The numbers to type into the engine, under the names that it gives them. Needs the plan's range.
Json engineSettings(const TerrainPlan& plan);

/// The ground's size and those numbers, for a person.
std::string importAdvice(const TerrainPlan& plan);

}  // namespace scree
