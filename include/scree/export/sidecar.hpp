#pragma once

#include <string>

#include "scree/base/json.hpp"
#include "scree/export/terrain_plan.hpp"

/// The JSON that is saved beside a terrain export.
namespace scree {

/// STEM.json or, if that is about something else, STEM.EXT.json.
Path sidecarFile(const TerrainPlan& plan);

/// Needs the plan's range.
std::string printSidecar(const TerrainPlan& plan);

/// What Unreal reads from a JSON of the same name as a raw file.
Json rawDescription(const TerrainPlan& plan);

/// The sidecar of an exported file or tile; null for any other file.
Json sidecarOf(const Path& file);

}  // namespace scree
