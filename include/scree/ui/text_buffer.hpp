#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scree::ui {

/// The editor's text, with its cursor, selection and undo. Places are byte offsets into UTF-8.
class TextBuffer {
public:
  explicit TextBuffer(std::string text = "");

  const std::string& text() const { return text_; }
  /// Changes with every edit.
  int revision() const { return revision_; }

  /// Lines count from 0, and lack their line feed.
  int lineCount() const { return static_cast<int>(lines_.size()); }
  std::string_view line(int index) const;
  int lineOf(size_t place) const;
  size_t startOf(int line) const { return lines_.at(line).start; }
  bool startsInComment(int line) const { return lines_.at(line).inComment; }

  /// Columns count letters, with a tab stop at every fourth.
  int columnOf(size_t place) const;
  size_t placeAt(int line, int column) const;

  size_t cursor() const { return cursor_; }
  size_t selectionStart() const { return std::min(cursor_, anchor_); }
  size_t selectionEnd() const { return std::max(cursor_, anchor_); }
  std::string selection() const {
    return text_.substr(selectionStart(), selectionEnd() - selectionStart());
  }
  void moveTo(size_t place, bool selects = false);
  void selectWord();
  std::string wordAtCursor() const;

  /// In the place of the selection. Letters that are typed in a row are one step of undo.
  void insert(std::string_view text);
  void replaceAll(const std::string& text);

  /// Carries out a key such as "Ctrl+Shift+Left". Returns false for one that it does not know.
  bool press(std::string key);

  /// Selects the nearest match, letter case aside, going round the end. Returns whether there is
  /// one.
  bool find(std::string_view wanted, size_t from, bool backwards = false);

private:
  struct Line {
    size_t start = 0;
    bool inComment = false;
  };
  struct Change {
    size_t place = 0;
    std::string removed;
    std::string inserted;
  };

  /// One step of undo, or the end of the last one if it `continuesWord`.
  void replace(size_t begin, size_t end, std::string_view text, bool continuesWord = false);
  void index();
  void travel(std::vector<Change>& from, std::vector<Change>& to);
  size_t beside(size_t place, int way, bool byWord) const;
  std::pair<size_t, size_t> wordAround(size_t place) const;
  bool move(const std::string& key, bool control, bool selects);
  void breakLine();
  /// Puts `mark` before each selected line, or takes it away.
  void markLines(std::string_view mark, bool removes);

  std::string text_;
  std::vector<Line> lines_;
  size_t cursor_ = 0;
  size_t anchor_ = 0;
  int wantedColumn_ = -1;  // kept while the cursor moves up or down through shorter lines
  int revision_ = 0;
  bool typing_ = false;  // the last step is a word that ends at the cursor
  std::vector<Change> undo_;
  std::vector<Change> redo_;
};

constexpr int kTabColumns = 4;

inline bool continuesLetter(char byte) {
  return (byte & 0xC0) == 0x80;
}

}  // namespace scree::ui
