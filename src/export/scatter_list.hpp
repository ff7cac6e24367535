#pragma once

#include "scree/base/files.hpp"
#include "scree/export/terrain_plan.hpp"
#include "scree/render/map_sampler.hpp"

namespace scree {

/// Writes a CSV of the trees and boulders on the plan's ground, as the vista places them. Each
/// stands on the heights that the sampler gives. Returns how many there are in `count`.
Work writeScatterList(Gpu& gpu, Scene scene, const TerrainPlan& plan, MapSampler& sampler,
                      const PendingFile& file, int64_t& count);

}  // namespace scree
