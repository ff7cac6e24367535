#pragma once

#include <string>
#include <string_view>

namespace scree {

std::string base64(std::string_view bytes);
/// Skips whatever is not base64.
std::string fromBase64(std::string_view text);

}  // namespace scree
