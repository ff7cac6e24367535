#include <cmath>
#include <memory>

#include <stb_image.h>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/image.hpp"
#include "scree/base/limits.hpp"

namespace scree {

Elevation readPicture(const HeightmapFile& given) {
  const std::string file = readFile(given.path, limits::kHeightmapBytes);
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto length = static_cast<int>(file.size());
  Size size(0);
  int channels = 0;
  if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels) == 0) {
    throw Error("it is damaged, cut short or far too large");
  }
  checkedHeightmapSize(size.x, size.y);
  // stb would fill the rest of a short JPEG with grey. A whole one has an end mark after its last
  // scan.
  const bool jpeg = file.starts_with("\xFF\xD8");
  if (jpeg && file.find("\xFF\xD9", file.rfind("\xFF\xDA")) == std::string::npos)
    throw Error("it is cut short");
  if (!jpeg) verifyPng(given.path, true);
  const std::unique_ptr<uint16_t, void (*)(void*)> codes(
      stbi_load_16_from_memory(bytes, length, &size.x, &size.y, &channels, 0), stbi_image_free);
  if (!codes) throw Error("it is damaged or cut short");

  constexpr int kGreyEnough = 8 * 257;  // JPEG leaves a little colour in grey
  ColourDecoder decode(given.hints, 65535, kGreyEnough);
  Raster<float> stored(size);
  const int next = channels > 2 ? 1 : 0;
  for (size_t i = 0; i < stored.cells.size(); ++i) {
    const uint16_t* pixel = codes.get() + i * channels;
    const bool clear = channels % 2 == 0 && pixel[channels - 1] == 0;
    stored.cells[i] = clear ? NAN : decode({pixel[0], pixel[next], pixel[next + next]});
  }
  decode.finish();
  Elevation elevation{"", upright(std::move(stored), orientationOf(file))};
  if (decode.encoded()) {
    clearUndeclaredVoids(elevation.metres, given);
  } else {
    codesToMetres(elevation, given, stbi_is_16_bit_from_memory(bytes, length) != 0 ? 1 : 257);
  }
  return elevation;
}

}  // namespace scree
