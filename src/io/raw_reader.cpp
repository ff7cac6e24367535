#include <bit>
#include <cmath>
#include <regex>

#include "geodesy.hpp"
#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

size_t bytesOf(Encoding encoding) {
  if (encoding == Encoding::F32) return 4;
  return encoding == Encoding::U8 ? 1 : 2;
}

/// In the file's order of rows.
Raster<float> decoded(std::string_view bytes, Size size, Encoding encoding) {
  const size_t width = bytesOf(encoding);
  Raster<float> values(size);
  for (size_t i = 0; i < values.cells.size(); ++i) {
    uint32_t bits = 0;
    for (size_t byte = 0; byte < width; ++byte)
      bits = bits << 8 |
             static_cast<uint8_t>(
                 bytes[i * width + (encoding == Encoding::U16BigEndian ? byte : width - 1 - byte)]);
    values.cells[i] =
        encoding == Encoding::F32 ? std::bit_cast<float>(bits) : static_cast<float>(bits);
  }
  return values;
}

/// The sides that the sidecar or the name gives, or else a square's; none unless they fit its
/// length.
std::optional<glm::dvec2> sidesOf(const HeightmapFile& file, size_t length, Encoding encoding) {
  static const std::regex kNamed(R"((?:^|[-_ ])(\d{1,9})x(\d{1,9})(?:$|[-_ ]))");
  const double samples = static_cast<double>(length) / static_cast<double>(bytesOf(encoding));
  glm::dvec2 sides(std::round(std::sqrt(samples)));
  const std::string stem = lowerCase(file.path.stem().string());
  if (std::smatch named; std::regex_search(stem, named, kNamed))
    sides = {std::stod(named[1]), std::stod(named[2])};
  sides = file.pair("size", sides);
  return sides.x * sides.y == samples ? std::optional(sides) : std::nullopt;
}

/// How far neighbours differ, against how far samples lie from their mean. Noise has over 1.
double roughness(const Raster<float>& values) {
  constexpr float kAbsurd = 1e7F;
  constexpr float kDust = 1e-12F;
  const auto sound = [](float value) {
    return value == 0 || (std::abs(value) > kDust && std::abs(value) < kAbsurd);
  };
  double mean = 0;
  size_t count = 0;
  for (const float value : values.cells)
    mean += sound(value) ? (value - mean) / static_cast<double>(++count) : 0;
  double steps = 0;
  double spread = 0;
  for (size_t i = 1; i < values.cells.size(); ++i) {
    if (!sound(values.cells[i]) || !sound(values.cells[i - 1])) continue;
    steps += std::abs(values.cells[i] - values.cells[i - 1]);
    spread += std::abs(values.cells[i] - mean);
  }
  return count < values.cells.size() / 4 ? HUGE_VAL : steps / (spread + kDust);
}

/// What the samples may be, the likeliest first.
std::vector<Encoding> candidatesFor(const HeightmapFile& file) {
  if (const auto& encoding = file.hints.encoding) {
    if (*encoding < Encoding::U16)
      throw Error("it has no colours, so --encoding takes u8, u16, u16be or f32");
    return {*encoding};
  }
  if (!file.sidecar.is_null()) return {Encoding::U16};
  if (extensionOf(file.path) == ".r32") return {Encoding::F32};
  if (extensionOf(file.path) == ".r16") return {Encoding::U16, Encoding::U16BigEndian};
  return {Encoding::U16, Encoding::U16BigEndian, Encoding::U8, Encoding::F32};
}

}  // namespace

Elevation readRaw(const HeightmapFile& file) {
  constexpr double kNoise = 0.9;
  constexpr int kLeastToJudge = 16;  // samples a side
  const std::string bytes = readFile(file.path, limits::kHeightmapBytes);
  Raster<float> best;
  Encoding encoding = Encoding::U16;
  double least = HUGE_VAL;
  for (const Encoding each : candidatesFor(file)) {
    const auto sides = sidesOf(file, bytes.size(), each);
    if (!sides || (!best.cells.empty() && std::min(sides->x, sides->y) < 2)) continue;
    if (each == Encoding::U8 && sides->x > limits::kHeightmapSide &&
        sidesOf(file, bytes.size(), Encoding::F32))
      continue;
    Raster<float> values =
        decoded(bytes, checkedHeightmapSize(std::llround(sides->x), std::llround(sides->y)), each);
    if (const double rough = roughness(values); best.cells.empty() || rough < least / 2) {
      best = std::move(values);
      encoding = each;
      least = rough;
    }
  }
  if (best.cells.empty()) {
    throw Error(
        "its {} bytes are no square of samples; it is cut short, or it needs its size in its name, "
        "as in land-1024x512.r16",
        bytes.size());
  }
  if (least > kNoise && best.size.x >= kLeastToJudge && !file.hints.encoding &&
      file.sidecar.is_null()) {
    throw Error(
        "it reads as noise; put its size in its name, as in land-1024x512.raw, or name its samples "
        "with --encoding u8, u16, u16be or f32");
  }
  Elevation elevation{
      "", upright(std::move(best), member(file.sidecar, "rows") == "south first" ? 4 : 1)};
  if (encoding == Encoding::F32) {
    clearUndeclaredVoids(elevation.metres, file);
    return elevation;
  }
  const float codeStep = encoding == Encoding::U8 ? 257 : 1;
  for (float& cell : elevation.metres.cells) cell *= codeStep;
  codesToMetres(elevation, file, codeStep);
  return elevation;
}

Elevation readHgt(const HeightmapFile& file) {
  static const std::regex kCorner(R"(([ns])(\d\d)([ew])(\d\d\d))");
  const std::string bytes = readFile(file.path, limits::kHeightmapBytes);
  const auto sides = sidesOf(file, bytes.size(), Encoding::U16BigEndian);
  if (!sides) throw Error("it is cut short");
  const Size size = checkedHeightmapSize(std::llround(sides->x), std::llround(sides->y));
  Elevation elevation{"", upright(decoded(bytes, size, Encoding::U16BigEndian))};
  elevation.step = 1;
  for (float& cell : elevation.metres.cells)
    cell = cell == 32768 ? NAN : static_cast<float>(static_cast<int16_t>(static_cast<int>(cell)));
  clearUndeclaredVoids(elevation.metres, file);

  const std::string stem = lowerCase(file.path.stem().string());
  if (std::smatch corner; std::regex_search(stem, corner, kCorner)) {
    const glm::dvec2 southWest((corner[3] == "w" ? -1 : 1) * std::stod(corner[4]),
                               (corner[1] == "s" ? -1 : 1) * std::stod(corner[2]));
    elevation.place = {southWest + glm::dvec2(0, 1), 1.0 / glm::dvec2(size - 1), wgs84()};
    elevation.cell = cellMetres(elevation.place, size, {.degrees = 1});
  } else if (!file.hints.cell) {
    throw Error(
        "its name does not give its place, as N34W119.hgt does; give its cells' metres with "
        "--cell");
  }
  return elevation;
}

}  // namespace scree
