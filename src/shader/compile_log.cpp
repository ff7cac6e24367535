#include "scree/shader/compile_log.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>

#include "scree/base/text.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

struct LogLine {
  int line = 0;
  std::string_view message;
};

std::optional<LogLine> parseLogLine(const std::string& text) {
  constexpr std::array kFormats = {"%*9d:%9d(%*9d): %n", "%*9d(%9d) : %n", "ERROR: %*9d:%9d: %n"};
  for (const char* format : kFormats) {
    int line = 0;
    int length = 0;
    if (std::sscanf(text.c_str(), format, &line, &length) == 1 && length > 0) {
      return LogLine{line, std::string_view(text).substr(length)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string inAuthorsNames(const Source& source, std::string_view message) {
  return std::string(trim(Source(message).edited(renaming(message, source.authorsNames)).text()));
}

std::vector<Diagnostic> readCompileLog(const Source& source, std::string_view log) {
  constexpr size_t kShown = 4;  // later errors are mostly echoes of the first
  std::vector<Diagnostic> found;
  int previous = 0;
  for (const std::string& text : split(log, '\n')) {
    const std::optional<LogLine> entry = parseLogLine(text);
    if (!entry || entry->message.starts_with("warning") || entry->line == previous) continue;
    previous = entry->line;
    // An unclosed brace is only noticed in the generated lines that follow the author's.
    int line = std::min(entry->line, source.lineCount());
    while (line > 1 && source.place(line).empty()) --line;
    const std::string_view message = entry->message.substr(0, entry->message.find("; candidates"));
    found.push_back(source.diagnose(line, inAuthorsNames(source, message)));
    if (found.size() == kShown) break;
  }
  return found;
}

}  // namespace scree
