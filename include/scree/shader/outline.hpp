#pragma once

#include <set>
#include <string>
#include <string_view>

namespace scree {

using Names = std::set<std::string, std::less<>>;

/// What a shader's code defines and uses. Every question about what a layer does is answered here.
struct Outline {
  Names words;
  Names functions;     ///< each both as "vec3 sky" and as "vec3 sky(vec3,vec3)"
  Names used;          ///< the names that its entry point reaches, through the library too
  Names groundFields;  ///< those of a Ground that its entry point reaches
};

/// Of the text as it is written, with every branch of every `#if`. It has no entry point.
Outline outlineOfText(std::string_view text);

/// Of a layer as the preprocessor leaves it. `library` holds the functions that it may call.
Outline outlineOfLayer(std::string_view text, std::string_view entry, std::string_view library);

}  // namespace scree
