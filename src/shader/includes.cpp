#include "scree/shader/includes.hpp"

#include <algorithm>
#include <set>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/pass_code.hpp"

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

    const Source whole(withPlainSpaces(text), path.string());
    // Each directive is cut out to an empty line of its own, and the file goes in there.
    std::vector<Edit> cuts;
    std::vector<Source> included;
    const std::vector<Directive> directives = directivesIn(whole.text());
    const size_t depth = branches_.size();
    for (const Directive& directive : directives) {
      followBranch(directive, &directive != &directives.back() ? &directive + 1 : nullptr, depth);
      if (directive.name != "include") continue;
      included.push_back(include(whole, directive, path.parent_path()));
      cuts.push_back({directive.begin, directive.end, std::string{'\n', '\0', '\n'}});
    }
    open_.pop_back();
    return spliced(whole.edited(cuts), included);
  }

  /// Throws for the first missing file that the preprocessor would come to.
  Source checked(Source source) const {
    if (missing_.empty()) return source;
    const std::string code = resolved(plainGlsl({}, {"", source})).text();
    std::vector<Edit> cuts;
    for (size_t i = 0; i < missing_.size(); ++i) {
      if (code.find(markOf(i)) != std::string::npos) throw Error("{}", missing_[i]);
      const size_t at = source.text().find(markOf(i));
      cuts.push_back({at, at + markOf(i).size(), ""});
    }
    return source.edited(std::move(cuts));
  }

private:
  static std::string markOf(size_t missing) { return fmt::format("scree_missing_{}_", missing); }

  /// What one branch of an `#if` includes, the text after that branch may not have.
  void followBranch(const Directive& directive, const Directive* next, size_t depth) {
    if (directive.name.starts_with("if")) {
      const bool guards = directive.name == "ifndef" && next != nullptr && next->name == "define" &&
                          next->argument.starts_with(directive.argument);
      branches_.push_back(guards ? std::nullopt : std::optional(seen_));
    } else if (branches_.size() > depth &&
               (directive.name.starts_with("el") || directive.name == "endif")) {
      seen_ = branches_.back().value_or(seen_);
      if (directive.name == "endif") branches_.pop_back();
    }
  }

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
      missing_.push_back(
          from.report(directive.line, fmt::format("missing include: {}", error.what())));
      return Source(markOf(missing_.size() - 1));
    }
    const auto isBranch = [](const auto& branch) { return branch.has_value(); };
    if (!guards_.contains(path) && std::ranges::none_of(branches_, isBranch))
      return expand(path, text);
    const size_t guard = guards_.emplace(path, guards_.size()).first->second;
    Source guarded(fmt::format("#ifndef INCLUDED_{0}_\n#define INCLUDED_{0}_", guard));
    guarded += expand(path, text);
    return guarded += "#endif";
  }

  const TextReader& read_;
  std::vector<std::string> open_;
  std::set<Path> seen_;
  std::vector<std::optional<std::set<Path>>> branches_;  // `seen_` at each open `#if`
  std::map<Path, size_t> guards_;                        // of the files that may come in twice
  std::vector<std::string> missing_;
  size_t bytes_ = 0;
};

}  // namespace

Source expandIncludes(const Path& path, const TextReader& read) {
  Expander expander(read);
  return expander.checked(expander.expand(path, read(path)));
}

}  // namespace scree
