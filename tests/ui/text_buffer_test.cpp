#include "scree/ui/text_buffer.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// A word that is no key's name is typed.
std::string afterKeys(const std::string& text, const std::string& keys) {
  ui::TextBuffer buffer(text);
  for (const std::string& key : split(keys, ' ')) {
    if (buffer.press(key)) continue;
    for (const char letter : key) buffer.insert({&letter, 1});
  }
  return buffer.text();
}

}  // namespace

TEST_CASE("The editor's keys do what they do elsewhere") {
  CHECK(afterKeys("  if (a) {", "End Enter b; Enter") == "  if (a) {\n    b;\n    ");
  CHECK(afterKeys("é€x", "Right Delete End Backspace Backspace Backspace a") == "a");
  CHECK(afterKeys("one two", "End Ctrl+Backspace Ctrl+Shift+Left x") == "x");
  CHECK(afterKeys("long line\n\n\tabcdefgh", "End Down Down !") == "long line\n\n\tabcde!fgh");
  CHECK(afterKeys("a\n b\nc", "Shift+Down Shift+Down Tab Ctrl+/") == "  // a\n   // b\nc");
  CHECK(afterKeys("  // a", "Ctrl+/ Shift+Tab") == "a");
  CHECK(afterKeys("", "one+two Ctrl+z") == "one+");
  CHECK(afterKeys("old", "Ctrl+a new Ctrl+z Ctrl+z Ctrl+y") == "new");
}

TEST_CASE("The editor finds text, and knows where comments run") {
  ui::TextBuffer buffer("Noise /* a\nnoise */ // /*\nNOISE");
  CHECK((buffer.startsInComment(1) && !buffer.startsInComment(2)));
  for (const int line : {0, 1, 2, 0}) {
    CHECK(buffer.find("noise", buffer.selectionEnd()));
    CHECK(buffer.lineOf(buffer.cursor()) == line);
  }
  CHECK(buffer.find("noise", buffer.selectionStart(), true));
  CHECK(buffer.selection() == "NOISE");
  CHECK_FALSE(buffer.find("ridge", 0));
}

}  // namespace scree::test
