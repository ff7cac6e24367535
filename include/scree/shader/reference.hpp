#pragma once

#include "scree/shader/shader.hpp"

namespace scree {

/// A function, a struct or a constant of the library, as its own text describes it.
struct ReferenceEntry {
  std::string name;
  std::string code;  ///< a function's first line, or the whole of anything else
  std::string comment;
};

/// All that a layer of this kind may use.
const std::vector<ReferenceEntry>& referenceFor(Kind kind);

}  // namespace scree
