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

TEST_CASE("Undo and uncommenting take away nothing else") {
  CHECK(afterKeys("  b;\n}", "End Enter a Shift+Tab Ctrl+z") == "  b;\n  a\n}");
  CHECK(afterKeys("// a\n/* b */", "Ctrl+a Ctrl+/") == "a\n/* b */");
}

TEST_CASE("After any edits, undo and redo give back each earlier text") {
  const Words keys = split(
      "Enter Tab Shift+Tab Ctrl+/ Backspace Delete Ctrl+Backspace Ctrl+Delete Left Right Up Down "
      "Home End Shift+Left Shift+Up Shift+Down Ctrl+Shift+Right Ctrl+a",
      ' ');
  const Words typed = {"a", "a", "b", "_", " ", "{", "/", "é", "\t", "x\ny"};
  for (unsigned seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    RandomEdits random(seed);
    ui::TextBuffer buffer("void f() {\n  // é\n  a;\n}\n");
    // The text after each step that can be undone, and before each that has been.
    Words past = {buffer.text()};
    Words undone;
    bool inWord = false;  // letters that are typed in a row are one step
    const auto travel = [&](const char* key, Words& from, Words& to, size_t stays) {
      buffer.press(key);
      if (from.size() > stays) {
        inWord = false;
        to.push_back(from.back());
        from.pop_back();
      }
      REQUIRE(buffer.text() == past.back());
    };
    for (int step = 0; step < 60; ++step) {
      const int what = random.below(20);
      const std::string& text = typed[random.below(typed.size())];
      const bool letter = what >= 13 && (text == "a" || text == "b" || text == "_");
      if (what < 3) travel("Ctrl+z", past, undone, 1);
      if (what == 3 || what == 4) travel("Ctrl+y", undone, past, 0);
      if (what == 5) buffer.selectWord();
      if (what == 6) buffer.replaceAll(past[random.below(past.size())]);
      if (what > 6 && what < 13) buffer.press(keys[random.below(keys.size())]);
      if (what >= 13) buffer.insert(text);
      REQUIRE(buffer.selectionEnd() <= buffer.text().size());
      const bool changed = buffer.text() != past.back();
      if (changed && !(letter && inWord)) past.emplace_back();
      if (changed) undone.clear();
      past.back() = buffer.text();
      if (what >= 5) inWord = letter && changed;
    }
    while (past.size() > 1) travel("Ctrl+z", past, undone, 1);
    while (!undone.empty()) travel("Ctrl+y", undone, past, 0);
  }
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
