#pragma once

#include "scree/core/heightmap.hpp"
#include "scree/core/system.hpp"

/// The formats behind readHeightmap(). Their errors give the reason alone, without the path.
namespace scree {

Elevation readExr(const Path& path);
Elevation readTiff(const Path& path);

/// Throws unless a heightmap may have this size.
Size checkedHeightmapSize(int64_t width, int64_t height);

}  // namespace scree
