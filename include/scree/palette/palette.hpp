#pragma once

#include <array>
#include <optional>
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

  /// Letter case aside, and any punctuation at the end of what was typed.
  bool isCalled(std::string_view typed) const;
};

const std::vector<NamedPalette>& palettes();

/// Describes any one of a palette's colours.
const Param& paletteColour();

/// Four or more hex colours as people copy them, or a Coolors address; none for any other text.
std::optional<Palette> paletteIn(std::string_view text);

/// That, or a palette's name.
Palette parsePalette(std::string_view text);
std::string printPalette(const Palette& palette);

}  // namespace scree
