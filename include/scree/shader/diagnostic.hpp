#pragma once

#include <string>
#include <vector>

#include "scree/base/error.hpp"

namespace scree {

/// One error in a shader, in its author's own files and names.
struct Diagnostic {
  std::string file;  ///< empty if no line of the author's is to blame
  int line = 0;
  std::string message;
  std::string code = {};  ///< that line, as it was written

  /// "file:line: message", and under it the code.
  std::string print() const;
};

/// Its message is its diagnostics, printed.
class ShaderError : public Error {
public:
  explicit ShaderError(std::vector<Diagnostic> found);
  std::vector<Diagnostic> diagnostics;
};

}  // namespace scree
