#pragma once

#include "scree/base/elevation.hpp"
#include "scree/base/json.hpp"
#include "scree/base/system.hpp"

/// The formats behind readHeightmap(). Their errors give the reason alone, without the path.
namespace scree {

Elevation readExr(const Path& path);
Elevation readTiff(const Path& path, const Json& sidecar);

/// Throws unless a PNG is whole, and the checksum of every chunk is right. With `pixelsToo` it
/// unpacks the pixels, which have a checksum of their own.
void verifyPng(const Path& path, bool pixelsToo);

/// The cells hold 16-bit codes, `codeStep` apart: 257 for an 8-bit file.
void codesToMetres(Elevation& elevation, const Json& sidecar, double codeStep);

/// Throws unless a heightmap may have this size.
Size checkedHeightmapSize(int64_t width, int64_t height);

}  // namespace scree
