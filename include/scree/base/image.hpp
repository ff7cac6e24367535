#pragma once

#include <string>

#include <glm/gtc/type_precision.hpp>

#include "scree/base/raster.hpp"
#include "scree/base/shared.hpp"

namespace scree {

/// Red, green, blue and alpha from 0 to 65535.
using Texels = Raster<glm::u16vec4>;

/// A picture's file, kept as it came so that a scene can hold it.
struct Image {
  std::string bytes;
  bool deep = false;  ///< has 16 bits a channel
  size_t hash = 0;

  /// Turned as its orientation tag asks.
  Texels decode() const;
};

/// Throws, with `name`, unless the bytes are a whole picture within the limits.
Shared<Image> makeImage(std::string bytes, std::string_view name);

/// Whether a file is a picture with red, green and blue, be they all equal.
bool hasColourChannels(std::string_view file);

/// The orientation tag of a JPEG, from 1 to 8; 1 for any other file.
int orientationOf(std::string_view file);

/// From rows as a file stores them to rows from the bottom, by the orientation that TIFF and Exif
/// share.
template <class Cell>
Raster<Cell> upright(Raster<Cell> stored, int orientation = 1) {
  if (orientation < 1 || orientation > 8) orientation = 1;
  if (orientation > 4) {
    Raster<Cell> transposed({stored.size.y, stored.size.x});
    for (int y = 0; y < stored.size.y; ++y) {
      for (int x = 0; x < stored.size.x; ++x) transposed[{y, x}] = stored[{x, y}];
    }
    stored = std::move(transposed);
  }
  // The first cell is now in the north-west, north-east, south-east or south-west.
  const int corner = (orientation - 1) % 4;
  if (corner == 1 || corner == 2) std::ranges::reverse(stored.cells);
  if (corner == 0 || corner == 2) flipRows(stored.cells, stored.size.x);
  return stored;
}

}  // namespace scree
