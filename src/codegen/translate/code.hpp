#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/shader/glsl.hpp"
#include "scree/shader/outline.hpp"

namespace scree {

/// The tokens from `first` up to, but not with, `end`.
struct TokenRange {
  size_t first = 0;
  size_t end = 0;
};

/// A statement or a definition outside any function.
struct TopLevel {
  enum class What { Variables, Function, Prototype, Struct };

  What what = What::Variables;
  TokenRange tokens;
  std::vector<Declaration> declared = {};
};

/// Valid GLSL with no directives in it, as tokens to look through and to edit by their indices.
class Code {
public:
  /// The source must outlive it.
  explicit Code(const Source& source);

  size_t size() const { return tokens_.size(); }
  /// Empty beyond either end.
  std::string_view operator[](size_t at) const { return at < size() ? tokens_[at].text : ""; }
  const Token& token(size_t at) const { return tokens_.at(at); }
  /// As it is written, with its spaces and comments.
  std::string text(TokenRange range) const;
  /// Whether the text from this token on starts with any of these, such as "+=".
  bool reads(size_t at, std::initializer_list<std::string_view> starts) const;

  const std::vector<TopLevel>& topLevels() const { return topLevels_; }
  /// The names of the structs, and of their members.
  const Names& structs() const { return structs_; }
  const Names& members() const { return members_; }
  bool isType(size_t at) const {
    return isPlainType((*this)[at]) || structs_.contains((*this)[at]);
  }
  /// Whether it is a word that could name a variable or a function, which a member does not.
  bool isName(size_t at) const;

  /// The first of `marks` outside any brackets that open from `from` on.
  size_t find(size_t from, std::initializer_list<std::string_view> marks) const {
    return findOutside(tokens_, from, marks);
  }
  size_t closing(size_t bracket) const { return find(bracket + 1, {")", "]", "}"}); }
  /// The bracket that is open just before this token.
  size_t enclosing(size_t at) const;
  std::vector<TokenRange> arguments(size_t bracket) const;
  /// Whether this is the first of the three tokens of a number such as `1e-6`.
  bool endsInExponent(size_t at) const;
  /// An operand is a number, a name, a call or a bracket, with the members and indices that follow
  /// it.
  size_t operandEnd(size_t first) const;
  size_t operandStart(size_t end) const;

  /// Edits are made by edited(). Insertions at one place stay in the order of these calls.
  void insertBefore(size_t at, std::string text);
  void insertAfter(size_t at, std::string text);
  void wrap(TokenRange range, std::string before, std::string after);
  void replace(TokenRange range, std::string text);
  void replace(size_t at, std::string text) { replace({at, at + 1}, std::move(text)); }
  /// With the space after it.
  void erase(size_t at);
  /// With the rest of its last line, which holds at most a comment.
  void eraseLines(TokenRange range);
  Source edited() const { return source_.edited(edits_); }

  /// A name like this one that the text does not hold, and that no earlier call gave.
  std::string unusedName(std::string name);
  /// Throws a ShaderError that names this token's file and line.
  [[noreturn]] void refuse(size_t at, std::string_view message) const;

private:
  void findTopLevels();
  void findStructs();

  const Source& source_;
  std::vector<Token> tokens_;
  std::vector<TopLevel> topLevels_;
  std::vector<bool> declaresMember_;  // for each token
  Names structs_;
  Names members_;
  Names words_;
  std::vector<Edit> edits_;
};

/// Whether `word` is in a list with spaces between its words.
bool isListed(std::string_view word, std::string_view list);

}  // namespace scree
