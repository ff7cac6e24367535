#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scree/shader/diagnostic.hpp"

namespace scree {

/// Replaces the bytes from `begin` up to `end`.
struct Edit {
  size_t begin = 0;
  size_t end = 0;
  std::string text;
};

/// Shader text in which every line remembers the file and line that it came from.
class Source {
public:
  Source() = default;

  /// One file's text, or generated text if `name` is empty.
  explicit Source(std::string_view text, std::string name = {});

  /// Ends in a line feed, unless it is empty.
  const std::string& text() const { return text_; }
  int lineCount() const { return static_cast<int>(origins_.size()); }

  Source& operator+=(const Source& more);
  Source& operator+=(std::string_view generated) { return *this += Source(generated); }

  /// The whole lines between two offsets, the first of them being line number `firstLine`.
  Source slice(size_t begin, size_t end, int firstLine) const;

  /// With the edits made. Of two that overlap, the one that starts first wins.
  Source edited(std::vector<Edit> edits) const;

  /// "file:line" for a line of this text, counted from 1. Empty for a generated line.
  std::string place(int line) const;

  /// A message about a line of this text, placed in its author's file.
  Diagnostic diagnose(int line, std::string_view message) const;
  std::string report(int line, std::string_view message) const {
    return diagnose(line, message).print();
  }

  /// For each name that Scree has changed, what its author called it.
  std::map<std::string, std::string, std::less<>> authorsNames;

private:
  struct File {
    std::string name;
    std::string text;
  };
  struct Origin {
    std::shared_ptr<const File> file;
    int line = 0;
    size_t offset = 0;
  };

  std::string text_;
  std::vector<Origin> origins_;
};

}  // namespace scree
