#include "scree/scene/palette.hpp"

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/palette_choice.hpp"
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

/// Each line is a name, and then its colours as one word.
std::vector<NamedPalette> palettesIn(std::string_view text, const std::string& file) {
  std::vector<NamedPalette> all;
  for (const std::string& line : split(trim(text), '\n')) {
    if (line.empty()) continue;
    const size_t gap = std::min(line.find(" #"), line.size());
    const std::optional<Palette> colours = paletteIn(line.substr(gap));
    if (!colours) throw Error("{}: '{}' is not a name and four colours", file, excerpt(line));
    all.push_back({std::string(trim(line.substr(0, gap))), *colours});
  }
  return all;
}

Path ownPalettesFile() {
  return configFolder() / "palettes.txt";
}

}  // namespace

const std::vector<NamedPalette>& palettes() {
  static const std::vector<NamedPalette> kAll = palettesIn(embedded("assets/palettes.txt"), "");
  return kAll;
}

std::vector<NamedPalette> ownPalettes() {
  if (!nameIsTaken(ownPalettesFile())) return {};
  return palettesIn(readText(ownPalettesFile(), limits::kMebibyte), ownPalettesFile().string());
}

void savePalette(const std::string& name, const std::optional<Palette>& colours) {
  const auto hasName = [&](const NamedPalette& each) { return sameName(each.name, name); };
  if (colours && std::ranges::any_of(palettes(), hasName))
    throw UsageError("'{}' is a built-in palette; choose another name", name);
  if (name.empty() || name.find_first_of("#,\n") != std::string::npos)
    throw UsageError("a palette needs a name, with no # and no comma");
  std::vector<NamedPalette> own = ownPalettes();
  std::erase_if(own, hasName);
  if (colours) own.push_back({name, *colours});
  std::string text;
  for (const NamedPalette& each : own)
    text += fmt::format("{} {}\n", each.name, printPalette(each.colours));
  std::filesystem::create_directories(configFolder());
  writeFile(ownPalettesFile(), text);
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
  std::vector<std::string> known;
  for (const bool own : {false, true}) {
    for (const NamedPalette& palette : own ? ownPalettes() : palettes()) {
      if (sameName(palette.name, trim(text))) return palette.colours;
      known.push_back(palette.name);
    }
  }
  throw UsageError("{}", unknownName("palette", text, known));
}

std::string printPalette(const Palette& palette) {
  std::vector<std::string> colours;
  for (const Value& colour : palette) colours.push_back(paletteColour().print(colour));
  return join(colours, ",");
}

}  // namespace scree
