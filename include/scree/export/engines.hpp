#pragma once

#include <string>

#include "scree/base/json.hpp"
#include "scree/export/terrain_plan.hpp"

/// What each game engine expects of a terrain.
namespace scree {

/// What is wrong with a size for an engine, if anything.
std::string sizeAdvice(Engine engine, Size size);

/// The numbers to type into the engine, under the names that it gives them. Needs the plan's range.
Json engineSettings(const TerrainPlan& plan);

/// The ground's size and those numbers, for a person.
std::string importAdvice(const TerrainPlan& plan);

}  // namespace scree
