#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "scree/shader/param.hpp"

namespace scree {

/// Display-encoded: soil, rock and sunlight, crests and sky, low ground.
using Palette = std::array<Value, 4>;

struct NamedPalette {
  std::string name;
  Palette colours;
};

const std::vector<NamedPalette>& palettes();

/// Describes any one of a palette's colours.
const Param& paletteColour();

/// A palette's name, or four colours such as "#d4612e,#ae3f2e,#f29e5a,#672626".
Palette parsePalette(std::string_view text);
std::string printPalette(const Palette& palette);

}  // namespace scree
