#include <cmath>
#include <map>

#include "geodesy.hpp"
#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// Takes the first word off the text; empty at its end.
std::string_view takeWord(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

double numberIn(std::string_view word) {
  if (sameName(word, "nan")) return NAN;
  if (word.empty()) throw Error("it is cut short");
  const auto number = parseNumber(word);
  if (!number) throw Error("'{}' stands where a number should", excerpt(word));
  return *number;
}

}  // namespace

Elevation readAsciiGrid(const HeightmapFile& file) {
  std::string whole = readText(file.path, limits::kHeightmapBytes);
  std::ranges::replace(whole, ',', '.');  // ArcGIS writes its locale's decimal mark
  std::string_view text = whole;
  std::map<std::string, double> header;
  for (std::string_view rest = text;; text = rest) {
    const std::string key = lowerCase(takeWord(rest));
    if (key.empty() || key == "nan" || std::isalpha(static_cast<uint8_t>(key[0])) == 0) break;
    header[key] = numberIn(takeWord(rest));
  }
  const auto number = [&](const char* key, double otherwise) {
    return header.contains(key) ? header[key] : otherwise;
  };
  const glm::dvec2 sides(number("ncols", 0), number("nrows", 0));
  if (!(sides.x > 0 && sides.y > 0)) throw Error("it has no ncols and nrows, as an Esri grid does");
  Raster<float> stored(checkedHeightmapSize(std::llround(std::min(sides.x, limits::kNumber)),
                                            std::llround(std::min(sides.y, limits::kNumber))));
  const double noData = number("nodata_value", -9999);
  for (float& cell : stored.cells) {
    const double value = numberIn(takeWord(text));
    cell = value == noData ? NAN : static_cast<float>(value);
  }
  if (!takeWord(text).empty()) throw Error("it has more numbers than its ncols and nrows allow");

  Elevation elevation{"", upright(std::move(stored))};
  const glm::dvec2 step(number("dx", number("cellsize", 0)), number("dy", number("cellsize", 0)));
  const glm::dvec2 southWest(number("xllcenter", number("xllcorner", 0) + step.x / 2),
                             number("yllcenter", number("yllcorner", 0) + step.y / 2));
  elevation.place = {southWest + glm::dvec2(0, step.y * (sides.y - 1)), step};
  const Units units = unitsBeside(file);
  elevation.cell = cellMetres(elevation.place, elevation.metres.size, units);
  for (float& cell : elevation.metres.cells)
    cell *= static_cast<float>(file.hints.heightUnit ? 1 : units.height.value_or(1));
  return elevation;
}

}  // namespace scree
