#pragma once

#include "scree/cli/commands.hpp"

/// Warnings of flags that are valid, but change nothing in what the command writes.
namespace scree {

Warnings ignoredByRender(const PictureRequest& request);
Warnings ignoredByExport(const SceneOptions& options, Scene scene, const TerrainPlan& plan);

}  // namespace scree
