#pragma once

#include <set>
#include <string>
#include <string_view>

#include "scree/shader/source.hpp"

namespace scree {

using Names = std::set<std::string, std::less<>>;

/// Whether a layer reads or sets the water of a Ground.
enum class WaterUse {
  None,
  Possible,  ///< it names a `water`, but a struct of its own has one too, so only its result tells
  Certain
};

/// What a shader's code defines and uses. Every question about what a layer does is answered here.
struct Outline {
  Names words;
  Names functions;  ///< each both as "vec3 sky" and as "vec3 sky(vec3,vec3)"
  Names used;       ///< the names that its entry point reaches, through the library too
  /// The fields that its entry point reaches as in `g.slope`, where it declares `Ground g`. A land
  /// that sets `slope` or `rest` in any other way has them derived, and saved scenes rely on that.
  Names groundFields;
  WaterUse water = WaterUse::None;
};

/// Of the text as it is written, with every branch of every `#if`. It has no entry point.
Outline outlineOfText(std::string_view text);

/// Of a layer as the preprocessor leaves it. `library` holds the functions that it may call.
Outline outlineOfLayer(const Source& layer, std::string_view entry, std::string_view library);

}  // namespace scree
