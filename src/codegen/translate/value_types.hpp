#pragma once

#include <map>

#include "code.hpp"

namespace scree {

/// A scalar, a vector or a matrix.
struct ValueType {
  char scalar = 'f';  ///< the first letter of float, int, uint or bool
  int rows = 1;
  int columns = 1;

  std::string name() const;
};

/// The type of each expression, by its first token. No two may start or end together. The code must
/// have no prototypes.
std::map<size_t, ValueType> typesOf(const Code& code, const std::vector<TokenRange>& expressions);

}  // namespace scree
