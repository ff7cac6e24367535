#pragma once

#include "scree/core/heightmap.hpp"
#include "scree/core/system.hpp"

namespace scree {

/// Whether the extension is one of a heightmap's.
bool mayBeHeightmap(const Path& path);

/// Reads a PNG, JPEG, EXR, TIFF, or 16-bit RAW. The JSON that `scree export` saved beside it, if
/// there is one, gives its scale.
Shared<Heightmap> readHeightmap(const Path& path);

}  // namespace scree
