#include "scree/shader/includes.hpp"

#include <algorithm>
#include <set>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

class Expander {
public:
  explicit Expander(const TextReader& read) : read_(read) {}

  Source expand(const Path& path, const std::string& text) {
    bytes_ += text.size();
    if (bytes_ > limits::kShaderBytes) {
      throw Error("{}: the shader and its includes are over the limit of {} MiB", path.string(),
                  limits::kShaderBytes / limits::kMebibyte);
    }
    seen_.insert(path.lexically_normal());
    open_.push_back(path.lexically_normal().string());

    // Code that is copied from a web page has no-break and zero-width spaces.
    const Source whole(replaceAll(replaceAll(text, "\u00A0", " "), "\u200B", ""), path.string());
    // Each directive is cut out to an empty line of its own, and the file goes in there.
    std::vector<Edit> cuts;
    std::vector<Source> included;
    for (const Directive& directive : directivesIn(whole.text())) {
      if (directive.name != "include") continue;
      included.push_back(include(whole, directive, path.parent_path()));
      cuts.push_back({directive.begin, directive.end, std::string{'\n', '\0', '\n'}});
    }
    open_.pop_back();
    return spliced(whole.edited(cuts), included);
  }

private:
  /// Puts one of `included` in the place of each line that holds only a NUL.
  static Source spliced(const Source& marked, const std::vector<Source>& included) {
    Source result;
    size_t start = 0;
    int line = 1;
    for (const Source& file : included) {
      const size_t mark = marked.text().find('\0', start);
      const Source before = marked.slice(start, mark, line);
      result += before;
      result += file;
      line += before.lineCount() + 1;
      start = mark + 2;
    }
    return result += marked.slice(start, marked.text().size(), line);
  }

  Source include(const Source& from, const Directive& directive, const Path& folder) {
    const auto fail = [&](const std::string& message) {
      return Error("{}", from.report(directive.line, message));
    };
    const std::string& quoted = directive.argument;
    const size_t close = quoted.find_first_of("\">", 1);
    if (close == std::string::npos || (quoted[0] != '"' && quoted[0] != '<')) {
      throw fail("#include needs a file's name in quotes");
    }
    const Path path =
        (folder / replaceAll(quoted.substr(1, close - 1), "\\", "/")).lexically_normal();
    if (std::ranges::find(open_, path.string()) != open_.end()) {
      throw fail(fmt::format("circular include: {} -> {}", join(open_, " -> "), path.string()));
    }
    if (seen_.contains(path)) return {};
    if (std::ssize(open_) > limits::kIncludeDepth) {
      throw fail(
          fmt::format("includes are nested deeper than the limit of {}", limits::kIncludeDepth));
    }
    std::string text;
    try {
      text = read_(path);
    } catch (const Error& error) {
      throw fail(fmt::format("missing include: {}", error.what()));
    }
    return expand(path, text);
  }

  const TextReader& read_;
  std::vector<std::string> open_;
  std::set<Path> seen_;
  size_t bytes_ = 0;
};

}  // namespace

Source expandIncludes(const Path& path, const TextReader& read) {
  return Expander(read).expand(path, read(path));
}

}  // namespace scree
