#pragma once

#include <string_view>

#include "scree/shader/source.hpp"

namespace scree {

/// The text without the functions, structs, globals and macros that `entry` never reaches, and
/// without their comments. It must hold no `#if`.
Source pruned(const Source& source, std::string_view entry);

}  // namespace scree
