#pragma once

#include <array>

#include "scree/base/rect.hpp"

/// The layouts of the tables that both the renderer and the page bake. The page gets them as JSON.
namespace scree::tables {

constexpr Size kSky(64, 96);
constexpr int kWeatherSide = 512;
constexpr int kWeatherLevels = 7;
constexpr int kBillowsSide = 64;
constexpr int kEnvironmentTexels = 8;  ///< room for them; engine/sky/environment.glsl uses fewer

/// In the order in which they are baked. engine/rivers/table.frag has a function for each.
constexpr std::array kRiverTables = {"node", "link", "channel", "nearest", "nearby"};
constexpr int kRiverOrders = 3;
constexpr int kRiverRatio = 3;  ///< of one order's cells to the next's, and to its nearest links'
/// How far from a site its tables are read, in the largest order's cells: the widest meander, and
/// from a lake's shore to its middle.
constexpr double kRiverReach = 0.3 + 0.45;
constexpr double kRiversHiddenAt =
    0.37;  ///< the spacing, in its cells, past which an order is not read

}  // namespace scree::tables
