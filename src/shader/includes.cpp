#include "scree/shader/includes.hpp"

#include <algorithm>
#include <set>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/pass_code.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

class Expander {
public:
  explicit Expander(const TextReader& read) : read_(read) {}

  Source expand(const Path& path, const std::string& text) {
    count(path, text.size());
    if (seen_.insert(path.lexically_normal()).second)
      seenInOrder_.push_back(path.lexically_normal());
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
    const Source code = resolved(plainGlsl({}, {"", source}));
    for (const Token& token : tokenize(code.text())) {
      if (const auto found = missing_.find(token.text); found != missing_.end())
        throw Error("{}", found->second);
    }
    std::vector<Edit> cuts;
    for (const Token& token : tokenize(source.text())) {
      if (missing_.contains(token.text)) cuts.push_back({token.offset, token.end(), ""});
    }
    return source.edited(std::move(cuts));
  }

private:
  /// A file's text, or why it has none.
  struct Reading {
    std::string text;
    std::optional<std::string> problem = {};
  };

  /// Branches may include one file thousands of times, and it is read once.
  const Reading& readOnce(const Path& path) {
    const auto [reading, isNew] = readings_.try_emplace(path);
    try {
      if (isNew) reading->second.text = read_(path);
    } catch (const Error& error) {
      reading->second.problem = error.what();
    }
    return reading->second;
  }

  void count(const Path& path, size_t bytes) {
    if ((bytes_ += bytes) <= limits::kShaderBytes) return;
    throw Error("{}: the shader and its includes are over the limit of {} MiB", path.string(),
                limits::kShaderBytes / limits::kMebibyte);
  }

  /// What one branch of an `#if` includes, the text after that branch may not have.
  void followBranch(const Directive& directive, const Directive* next, size_t depth) {
    if (directive.name.starts_with("if")) {
      const bool guards = directive.name == "ifndef" && next != nullptr && next->name == "define" &&
                          next->argument.starts_with(directive.argument);
      branches_.push_back(guards ? std::nullopt : std::optional(seenInOrder_.size()));
    } else if (branches_.size() > depth &&
               (directive.name.starts_with("el") || directive.name == "endif")) {
      const size_t kept = branches_.back().value_or(seenInOrder_.size());
      for (; seenInOrder_.size() > kept; seenInOrder_.pop_back()) seen_.erase(seenInOrder_.back());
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
    const auto& [text, problem] = readOnce(path);
    if (problem) {
      const std::string mark = fmt::format("scree_missing_{}_", missing_.size());
      count(path, mark.size());
      missing_[mark] = from.report(directive.line, "missing include: " + *problem);
      return Source(mark);
    }
    const auto isBranch = [](const auto& branch) { return branch.has_value(); };
    if (!guards_.contains(path) && std::ranges::none_of(branches_, isBranch))
      return expand(path, text);
    const size_t guard = guards_.emplace(path, guards_.size()).first->second;
    Source guarded(fmt::format("#ifndef INCLUDED_{0}_\n#define INCLUDED_{0}_", guard));
    const Source end("#endif");
    count(path, guarded.text().size() + end.text().size());
    guarded += expand(path, text);
    return guarded += end;
  }

  const TextReader& read_;
  std::vector<std::string> open_;
  std::set<Path> seen_;
  std::vector<Path> seenInOrder_;
  std::vector<std::optional<size_t>> branches_;  // how many files had been seen at each open `#if`
  std::map<Path, size_t> guards_;                // of the files that may come in twice
  std::map<Path, Reading> readings_;
  std::map<std::string, std::string, std::less<>> missing_;  // messages, by the mark in the text
  size_t bytes_ = 0;
};

}  // namespace

Source expandIncludes(const Path& path, const TextReader& read) {
  Expander expander(read);
  return expander.checked(expander.expand(path, read(path)));
}

}  // namespace scree
