#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scree/shader/source.hpp"

/// Just enough of GLSL's syntax to find and rename what a file declares. The driver does the rest.
namespace scree {

struct Token {
  std::string_view text;
  size_t offset = 0;
  int line = 1;
  bool inDirective = false;

  bool isWord() const;
  size_t end() const { return offset + text.size(); }
};

/// Words, numbers and single marks, without the comments. The tokens point into `text`.
std::vector<Token> tokenize(std::string_view text);

/// The tokens outside directives. It leaves out `#if 0`, and the later branches of an `#if` whose
/// first opens a bracket, so that brackets balance. Every other branch counts.
std::vector<Token> codeTokens(std::string_view text);

/// The index of the first of `marks` outside any brackets opened after `from`, or the count.
size_t findOutside(std::span<const Token> tokens, size_t from,
                   std::initializer_list<std::string_view> marks);

/// A line that starts with `#`.
struct Directive {
  std::string name;
  std::string argument;  ///< up to any comment
  size_t begin = 0;      ///< at the `#`
  size_t end = 0;
  int line = 1;
};

std::vector<Directive> directivesIn(std::string_view text);

/// A name declared outside any function.
struct Declaration {
  enum class What { Variable, Function, Other };

  What what = What::Variable;
  std::string storage;  ///< "uniform", "in", "out", "varying", "const" or none
  std::string type;
  std::string name;
  bool isArray = false;
  std::string initialiser;
  std::string comment;  ///< after the `//` that ends its line
  size_t begin = 0;     ///< of the statement, which may declare several names
  size_t end = 0;
  int line = 1;
};

std::vector<Declaration> declarationsIn(std::string_view text);

bool declares(const std::vector<Declaration>& declarations, std::string_view name);

/// A scalar, a vector or a matrix.
bool isPlainType(std::string_view word);

/// Without the no-break and zero-width spaces of code that was copied from a web page.
std::string withPlainSpaces(const std::string& text);

/// Edits that cut out `#version` and `#line`, since Scree has its own version and line map.
std::vector<Edit> versionCuts(std::string_view text);

/// Each line that ends in a backslash joined to the next, which GLSL 3.30 cannot do for itself.
Source withLinesJoined(const Source& source);

/// The names that `#define` lines give.
std::vector<std::string> macrosIn(std::string_view text);

using Renames = std::map<std::string, std::string, std::less<>>;

/// Edits that replace whole words, members of structs aside.
std::vector<Edit> renaming(std::string_view text, const Renames& renames);

/// The source with those edits made, and more. It remembers the old names, for error messages.
Source renamed(const Source& source, const Renames& renames, std::vector<Edit> more);

}  // namespace scree
