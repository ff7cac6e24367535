#pragma once

#include <string>

#include "scree/base/json.hpp"
#include "scree/export/terrain_plan.hpp"

/// The JSON that is saved beside a terrain export.
namespace scree {

/// STEM.json or, if that is about something else, STEM.EXT.json, or else STEM.EXT.scree.json.
Path sidecarFile(const TerrainPlan& plan);

/// Needs the plan's range.
Json sidecarFor(const TerrainPlan& plan);

/// The same, for an export that replaces files. An earlier export under that name may have made
/// others, such as more tiles. Those stay, with a warning, and their sidecar goes under "earlier".
Json replacingSidecar(const TerrainPlan& plan, Warnings& warnings);

/// What Unreal reads from a JSON of the same name as a raw file.
Json rawDescription(const TerrainPlan& plan);

/// The sidecar of an exported file or tile; null for any other file.
Json sidecarOf(const Path& file);

}  // namespace scree
