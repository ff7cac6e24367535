#include <array>
#include <cmath>
#include <fstream>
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

/// How C libraries, GDAL, GRASS and R print a cell that has no number.
bool isVoidWord(std::string_view word) {
  constexpr std::array kWords = {"nan", "nan(ind)", "1.#qnan", "1.#ind", "inf", "null", "na", "*"};
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return std::ranges::any_of(kWords, [&](const char* each) { return sameName(word, each); });
}

/// `word` is a part of `whole`, in which an error names its line.
double numberIn(std::string_view word, std::string_view whole) {
  if (const auto number = parseNumber(word)) return *number;
  if (isVoidWord(word)) return NAN;
  if (word.empty()) throw Error("it is cut short");
  throw Error("'{}' stands where a number should, on line {}", excerpt(word),
              1 + std::count(whole.data(), word.data(), '\n'));
}

/// Takes the header off the text. Its keys are in lower case, and in one spelling.
std::map<std::string, double> takeHeader(std::string_view& text) {
  const std::string_view whole = text;
  std::map<std::string, double> header;
  for (std::string_view rest = text;; text = rest) {
    const std::string key = replaceAll(lowerCase(takeWord(rest)), "centre", "center");
    if (key.empty() || isVoidWord(key) || std::isalpha(static_cast<uint8_t>(key[0])) == 0)
      return header;
    const bool noData = replaceAll(key, "_", "").starts_with("nodata");
    header[noData ? "nodata" : key] = numberIn(takeWord(rest), whole);
  }
}

}  // namespace

bool startsAsAsciiGrid(const Path& path) {
  constexpr size_t kEnough = 64;  // bytes, for a byte order mark and blank lines before the key
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(path, unreadable)) return false;
  std::string start(kEnough, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start.find('\0') != std::string::npos) return false;
  start = cleanText(std::move(start), path.string());
  std::string_view text = start;
  const std::string_view key = takeWord(text);
  return sameName(key, "ncols") || sameName(key, "nrows");
}

Elevation readAsciiGrid(const HeightmapFile& file) {
  std::string whole = readText(file.path, limits::kHeightmapBytes);
  std::ranges::replace(whole, ',', '.');  // ArcGIS writes its locale's decimal mark
  std::string_view text = whole;
  const std::map<std::string, double> header = takeHeader(text);
  const auto number = [&](const char* key, double otherwise) {
    return header.contains(key) ? header.at(key) : otherwise;
  };
  const glm::dvec2 sides(number("ncols", 0), number("nrows", 0));
  if (!(sides.x > 0 && sides.y > 0)) throw Error("it has no ncols and nrows, as an Esri grid does");
  Raster<float> stored(checkedHeightmapSize(std::llround(std::min(sides.x, limits::kNumber)),
                                            std::llround(std::min(sides.y, limits::kNumber))));
  // Compared as floats, since writers print the header's value and the cells' to different digits.
  const auto noData = static_cast<float>(number("nodata", -9999));
  for (float& cell : stored.cells) {
    const auto value = static_cast<float>(numberIn(takeWord(text), whole));
    cell = value == noData ? NAN : value;
  }
  if (!takeWord(text).empty()) throw Error("it has more numbers than its ncols and nrows allow");
  clearUndeclaredVoids(stored, file);

  Elevation elevation{"", upright(std::move(stored))};
  const glm::dvec2 step(number("dx", number("cellsize", 0)), number("dy", number("cellsize", 0)));
  const glm::dvec2 southWest(number("xllcenter", number("xllcorner", 0) + step.x / 2),
                             number("yllcenter", number("yllcorner", 0) + step.y / 2));
  elevation.place = {southWest + glm::dvec2(0, step.y * (sides.y - 1)), step};
  const Units units = unitsBeside(file);
  if (const auto prj = file.companion({".prj"}))
    elevation.place.crs.text = readText(*prj, limits::kMebibyte);
  elevation.cell = cellMetres(elevation.place, elevation.metres.size, units);
  const auto unit = static_cast<float>(file.hints.heightUnit ? 1 : heightUnitOf(units, file));
  for (float& cell : elevation.metres.cells) cell *= unit;
  return elevation;
}

}  // namespace scree
