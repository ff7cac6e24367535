#pragma once

#include <string_view>

#include "scree/shader/source.hpp"

namespace scree {

/// The text without its untaken branches, and without the `#if` lines around the taken ones. Its
/// macros and comments stay. `head` holds the `#version`, and any macros that are given.
Source takenBranches(const Source& source, std::string_view head);

}  // namespace scree
