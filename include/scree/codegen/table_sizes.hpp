#pragma once

#include "scree/base/rect.hpp"

/// The layouts of the tables that both the renderer and the page bake. The page gets them as JSON.
namespace scree::tables {

constexpr Size kSky(64, 96);
constexpr int kWeatherSide = 512;
constexpr int kWeatherLevels = 7;
constexpr int kBillowsSide = 64;
constexpr int kEnvironmentTexels = 8;  ///< room for them; engine/sky/environment.glsl uses fewer

constexpr int kRiverOrders = 3;
constexpr int kRiverRatio = 3;  ///< of one order's cells to the next's, and to its nearest links'
constexpr double kWidestMeander = 0.3;  ///< in the largest order's cells
constexpr double kRiversHiddenAt =
    0.37;  ///< the spacing, in its cells, past which an order is not read

}  // namespace scree::tables
