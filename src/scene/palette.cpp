#include "scree/scene/palette.hpp"

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/annotations.hpp"

namespace scree {
namespace {

Palette parseColours(const std::vector<std::string>& colours) {
  Palette palette;
  if (colours.size() != palette.size()) {
    throw UsageError("palette takes a name or four colours, not {}", colours.size());
  }
  for (size_t i = 0; i < palette.size(); ++i) palette[i] = paletteColour().parse(colours[i]);
  return palette;
}

}  // namespace

const std::vector<NamedPalette>& palettes() {
  static const std::vector<NamedPalette> kAll = [] {
    std::vector<NamedPalette> all;
    for (const std::string& line : split(trim(embedded("assets/palettes.txt")), '\n')) {
      const size_t gap = line.find(' ');
      all.push_back({line.substr(0, gap), parseColours(split(line.substr(gap), ','))});
    }
    return all;
  }();
  return kAll;
}

const Param& paletteColour() {
  static const Param kColour = [] {
    Param param = *plainControl("vec3", "u_palette");
    param.type = ParamType::Colour;
    return param;
  }();
  return kColour;
}

Palette parsePalette(std::string_view text) {
  if (text.find_first_of(",#") != std::string_view::npos) return parseColours(split(text, ','));
  for (const NamedPalette& palette : palettes()) {
    if (sameName(palette.name, trim(text))) return palette.colours;
  }
  throw UsageError("{}", unknownName("palette", text, namesOf(palettes())));
}

std::string printPalette(const Palette& palette) {
  std::vector<std::string> colours;
  for (const Value& colour : palette) colours.push_back(paletteColour().print(colour));
  return join(colours, ",");
}

}  // namespace scree
