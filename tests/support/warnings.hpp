#pragma once

#include "support/support.hpp"

namespace scree::test {

/// What a command that must succeed prints on its error stream.
inline std::string warningsOf(const std::string& arguments) {
  const Outcome outcome = runScree(arguments);
  CAPTURE(arguments, outcome.errors);
  CHECK(outcome.code == 0);
  return outcome.errors;
}

}  // namespace scree::test
