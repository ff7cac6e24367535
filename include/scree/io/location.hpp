#pragma once

#include <optional>

#include "scree/base/georeference.hpp"
#include "scree/base/globe.hpp"
#include "scree/base/rect.hpp"

namespace scree {

/// Where on the globe the middle of a grid of this size lies. None unless it has a CRS that PROJ
/// can work with.
std::optional<LatLon> locationOf(const Georeference& place, Size size);

}  // namespace scree
