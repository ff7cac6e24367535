#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace scree {

/// Whether the expression of an `#if` holds, given as numbers and operators with no names left in
/// it. None if it is malformed, or if compilers may differ on it, as they do when it overflows.
std::optional<bool> conditionHolds(std::span<const std::string_view> words);

}  // namespace scree
