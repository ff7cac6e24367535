#pragma once

#include <memory>

#include <tiffio.h>

#include "scree/base/system.hpp"

namespace scree {

// GeoTIFF's tags, and GDAL's for a band's scale and its no-data value.
constexpr ttag_t kPixelScale = 33550;
constexpr ttag_t kTiePoint = 33922;
constexpr ttag_t kTransformation = 34264;
constexpr ttag_t kGeoKeys = 34735;
constexpr ttag_t kGeoNumbers = 34736;
constexpr ttag_t kGeoText = 34737;
constexpr ttag_t kMetadata = 42112;
constexpr ttag_t kNoData = 42113;

using TiffFile = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// With those tags declared. Null if it fails.
TiffFile openTiffFile(const Path& path, const char* mode);

}  // namespace scree
