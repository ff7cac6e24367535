#pragma once

#include "scree/base/error.hpp"
#include "scree/palette/palette.hpp"

/// palettes.txt, in which the user keeps palettes by hand or from the window.
namespace scree {

struct PaletteList {
  std::vector<NamedPalette> palettes;
  Warnings warnings;  ///< of what was skipped
};

/// Each line is a name and its colours, a comment, or blank. `file` is for the warnings.
PaletteList palettesIn(std::string_view text, const std::string& file);

PaletteList ownPalettes();

/// Replaces any of that name. With no colours, it removes that one. Other lines stay as they are.
void savePalette(const std::string& name, const std::optional<Palette>& colours);

}  // namespace scree
