#include "scree/palette/palette.hpp"

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/palette/own_palettes.hpp"
#include "scree/palette/palette_choice.hpp"
#include "scree/shader/annotations.hpp"

namespace scree {
namespace {

/// Empty unless every piece of the text is a hex colour.
std::vector<Value> hexColoursIn(std::string_view text) {
  constexpr size_t kMost = 64;
  std::string list = lowerCase(trim(text));
  if (list.find("coolors.co/") != std::string::npos) {
    list.erase(std::min(list.find('?'), list.size()));
    if (list.ends_with('/')) list.pop_back();
    list.erase(0, list.rfind('/') + 1);
  }
  for (const char* mark : {"0x", "#", ",", ";", "-", "\"", "'", "[", "]", "\n", "\r", "\t"})
    list = replaceAll(list, mark, " ");
  std::vector<Value> colours;
  for (std::string digits : split(list, ' ')) {
    if (digits.empty()) continue;
    if (digits.size() == 3)
      digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    const bool isHex = digits.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (!isHex || (digits.size() != 6 && digits.size() != 8) || colours.size() == kMost) return {};
    colours.push_back(paletteColour().parse(fmt::format("#{:.6}", digits)));
  }
  // "200,105,158,..." is red, green and blue in decimal, and no list of short hex codes.
  const bool decimal =
      colours.size() % 3 == 0 && text.find_first_not_of("0123456789, []") == std::string::npos &&
      std::ranges::all_of(split(list, ' '),
                          [](const std::string& piece) { return piece.size() <= 3; });
  return decimal ? std::vector<Value>() : colours;
}

}  // namespace

const std::vector<NamedPalette>& palettes() {
  static const std::vector<NamedPalette> kAll =
      palettesIn(embedded("assets/palettes.txt"), "").palettes;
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

std::optional<Palette> paletteIn(std::string_view text) {
  const std::vector<Value> colours = hexColoursIn(text);
  if (colours.size() < 4) return std::nullopt;
  return colours.size() > 4 ? chooseFour(colours)
                            : Palette{colours[0], colours[1], colours[2], colours[3]};
}

Palette parsePalette(std::string_view text) {
  if (const std::optional<Palette> palette = paletteIn(text)) return *palette;
  if (text.find_first_of(",#") != std::string_view::npos)
    throw UsageError("palette takes a name, or four colours or more such as #d4612e, not '{}'",
                     excerpt(text));
  const auto named = [&](const NamedPalette& each) { return each.isCalled(text); };
  if (const auto found = std::ranges::find_if(palettes(), named); found != palettes().end())
    return found->colours;
  PaletteList own = ownPalettes();
  if (const auto found = std::ranges::find_if(own.palettes, named); found != own.palettes.end())
    return found->colours;
  const PaletteList gallery = palettesIn(embedded("assets/shader-gallery-palettes.txt"), "");
  if (const auto found = std::ranges::find_if(gallery.palettes, named);
      found != gallery.palettes.end())
    return found->colours;
  std::vector<std::string> known = namesOf(palettes());
  std::ranges::copy(namesOf(own.palettes), std::back_inserter(known));
  // A line that was skipped may be the one that was meant.
  own.warnings.insert(own.warnings.begin(), unknownName("palette", text, known));
  throw UsageError("{}", join(own.warnings, "\n"));
}

std::string printPalette(const Palette& palette) {
  std::vector<std::string> colours;
  for (const Value& colour : palette) colours.push_back(paletteColour().print(colour));
  return join(colours, ",");
}

}  // namespace scree
