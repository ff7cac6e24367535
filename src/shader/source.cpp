#include "scree/shader/source.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"

namespace scree {

Source::Source(std::string_view text, std::string name) : text_(text) {
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  const auto file = name.empty() ? nullptr : std::make_shared<File>(File{std::move(name), text_});
  for (size_t offset = 0; offset < text_.size(); offset = text_.find('\n', offset) + 1) {
    origins_.push_back({file, lineCount() + 1, offset});
  }
}

Source& Source::operator+=(const Source& more) {
  text_ += more.text_;
  authorsNames.insert(more.authorsNames.begin(), more.authorsNames.end());
  origins_.insert(origins_.end(), more.origins_.begin(), more.origins_.end());
  return *this;
}

Source Source::slice(size_t begin, size_t end, int firstLine) const {
  Source part;
  part.text_ = text_.substr(begin, end - begin);
  const auto first = origins_.begin() + (firstLine - 1);
  part.origins_.assign(first, first + std::ranges::count(part.text_, '\n'));
  return part;
}

Source Source::edited(std::vector<Edit> edits) const {
  // An insertion goes before a replacement that starts at the same place, which would swallow it.
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end > edit.begin); });
  Source result;
  result.authorsNames = authorsNames;
  size_t done = 0;
  size_t line = 0;
  const auto copyUpTo = [&](size_t end) {
    for (; done < end; ++done) {
      result.text_ += text_[done];
      if (text_[done] == '\n') result.origins_.push_back(origins_[line++]);
    }
  };
  for (const Edit& edit : edits) {
    if (edit.begin < done || edit.begin >= text_.size()) continue;
    copyUpTo(edit.begin);
    result.text_ += edit.text;
    result.origins_.insert(result.origins_.end(), std::ranges::count(edit.text, '\n'),
                           origins_[line]);
    // The last line feed always stays.
    for (; done < std::min(edit.end, text_.size() - 1); ++done) line += text_[done] == '\n' ? 1 : 0;
  }
  copyUpTo(text_.size());
  return result;
}

std::string Source::place(int line) const {
  if (line < 1 || line > lineCount() || !origins_[line - 1].file) return "";
  return fmt::format("{}:{}", origins_[line - 1].file->name, origins_[line - 1].line);
}

Diagnostic Source::diagnose(int line, std::string_view message) const {
  if (place(line).empty()) return {"", 0, std::string(message)};
  const Origin& origin = origins_[line - 1];
  const std::string_view rest = std::string_view(origin.file->text).substr(origin.offset);
  return {origin.file->name, origin.line, std::string(message),
          std::string(trim(rest.substr(0, rest.find('\n'))))};
}

}  // namespace scree
