#include "scree/io/heightmap_file.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <memory>

#include <stb_image.h>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

glm::dvec2 pairIn(const Json& sidecar, const char* key, glm::dvec2 otherwise) {
  const Json& pair = member(sidecar, key);
  if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
    return otherwise;
  return glm::clamp(glm::dvec2(pair[0].get<double>(), pair[1].get<double>()), -limits::kNumber,
                    limits::kNumber);
}

Elevation readPicture(const Path& path, const Json& sidecar) {
  const std::string file = readFile(path, limits::kHeightmapBytes);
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
  if (!jpeg) verifyPng(path, true);
  const std::unique_ptr<uint16_t, void (*)(void*)> codes(
      stbi_load_16_from_memory(bytes, length, &size.x, &size.y, &channels, 0), stbi_image_free);
  if (!codes) throw Error("it is damaged or cut short");

  Elevation elevation{"", Raster<float>(size)};
  size_t coloured = 0;
  for (size_t i = 0; i < elevation.metres.cells.size(); ++i) {
    const uint16_t* pixel = codes.get() + i * channels;
    const bool clear = channels % 2 == 0 && pixel[channels - 1] == 0;
    constexpr int kGreyEnough = 8 * 257;  // JPEG leaves a little colour in grey
    if (channels > 2 && !clear &&
        std::max(std::abs(pixel[0] - pixel[1]), std::abs(pixel[2] - pixel[1])) > kGreyEnough)
      ++coloured;
    elevation.metres.cells[i] = clear ? NAN : static_cast<float>(pixel[0]);
  }
  if (coloured > elevation.metres.cells.size() / 50)
    throw Error("it is a colour picture, and a heightmap is grey");
  flipRows(elevation.metres.cells, size.x);
  codesToMetres(elevation, sidecar, stbi_is_16_bit_from_memory(bytes, length) != 0 ? 1 : 257);
  return elevation;
}

Elevation readRaw(const Path& path, const Json& sidecar) {
  const size_t length = checkedFileSize(path, limits::kHeightmapBytes);
  glm::dvec2 sides(std::round(std::sqrt(static_cast<double>(length) / 2)));
  for (const std::string& word :
       split(replaceAll(replaceAll(lowerCase(path.stem().string()), "_", " "), "-", " "), ' ')) {
    const std::vector<std::string> named = split(word, 'x');
    if (named.size() == 2 && parseNumber(named[0]) && parseNumber(named[1]))
      sides = {*parseNumber(named[0]), *parseNumber(named[1])};
  }
  sides = pairIn(sidecar, "size", sides);
  if (2 * sides.x * sides.y != static_cast<double>(length)) {
    throw Error(
        "its {} bytes are not {} x {} 16-bit samples; it is cut short, or it is not square "
        "and needs its size in its name, as in land-1024x512.r16",
        length, sides.x, sides.y);
  }
  Elevation elevation{
      "", Raster<float>(checkedHeightmapSize(std::llround(sides.x), std::llround(sides.y)))};
  const std::string file = readFile(path, length);
  for (size_t i = 0; i + 1 < file.size(); i += 2) {
    elevation.metres.cells[i / 2] =
        static_cast<float>(static_cast<uint8_t>(file[i]) | static_cast<uint8_t>(file[i + 1]) << 8);
  }
  if (member(sidecar, "rows") != "south first")
    flipRows(elevation.metres.cells, elevation.metres.size.x);
  codesToMetres(elevation, sidecar, 1);
  return elevation;
}

Elevation readAnyFormat(const Path& path, const Json& sidecar) {
  if (extensionOf(path) == ".r16" || extensionOf(path) == ".raw") return readRaw(path, sidecar);
  std::string start(4, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == "\x89PNG" || start.starts_with("\xFF\xD8")) return readPicture(path, sidecar);
  if (start == "v/1\x01") return readExr(path);
  if (start.starts_with("II") || start.starts_with("MM")) return readTiff(path, sidecar);
  throw Error("it is not a PNG, JPEG, EXR, TIFF or r16 file");
}

}  // namespace

void codesToMetres(Elevation& elevation, const Json& sidecar, double codeStep) {
  elevation.codeRange = pairIn(sidecar, "rangeMetres", {0, 1000});
  const double perCode = (elevation.codeRange.y - elevation.codeRange.x) / 65535;
  elevation.step = std::abs(perCode) * codeStep;
  for (float& cell : elevation.metres.cells)
    cell = static_cast<float>(elevation.codeRange.x + perCode * cell);
}

Size checkedHeightmapSize(int64_t width, int64_t height) {
  if (std::min(width, height) < 2 || std::max(width, height) > limits::kHeightmapSide) {
    throw Error("it is {} x {}, and the limit is 2 to {} a side", width, height,
                limits::kHeightmapSide);
  }
  return {width, height};
}

bool mayBeHeightmap(const Path& path) {
  constexpr std::array kExtensions = {".png", ".jpg",  ".jpeg", ".exr",
                                      ".tif", ".tiff", ".r16",  ".raw"};
  return std::ranges::count(kExtensions, extensionOf(path)) > 0;
}

Elevation readElevation(const Path& path, const Json& sidecar) {
  checkedFileSize(path, limits::kHeightmapBytes);

  Elevation elevation;
  try {
    elevation = readAnyFormat(path, sidecar);
  } catch (const Error& error) {
    throw Error("{} cannot be a heightmap: {}", path.string(), error.what());
  }
  elevation.name = path.filename().string();
  if (pairIn(sidecar, "size", {0, 0}) == glm::dvec2(elevation.metres.size)) {
    elevation.cell = pairIn(sidecar, "cellMetres", elevation.cell);
  }
  return elevation;
}

}  // namespace scree
