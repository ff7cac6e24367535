#include "scree/io/heightmap_file.hpp"

#include <array>
#include <cmath>
#include <fstream>

#include <glm/geometric.hpp>

#include "geodesy.hpp"
#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

using Reader = Elevation (*)(const HeightmapFile&);

Reader readerFor(const Path& path) {
  const std::string extension = extensionOf(path);
  if (extension == ".r16" || extension == ".raw" || extension == ".r32") return readRaw;
  if (extension == ".hgt") return readHgt;
  if (extension == ".asc" || startsAsAsciiGrid(path)) return readAsciiGrid;
  std::string start(4, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == "\x89PNG" || start.starts_with("\xFF\xD8")) return readPicture;
  if (start == "v/1\x01") return readExr;
  if (start.starts_with("II") || start.starts_with("MM")) return readTiff;
  throw Error("it is not a PNG, JPEG, EXR, TIFF, Esri grid or r16 file");
}

void warnOfIgnoredHints(Reader reader, const HeightmapFile& file) {
  if (file.hints.band && reader != readTiff && reader != readExr)
    file.warn("is no TIFF or EXR, so --band is ignored");
  if (file.hints.encoding && (reader == readAsciiGrid || reader == readHgt || reader == readExr))
    file.warn("has only one way to hold heights, so --encoding is ignored");
}

/// Whether the land is far higher than it is wide, as a grid in degrees is when read as metres.
bool isTooSteep(const Elevation& elevation) {
  constexpr double kSteepest = 20;
  float low = HUGE_VALF;
  float high = -HUGE_VALF;
  for (const float cell : elevation.metres.cells) {
    low = std::fmin(low, cell);
    high = std::fmax(high, cell);
  }
  return high - low > kSteepest * elevation.cell.y * elevation.metres.size.y;
}

/// Whether the coordinates of its samples could be longitudes and latitudes.
bool fitsOnGlobe(const Elevation& elevation) {
  constexpr glm::dvec2 kFarthest(360.5, 90.5);  // degrees, with room for a cell over the edge
  const Georeference& place = elevation.place;
  const glm::dvec2 last =
      place.first + place.step * glm::dvec2(1, -1) * glm::dvec2(elevation.metres.size - 1);
  return glm::all(glm::lessThan(glm::max(glm::abs(place.first), glm::abs(last)), kFarthest));
}

/// Tiny cells that were taken as metres may be degrees. They are, if the land would be too steep.
void checkForDegrees(Elevation& elevation, const HeightmapFile& file) {
  constexpr double kWidestDegrees = 0.1;
  if (elevation.cell.y == 0 || elevation.cell.y > kWidestDegrees) return;
  const double step = elevation.cell.x;
  const bool steep = isTooSteep(elevation);
  if (!fitsOnGlobe(elevation) || elevation.cell != elevation.place.step) {
    if (!steep) return;
    throw Error("its cells are {:.3g} wide, which may be degrees; give their metres with --cell",
                step);
  }
  const glm::dvec2 metres = cellMetres(elevation.place, elevation.metres.size, {.degrees = 1});
  if (steep) {
    elevation.cell = metres;
    file.warn(fmt::format(
        "has cells {:.3g} wide, which are taken as degrees: {:.1f} x {:.1f} m; --cell sets them",
        step, metres.x, metres.y));
  } else if (elevation.place.crs.keys.empty() && !file.companion({".prj"})) {
    file.warn(
        fmt::format("has cells {:.3g} wide, which are taken as metres; if they are degrees, add "
                    "--cell {:.4g},{:.4g}",
                    step, metres.x, metres.y));
  }
}

}  // namespace

const std::vector<std::string>& encodingNames() {
  static const std::vector<std::string> kNames = {"terrarium", "mapbox", "u16",
                                                  "u16be",     "u8",     "f32"};
  return kNames;
}

void HeightmapFile::warn(std::string_view predicate) const {
  warnings.push_back(fmt::format("{} {}", path.filename().string(), predicate));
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
      if (Path other = Path(path).replace_extension(extension);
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
                                      ".r16", ".raw", ".r32",  ".hgt", ".asc", ".dem"};
  constexpr std::array kTextExtensions = {".txt", ".grd", ".agr", ".ascii"};  // or a shader's
  const std::string extension = extensionOf(path);
  return std::ranges::count(kExtensions, extension) > 0 ||
         (std::ranges::count(kTextExtensions, extension) > 0 && startsAsAsciiGrid(path));
}

Elevation readElevation(const Path& path, const Json& sidecar, const HeightmapHints& hints,
                        Warnings& warnings) {
  checkedFileSize(path, limits::kHeightmapBytes);
  const HeightmapFile file{path, sidecar, hints, warnings};
  try {
    const Reader reader = readerFor(path);
    warnOfIgnoredHints(reader, file);
    Elevation elevation = reader(file);
    elevation.name = path.filename().string();
    if (hints.heightUnit && elevation.codeRange == glm::dvec2(0)) {
      for (float& cell : elevation.metres.cells)
        cell = static_cast<float>(cell * *hints.heightUnit);
      elevation.step *= *hints.heightUnit;
    }
    if (hints.cell) {
      elevation.cell = *hints.cell;
    } else if (file.pair("size", {0, 0}) == glm::dvec2(elevation.metres.size)) {
      elevation.cell = file.pair("cellMetres", elevation.cell);
    } else {
      checkForDegrees(elevation, file);
    }
    return elevation;
  } catch (const Error& error) {
    throw Error("{} cannot be a heightmap: {}", path.string(), error.what());
  }
}

}  // namespace scree
