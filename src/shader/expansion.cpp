#include "scree/shader/expansion.hpp"

#include <algorithm>
#include <array>

#include "condition.hpp"
#include "macro_table.hpp"
#include "scree/base/limits.hpp"
#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

/// Macros that expand to nothing still take time, so the work has a budget as the size has.
constexpr size_t kStepsForByte = 3;

/// A line's tokens, with the operators of two marks that the preprocessor knows put together.
std::vector<std::string_view> wordsOf(std::span<const Token> line) {
  constexpr std::array kPairs = {"##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>"};
  std::vector<std::string_view> words;
  for (size_t at = 0; at < line.size(); ++at) {
    std::string_view& word = words.emplace_back(line[at].text);
    if (word.size() > 1 || at + 1 == line.size() || line[at + 1].offset != line[at].end()) continue;
    if (const std::string_view pair(word.data(), 2); std::ranges::count(kPairs, pair) > 0) {
      word = pair;
      ++at;
    }
  }
  return words;
}

/// Follows a text's directives, and counts the bytes of the code that they leave.
class DryRun {
public:
  DryRun(const Source& source, size_t limit)
      : source_(withLinesJoined(source)), bytesLeft_(limit), macros_(kStepsForByte * limit) {}

  void run() {
    try {
      readLines(tokenize(source_.text()));
    } catch (const MacroTable::Exhausted&) {
      throw ShaderError({source_.diagnose(
          line_, fmt::format("with its macros expanded, the shader is over the limit of {} MiB",
                             limits::kShaderBytes / limits::kMebibyte))});
    } catch (const Error& error) {
      throw ShaderError({source_.diagnose(line_, error.what())});
    }
  }

private:
  /// An open `#if`. Where only the compiler knows which of its branches is taken, they all count.
  struct Fork {
    bool live = true;
    bool settled = false;  ///< no later branch can be taken
    bool doubtful = false;
  };

  void readLines(std::span<const Token> tokens) {
    for (size_t first = 0, last = 0; first < tokens.size(); first = last) {
      const bool isDirective = tokens[first].text == "#";
      // A comment of several lines does not end a directive.
      const auto goesOn = [&](const Token& next) {
        return next.line == tokens[last - 1].line ||
               (isDirective && next.inDirective && next.text != "#");
      };
      for (++last; last < tokens.size() && goesOn(tokens[last]);) ++last;
      const std::span<const Token> line = tokens.subspan(first, last - first);
      if (isDirective) {
        readDirective(line);
      } else if (forks_.back().live) {
        readCode(line);
      }
    }
    expandCode();
  }

  /// A macro's arguments may span lines, so code is gathered up to the end of a statement.
  void readCode(std::span<const Token> line) {
    if (code_.empty()) codeLine_ = line[0].line;
    for (const Token& token : line) {
      code_.push_back(token.text);
      brackets_ += token.text[0] == '(' ? 1 : token.text[0] == ')' ? -1 : 0;
    }
    if (brackets_ == 0 && code_.back().find_first_of(";{}") == 0) expandCode();
  }

  void expandCode() {
    line_ = codeLine_;
    bool afterWord = false;
    macros_.expand(code_, [&](std::string_view text) {
      const bool isWord = Token{text}.isWord();
      const size_t bytes = text.size() + (afterWord && isWord ? 1 : 0);
      if (bytes > bytesLeft_) throw MacroTable::Exhausted();
      bytesLeft_ -= bytes;
      afterWord = isWord;
    });
    code_.clear();
    brackets_ = 0;
  }

  void readDirective(std::span<const Token> line) {
    if (line.size() < 2) return;
    const std::string_view name = line[1].text;
    const std::vector<std::string_view> words = wordsOf(line.subspan(2));
    const bool changesMacros =
        forks_.back().live && !words.empty() && (name == "define" || name == "undef");
    if (changesMacros) expandCode();
    line_ = line[0].line;
    if (name == "if" || name == "ifdef" || name == "ifndef") {
      forks_.push_back({false, !forks_.back().live, forks_.back().doubtful});
      enterBranch(name, words);
    } else if (forks_.size() > 1 && (name == "elif" || name == "else")) {
      enterBranch(name, words);
    } else if (forks_.size() > 1 && name == "endif") {
      forks_.pop_back();
    } else if (forks_.back().live && name == "line") {
      macros_.expandCondition(words);
    } else if (changesMacros && name == "undef") {
      macros_.undefine(words[0], forks_.back().doubtful);
    } else if (changesMacros) {
      define(words, line.size() > 3 && line[3].text == "(" && line[3].offset == line[2].end());
    }
  }

  void define(MacroTable::Words words, bool takesArguments) {
    std::vector<std::string_view> names;
    size_t at = 1;
    for (bool open = takesArguments; open && at < words.size(); open = words[at++] != ")") {
      if (Token{words[at]}.isWord()) names.push_back(words[at]);
    }
    const MacroTable::Words parameters(names);
    macros_.define(words[0], takesArguments ? &parameters : nullptr, words.subspan(at),
                   forks_.back().doubtful);
  }

  void enterBranch(std::string_view name, std::vector<std::string_view> condition) {
    Fork& fork = forks_.back();
    fork.live = false;
    if (fork.settled) return;
    if (name.ends_with("def")) condition.insert(condition.begin(), "defined");
    if (name == "ifndef") condition.insert(condition.begin(), "!");
    const std::optional<bool> holds =
        name == "else" ? true : conditionHolds(macros_.expandCondition(condition));
    fork = {holds.value_or(true), holds.value_or(false), fork.doubtful || !holds};
  }

  Source source_;
  size_t bytesLeft_;
  MacroTable macros_;
  std::vector<Fork> forks_ = {Fork()};
  std::vector<std::string_view> code_;  // gathered, and not yet expanded
  int codeLine_ = 1;                    // where that code starts
  int brackets_ = 0;                    // that it leaves open
  int line_ = 1;                        // the one to blame
};

}  // namespace

void checkShaderExpansion(const Source& shader) {
  DryRun(shader, limits::kShaderBytes).run();
}

void checkProgramExpansion(const Source& program) {
  DryRun(program, limits::kShaderBytes + program.text().size()).run();
}

}  // namespace scree
