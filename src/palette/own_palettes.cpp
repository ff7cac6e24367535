#include "scree/palette/own_palettes.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// What may stand between a name and its colours, quotes included.
constexpr std::string_view kNameSeparators = " \t,;:=-\"[";

Path ownPalettesFile() {
  return configFolder() / "palettes.txt";
}

std::string ownPalettesText() {
  return nameIsTaken(ownPalettesFile()) ? readText(ownPalettesFile(), limits::kMebibyte) : "";
}

/// Without the separators that follow it, or the quotes around it.
std::string_view bareName(std::string_view name) {
  name = name.substr(0, name.find_last_not_of(kNameSeparators) + 1);
  return trim(name.substr(name.starts_with('"') ? 1 : 0));
}

/// Where the colours begin: at the first word that is marked as one or as an address, or else at
/// the first from which all the rest are colours. A name may itself be hex, as "facade" is.
size_t startOfColours(std::string_view line) {
  std::vector<size_t> words;
  for (size_t at = 1; at < line.size(); ++at) {
    if (kNameSeparators.find(line[at - 1]) != std::string_view::npos) words.push_back(at);
  }
  auto first = std::ranges::find_if(
      words, [&](size_t at) { return line[at] == '#' || line.substr(at).starts_with("https://"); });
  if (first == words.end())
    first = std::ranges::find_if(words,
                                 [&](size_t at) { return paletteIn(line.substr(at)).has_value(); });
  return first == words.end() ? line.size() : *first;
}

std::optional<NamedPalette> namedPaletteIn(std::string_view text) {
  constexpr size_t kLongestLine = 1000;  // the search for the colours is quadratic
  if (text.size() > kLongestLine) return std::nullopt;
  const size_t start = startOfColours(text);
  const std::optional<Palette> colours = paletteIn(text.substr(start));
  const std::string_view name = bareName(text.substr(0, start));
  if (!colours || name.empty()) return std::nullopt;
  return NamedPalette{std::string(name), *colours};
}

bool isComment(std::string_view line) {
  return line.starts_with("//") || (line.starts_with('#') && !paletteIn(line));
}

/// None for a comment, or for a line that cannot be read.
std::optional<NamedPalette> paletteOnLine(std::string_view line) {
  if (line.starts_with("//") || line.starts_with('#')) return std::nullopt;
  const size_t comment =
      std::min({line.find(" # "), line.find("\t# "), line.find(" //"), line.find("\t//")});
  const std::optional<NamedPalette> palette = namedPaletteIn(line.substr(0, comment));
  return palette ? palette : namedPaletteIn(line);
}

}  // namespace

bool NamedPalette::isCalled(std::string_view typed) const {
  return sameName(name, bareName(typed));
}

PaletteList palettesIn(std::string_view text, const std::string& file) {
  PaletteList list;
  int number = 0;
  for (const std::string& line : split(text, '\n')) {
    ++number;
    if (line.empty() || isComment(line)) continue;
    if (const std::optional<NamedPalette> palette = paletteOnLine(line)) {
      list.palettes.push_back(*palette);
    } else {
      list.warnings.push_back(
          fmt::format("{}:{}: skipped '{}', which is not a name and four colours", file, number,
                      excerpt(line)));
    }
  }
  return list;
}

PaletteList ownPalettes() {
  try {
    return palettesIn(ownPalettesText(), ownPalettesFile().string());
  } catch (const Error& error) {
    return {{}, {error.what()}};
  }
}

void savePalette(const std::string& name, const std::optional<Palette>& colours) {
  const auto hasName = [&](const NamedPalette& each) { return each.isCalled(name); };
  const std::string added = colours ? fmt::format("{} {}", name, printPalette(*colours)) : "";
  if (colours && std::ranges::any_of(palettes(), hasName))
    throw UsageError("'{}' is a built-in palette; choose another name", name);
  if (colours && (name.find_first_of("#,\n") != std::string::npos || !paletteOnLine(added)))
    throw UsageError("a palette needs a name, with no # and no comma");
  std::vector<std::string> lines = split(trim(ownPalettesText()), '\n');
  std::erase_if(lines, [&](const std::string& line) {
    const std::optional<NamedPalette> palette = paletteOnLine(line);
    return palette && hasName(*palette);
  });
  if (colours) lines.push_back(added);
  std::filesystem::create_directories(configFolder());
  writeFile(ownPalettesFile(), join(lines, "\n") + "\n");
}

}  // namespace scree
