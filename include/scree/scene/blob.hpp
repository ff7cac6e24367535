#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

std::string base64(std::string_view bytes);
/// Skips whatever is not base64.
std::string fromBase64(std::string_view text);

/// Floats as text for a scene file: their bytes in planes, then zlib, then base64.
std::string packFloats(std::string_view bytes);

/// Throws unless the text holds exactly as many floats as `floats`, all of them finite.
void unpackFloats(std::string_view text, std::span<float> floats);

}  // namespace scree
