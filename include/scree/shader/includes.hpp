#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scree/base/system.hpp"
#include "scree/shader/source.hpp"

namespace scree {

/// Gives a file's clean text, or throws.
using TextReader = std::function<std::string(const Path&)>;

/// A file with each `#include` replaced by the file that it names, relative to the includer.
/// As in glslViewer, a file is included only once. One in a branch that is not taken may be
/// missing.
Source expandIncludes(const Path& path, const TextReader& read);

}  // namespace scree
