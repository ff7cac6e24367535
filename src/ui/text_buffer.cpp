#include "scree/ui/text_buffer.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "scree/base/text.hpp"

namespace scree::ui {
namespace {

constexpr std::string_view kIndent = "  ";

bool isNameLetter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0;
}

int columnAfter(int column, char byte) {
  if (byte == '\t') return (column / kTabColumns + 1) * kTabColumns;
  return column + (continuesLetter(byte) ? 0 : 1);
}

size_t indentOf(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

}  // namespace

TextBuffer::TextBuffer(std::string text) : text_(std::move(text)) {
  index();
}

void TextBuffer::index() {
  enum class Within { Code, LineComment, BlockComment };
  Within within = Within::Code;
  lines_ = {{}};
  for (size_t at = 0; at < text_.size(); ++at) {
    const char c = text_[at];
    const char next = text_[at + 1];
    if (c == '\n') {
      if (within == Within::LineComment) within = Within::Code;
      lines_.push_back({at + 1, within == Within::BlockComment});
    } else if (within == Within::Code && c == '/' && (next == '/' || next == '*')) {
      within = next == '/' ? Within::LineComment : Within::BlockComment;
      ++at;
    } else if (within == Within::BlockComment && c == '*' && next == '/') {
      within = Within::Code;
      ++at;
    }
  }
  ++revision_;
}

std::string_view TextBuffer::line(int index) const {
  const size_t end = index + 1 < lineCount() ? startOf(index + 1) - 1 : text_.size();
  return std::string_view(text_).substr(startOf(index), end - startOf(index));
}

int TextBuffer::lineOf(size_t place) const {
  return static_cast<int>(std::ranges::upper_bound(lines_, place, {}, &Line::start) -
                          lines_.begin()) -
         1;
}

int TextBuffer::columnOf(size_t place) const {
  int column = 0;
  for (size_t at = startOf(lineOf(place)); at < place; ++at)
    column = columnAfter(column, text_[at]);
  return column;
}

size_t TextBuffer::placeAt(int line, int column) const {
  if (line < 0) return 0;
  if (line >= lineCount()) return text_.size();
  size_t at = startOf(line);
  const size_t end = at + this->line(line).size();
  for (int passed = 0; at < end && (passed < column || continuesLetter(text_[at])); ++at)
    passed = columnAfter(passed, text_[at]);
  return at;
}

void TextBuffer::moveTo(size_t place, bool selects) {
  cursor_ = std::min(place, text_.size());
  if (!selects) anchor_ = cursor_;
  wantedColumn_ = -1;
  typing_ = false;
}

std::pair<size_t, size_t> TextBuffer::wordAround(size_t place) const {
  std::pair ends(place, place);
  while (ends.first > 0 && isNameLetter(text_[ends.first - 1])) --ends.first;
  while (isNameLetter(text_[ends.second])) ++ends.second;
  return ends;
}

void TextBuffer::selectWord() {
  const auto [begin, end] = wordAround(cursor_);
  moveTo(begin);
  moveTo(end, true);
}

std::string TextBuffer::wordAtCursor() const {
  const auto [begin, end] = wordAround(cursor_);
  return text_.substr(begin, end - begin);
}

void TextBuffer::replace(size_t begin, size_t end, std::string_view text, bool continuesWord) {
  if (text_.compare(begin, end - begin, text) == 0) return moveTo(end);
  if (continuesWord) {
    undo_.back().inserted += text;
  } else {
    undo_.push_back({begin, text_.substr(begin, end - begin), std::string(text)});
  }
  redo_.clear();
  text_.replace(begin, end - begin, text);
  index();
  moveTo(begin + text.size());
}

void TextBuffer::insert(std::string_view text) {
  const bool letter = text.size() == 1 && isNameLetter(text[0]);
  const int before = revision_;
  replace(selectionStart(), selectionEnd(), text, letter && typing_);
  typing_ = letter && revision_ != before;
}

void TextBuffer::replaceAll(const std::string& text) {
  const int line = lineOf(cursor_);
  const int column = columnOf(cursor_);
  replace(0, text_.size(), text);
  moveTo(placeAt(line, column));
}

void TextBuffer::travel(std::vector<Change>& from, std::vector<Change>& to) {
  if (from.empty()) return;
  Change& change = to.emplace_back(std::move(from.back()));
  from.pop_back();
  text_.replace(change.place, change.inserted.size(), change.removed);
  std::swap(change.inserted, change.removed);
  index();
  moveTo(change.place + change.inserted.size());
}

size_t TextBuffer::beside(size_t place, int way, bool byWord) const {
  const auto ahead = [&] { return way > 0 ? text_[place] : place > 0 ? text_[place - 1] : '\0'; };
  while (byWord && (ahead() == ' ' || ahead() == '\t')) place += way;
  if (ahead() == '\0') return place;
  const bool inWord = byWord && isNameLetter(ahead());
  do place += way;
  while ((place > 0 && continuesLetter(text_[place])) || (inWord && isNameLetter(ahead())));
  return place;
}

bool TextBuffer::move(const std::string& key, bool control, bool selects) {
  constexpr int kPage = 30;
  static const std::map<std::string, int> kLines = {
      {"Up", -1}, {"Down", 1}, {"PageUp", -kPage}, {"PageDown", kPage}};
  const int here = lineOf(cursor_);
  if (kLines.contains(key)) {
    const int column = wantedColumn_ >= 0 ? wantedColumn_ : columnOf(cursor_);
    moveTo(placeAt(here + kLines.at(key), column), selects);
    wantedColumn_ = column;
  } else if ((key == "Left" || key == "Right") && !selects && cursor_ != anchor_) {
    moveTo(key == "Left" ? selectionStart() : selectionEnd());
  } else if (key == "Left" || key == "Right") {
    moveTo(beside(cursor_, key == "Left" ? -1 : 1, control), selects);
  } else if (key == "Home") {
    const size_t code = startOf(here) + indentOf(line(here));
    moveTo(control ? 0 : cursor_ == code ? startOf(here) : code, selects);
  } else if (key == "End") {
    moveTo(control ? text_.size() : startOf(here) + line(here).size(), selects);
  } else {
    return false;
  }
  return true;
}

void TextBuffer::breakLine() {
  const int here = lineOf(selectionStart());
  const std::string_view before = line(here).substr(0, selectionStart() - startOf(here));
  insert(
      "\n" +
      std::string(before.substr(0, indentOf(before))).append(before.ends_with('{') ? kIndent : ""));
}

void TextBuffer::markLines(std::string_view mark, bool removes) {
  const int first = lineOf(selectionStart());
  const int last = lineOf(selectionEnd() - (cursor_ != anchor_ ? 1 : 0));
  std::vector<std::string> marked;
  for (int index = first; index <= last; ++index) {
    std::string& text = marked.emplace_back(line(index));
    const size_t at = mark == kIndent ? 0 : indentOf(text);
    if (!removes && !text.empty()) text.insert(at, mark);
    if (!removes) continue;
    // The mark's trailing spaces may be missing, but not the rest of it.
    const std::string_view rest = std::string_view(text).substr(at);
    const size_t length = std::ranges::mismatch(mark, rest).in1 - mark.begin();
    if (length >= trim(mark).size()) text.erase(at, length);
  }
  const size_t start = startOf(first);
  replace(start, startOf(last) + line(last).size(), join(marked, "\n"));
  if (last > first) anchor_ = start;
}

bool TextBuffer::press(std::string key) {
  const auto strip = [&](std::string_view modifier) {
    const bool has = key.starts_with(modifier);
    if (has) key.erase(0, modifier.size());
    return has;
  };
  const bool control = strip("Ctrl+");
  const bool shift = strip("Shift+");
  if (move(key, control, shift)) return true;
  if (key == "Backspace" || key == "Delete") {
    if (cursor_ == anchor_) moveTo(beside(cursor_, key == "Delete" ? 1 : -1, control), true);
    insert("");
  } else if (key == "Enter") {
    breakLine();
  } else if (key == "Tab") {
    shift || lineOf(cursor_) != lineOf(anchor_) ? markLines(kIndent, shift) : insert(kIndent);
  } else if (control && key == "/") {
    markLines("// ", trim(line(lineOf(selectionStart()))).starts_with("//"));
  } else if (control && key == "a") {
    moveTo(0);
    moveTo(text_.size(), true);
  } else if (control && (key == "z" || key == "y")) {
    key == "z" && !shift ? travel(undo_, redo_) : travel(redo_, undo_);
  } else {
    return false;
  }
  return true;
}

bool TextBuffer::find(std::string_view wanted, size_t from, bool backwards) {
  const std::string all = lowerCase(text_);
  const std::string word = lowerCase(wanted);
  size_t found = !backwards ? all.find(word, from)
                 : from > 0 ? all.rfind(word, from - 1)
                            : std::string::npos;
  if (found == std::string::npos) found = backwards ? all.rfind(word) : all.find(word);
  if (found == std::string::npos || word.empty()) return false;
  moveTo(found);
  moveTo(found + word.size(), true);
  return true;
}

}  // namespace scree::ui
