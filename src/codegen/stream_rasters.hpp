#pragma once

#include "scree/codegen/land_rasters.hpp"

namespace scree {

/// A heightmap's drainage under the controls of a filter of rivers, as engine/rivers/real.glsl
/// reads it.
std::vector<LandRaster> streamRasters(const Heightmap& map, const Layer& rivers);

}  // namespace scree
