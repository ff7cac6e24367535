#pragma once

#include "scree/base/elevation.hpp"
#include "scree/base/json.hpp"
#include "scree/base/system.hpp"

namespace scree {

/// Whether the extension is one of a heightmap's.
bool mayBeHeightmap(const Path& path);

/// Reads a PNG, JPEG, EXR, TIFF, or 16-bit RAW. Its sidecar, unless that is null, gives its scale.
Elevation readElevation(const Path& path, const Json& sidecar);

}  // namespace scree
