#pragma once

#include <string>
#include <string_view>

namespace scree {

/// A layer's code with its macros expanded and its untaken branches gone, by Khronos's glslang.
/// Text with a broken directive comes back as it is, and the driver reports it.
std::string preprocessed(std::string_view text);

}  // namespace scree
