#pragma once

#include <string_view>
#include <vector>

#include "scree/shader/source.hpp"

namespace scree {

/// Edits that give a layer's calls of a struct's constructor the fields that the library has added
/// to that struct since, so that the layer still compiles.
std::vector<Edit> constructorEdits(std::string_view text);

}  // namespace scree
