#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/shader.hpp"

namespace scree {

/// Each target defines this. It may throw an Error; any other exception is a finding.
void fuzz(const std::string& text);

inline void expect(bool holds) {
  if (!holds) std::abort();
}

inline Shared<Shader> fuzzedShader(const std::string& text, const std::string& sidecar = "") {
  return makeShader({"fuzz", "fuzz.glsl", Source(text, "fuzz.glsl"), sidecar});
}

}  // namespace scree

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  try {
    scree::fuzz(scree::cleanText({bytes, bytes + size}, "input"));
  } catch (const scree::Error&) {
    return 0;
  }
  return 0;
}
