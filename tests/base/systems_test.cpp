// What other systems need, as far as Linux can tell.
#include "scree/base/windows_path.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE("The final name of a file on Windows stays absolute") {
  CHECK(withoutVerbatimPrefix(LR"(\\?\C:\land\a.png)") == LR"(C:\land\a.png)");
  CHECK(withoutVerbatimPrefix(LR"(\\?\UNC\server\share\a.png)") == LR"(\\server\share\a.png)");
  CHECK(withoutVerbatimPrefix(LR"(\\?\Volume{1}\a.png)") == LR"(\\?\Volume{1}\a.png)");
}

TEST_CASE("No piece of an embedded file is too long for MSVC") {
  constexpr size_t kLongestPiece = 16'380;
  for (const char* file : {"embeddedFiles.cpp", "embeddedFonts.cpp"}) {
    size_t longest = 0;
    for (const std::string& piece : split(contents(buildFolder() / file), '"'))
      longest = std::max(longest, piece.size());
    CHECK(longest <= kLongestPiece);
  }
}

}  // namespace scree::test
