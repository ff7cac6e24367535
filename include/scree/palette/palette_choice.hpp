#pragma once

#include "scree/base/image.hpp"
#include "scree/palette/palette.hpp"

namespace scree {

/// Four of at least four colours: the lightest for the crests, the darkest for low ground, and for
/// soil and rock the two that lie furthest from those and from each other.
Palette chooseFour(std::vector<Value> colours);

/// The same, from a picture's main colours.
Palette paletteOfPicture(const Texels& picture);

}  // namespace scree
