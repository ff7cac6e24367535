#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

/// Floats as text for a scene file: their bytes in planes, then zlib, then base64.
std::string packFloats(std::string_view bytes);

/// Throws unless the text holds exactly as many floats as `floats`, all of them finite.
void unpackFloats(std::string_view text, std::span<float> floats);

}  // namespace scree
