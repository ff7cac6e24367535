#pragma once

#include <string_view>
#include <vector>

#include "scree/shader/source.hpp"

namespace scree {

/// A driver's message, with every name that Scree changed changed back.
std::string inAuthorsNames(const Source& source, std::string_view message);

/// The first errors in a driver's log; none if it names no line. Reads the formats of Mesa, NVIDIA,
/// and AMD, Apple and Intel.
std::vector<Diagnostic> readCompileLog(const Source& source, std::string_view log);

}  // namespace scree
