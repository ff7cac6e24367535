#include "scree/io/heightmap_file.hpp"

#include <array>
#include <cmath>
#include <fstream>

#include <glm/geometric.hpp>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

Elevation readAnyFormat(const HeightmapFile& file) {
  const std::string extension = extensionOf(file.path);
  if (extension == ".r16" || extension == ".raw" || extension == ".r32") return readRaw(file);
  if (extension == ".hgt") return readHgt(file);
  if (extension == ".asc") return readAsciiGrid(file);
  std::string start(4, ' ');
  std::ifstream(file.path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == "\x89PNG" || start.starts_with("\xFF\xD8")) return readPicture(file);
  if (start == "v/1\x01") return readExr(file);
  if (start.starts_with("II") || start.starts_with("MM")) return readTiff(file);
  throw Error("it is not a PNG, JPEG, EXR, TIFF or r16 file");
}

/// A grid in degrees that does not say so would be thousands of times higher than it is wide.
void checkProportions(const Elevation& elevation) {
  constexpr double kSteepest = 20;
  constexpr double kWidestDegrees = 0.1;
  if (elevation.cell.y == 0 || elevation.cell.y > kWidestDegrees) return;
  float low = HUGE_VALF;
  float high = -HUGE_VALF;
  for (const float cell : elevation.metres.cells) {
    low = std::fmin(low, cell);
    high = std::fmax(high, cell);
  }
  if (high - low > kSteepest * elevation.cell.y * elevation.metres.size.y) {
    throw Error("its cells are {:.3g} wide, which may be degrees; give their metres with --cell",
                elevation.cell.x);
  }
}

}  // namespace

const std::vector<std::string>& encodingNames() {
  static const std::vector<std::string> kNames = {"terrarium", "mapbox", "u16",
                                                  "u16be",     "u8",     "f32"};
  return kNames;
}

glm::dvec2 HeightmapFile::pair(const char* key, glm::dvec2 otherwise) const {
  const Json& both = member(sidecar, key);
  if (!both.is_array() || both.size() != 2 || !both[0].is_number() || !both[1].is_number())
    return otherwise;
  return glm::clamp(glm::dvec2(both[0].get<double>(), both[1].get<double>()), -limits::kNumber,
                    limits::kNumber);
}

std::optional<Path> HeightmapFile::companion(std::initializer_list<const char*> extensions) const {
  for (std::string extension : extensions) {
    for (int pass = 0; pass < 2; ++pass) {
      if (const Path other = Path(path).replace_extension(extension);
          std::filesystem::is_regular_file(other))
        return other;
      for (char& letter : extension) letter = static_cast<char>(std::toupper(letter));
    }
  }
  return std::nullopt;
}

ColourDecoder::ColourDecoder(const HeightmapHints& hints, float white, float tolerance)
    : encoding_(hints.encoding), white_(white), tolerance_(tolerance) {
  if (encoding_ > Encoding::Mapbox)
    throw Error("it is no raw file, so --encoding takes terrarium or mapbox");
}

float ColourDecoder::operator()(glm::vec3 colour) {
  if (encoding_) {
    const double code = glm::dot(glm::round(glm::dvec3(colour * (255 / white_))), {65536, 256, 1});
    return static_cast<float>(encoding_ == Encoding::Terrarium ? code / 256 - 32768
                                                               : code / 10 - 10000);
  }
  ++seen_;
  coloured_ +=
      std::max(std::abs(colour.x - colour.y), std::abs(colour.z - colour.y)) > tolerance_ ? 1 : 0;
  return colour.x;
}

void ColourDecoder::finish() const {
  if (coloured_ > seen_ / 50) {
    throw Error(
        "it is a colour picture, and a heightmap is grey; if its colours hold heights, add "
        "--encoding terrarium or --encoding mapbox");
  }
}

void codesToMetres(Elevation& elevation, const HeightmapFile& file, double codeStep) {
  const auto& unit = file.hints.heightUnit;
  elevation.codeRange =
      unit ? glm::dvec2(0, *unit * 65535 / codeStep) : file.pair("rangeMetres", {0, 1000});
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
  constexpr std::array kExtensions = {".png", ".jpg", ".jpeg", ".exr", ".tif", ".tiff",
                                      ".r16", ".raw", ".r32",  ".hgt", ".asc"};
  return std::ranges::count(kExtensions, extensionOf(path)) > 0;
}

Elevation readElevation(const Path& path, const Json& sidecar, const HeightmapHints& hints) {
  checkedFileSize(path, limits::kHeightmapBytes);
  const HeightmapFile file{path, sidecar, hints};
  try {
    Elevation elevation = readAnyFormat(file);
    elevation.name = path.filename().string();
    if (hints.heightUnit && elevation.codeRange == glm::dvec2(0)) {
      for (float& cell : elevation.metres.cells)
        cell = static_cast<float>(cell * *hints.heightUnit);
      elevation.step *= *hints.heightUnit;
    }
    if (hints.cell) {
      elevation.cell = glm::dvec2(*hints.cell);
    } else if (file.pair("size", {0, 0}) == glm::dvec2(elevation.metres.size)) {
      elevation.cell = file.pair("cellMetres", elevation.cell);
    } else {
      checkProportions(elevation);
    }
    return elevation;
  } catch (const Error& error) {
    throw Error("{} cannot be a heightmap: {}", path.string(), error.what());
  }
}

}  // namespace scree
