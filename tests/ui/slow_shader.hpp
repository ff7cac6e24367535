#pragma once

#include "support/support.hpp"

namespace scree::test {

/// A shader that takes a driver minutes to compile: each function calls the one before twice, and
/// all are inlined.
inline std::string slowToCompile() {
  constexpr int kDoublings = 14;
  std::string text = "float f0(float x) { return sin(x * 1.7 + cos(x)); }\n";
  for (int i = 1; i <= kDoublings; ++i)
    text += fmt::format("float f{0}(float x) {{ return f{1}(f{1}(x) + x); }}\n", i, i - 1);
  return text +
         fmt::format("void main() {{ gl_FragColor = vec4(f{}(gl_FragCoord.x)); }}\n", kDoublings);
}

}  // namespace scree::test
