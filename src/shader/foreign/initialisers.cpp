#include "scree/shader/foreign/initialisers.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace scree {
namespace {

std::string withRenames(const std::string& code, const Renames& renames) {
  std::string text = Source(code).edited(renaming(code, renames)).text();
  if (!text.empty()) text.pop_back();
  return text;
}

bool isPrecision(std::string_view word) {
  return word == "highp" || word == "mediump" || word == "lowp";
}

class Zeroing {
public:
  Zeroing(std::string_view text, const Renames& renames, const std::string& prefix)
      : tokens_(tokenize(text)), renames_(renames), prefix_(prefix) {}

  Initialisers run() {
    int depth = 0;
    for (size_t at = 0; at + 2 < tokens_.size(); ++at) {
      depth += word(at) == "{" ? 1 : word(at) == "}" ? -1 : 0;
      if (word(at) == "struct" && word(at + 2) == "{") {
        at = readStruct(at);
      } else if (word(at) == "out" && depth == 0 && at > 0 &&
                 (word(at - 1) == "(" || word(at - 1) == ",")) {
        readParameter(at + 1);
      } else if (isType(at) && startsStatement(at)) {
        readDeclaration(at, depth == 0);
      }
    }
    return std::move(result_);
  }

private:
  struct Variable {
    std::string_view type;
    std::string name;
    bool isArray = false;
    size_t end = 0;  // the token after it and any initialiser
    bool initialised = false;
  };

  std::string_view word(size_t at) const { return at < tokens_.size() ? tokens_[at].text : ""; }
  bool isType(size_t at) const { return isPlainType(word(at)) || structs_.contains(word(at)); }
  size_t pastBrackets(size_t at) const {
    return word(at) == "[" ? findOutside(tokens_, at + 1, {"]"}) + 1 : at;
  }

  bool startsStatement(size_t at) const {
    if (at > 0 && isPrecision(word(at - 1))) --at;
    return at == 0 || word(at - 1) == ";" || word(at - 1) == "{" || word(at - 1) == "}" ||
           (word(at - 1) == "(" && at > 1 && word(at - 2) == "for");
  }

  /// Those that follow a type, up to the `;`. None for a function.
  std::vector<Variable> variablesAfter(size_t type) const {
    std::vector<Variable> found;
    for (size_t at = pastBrackets(type + 1); at + 1 < tokens_.size() && tokens_[at].isWord();) {
      const size_t end = findOutside(tokens_, at, {",", ";", ")"});
      if (word(at + 1) == "(" || end == tokens_.size()) break;
      found.push_back({word(type), std::string(word(at)),
                       word(type + 1) == "[" || word(at + 1) == "[", end,
                       pastBrackets(at + 1) != end});
      if (word(end) != ",") break;
      at = end + 1;
    }
    return found;
  }

  /// Returns its closing brace.
  size_t readStruct(size_t start) {
    const size_t close = findOutside(tokens_, start + 3, {"}"});
    std::vector<Variable> members;
    for (size_t at = start + 3; at < close; at = findOutside(tokens_, at, {";"}) + 1) {
      if (isPrecision(word(at))) ++at;
      if (isType(at)) std::ranges::copy(variablesAfter(at), std::back_inserter(members));
    }
    structs_[word(start + 1)] = std::move(members);
    return close;
  }

  std::string zeroed(const Variable& variable, const std::string& place, int depth = 0) {
    constexpr int kMostStatements = 20'000;  // structs of structs multiply
    constexpr int kDeepest = 16;
    if (++statements_ > kMostStatements || depth > kDeepest) return "";
    if (variable.isArray) {
      const std::string index = fmt::format("{}index{}", prefix_, depth);
      return fmt::format(
          " for (int {0} = 0; {0} < {1}.length(); {0}++) {{{2} }}", index, place,
          zeroed({variable.type, ""}, fmt::format("{}[{}]", place, index), depth + 1));
    }
    if (isPlainType(variable.type)) return fmt::format(" {} = {}(0);", place, variable.type);
    std::string code;
    for (const Variable& member : structs_[variable.type])
      code += zeroed(member, place + "." + member.name, depth + 1);
    return code;
  }

  std::string zeroed(const Variable& variable) {
    return withRenames(zeroed(variable, variable.name), renames_);
  }

  void readParameter(size_t at) {
    if (isPrecision(word(at))) ++at;
    const size_t body = findOutside(tokens_, at, {")"}) + 1;
    if (!isType(at) || word(body) != "{") return;
    const std::vector<Variable> variables = variablesAfter(at);
    if (!variables.empty())
      result_.edits.push_back({tokens_[body].end(), tokens_[body].end(), zeroed(variables[0])});
  }

  void readDeclaration(size_t type, bool global) {
    for (const Variable& variable : variablesAfter(type)) {
      const Token& end = tokens_[variable.end];
      if (variable.initialised || end.text == ")") continue;
      if (isPlainType(variable.type) && !variable.isArray) {
        result_.edits.push_back({end.offset, end.offset, fmt::format(" = {}(0)", variable.type)});
      } else if (global) {
        result_.calls += zeroed(variable);
      } else if (word(type - 1) != "(") {
        // The statement is split, since a later name's initialiser may fill this one.
        std::string typeName;
        for (size_t at = type; at < pastBrackets(type + 1); ++at) typeName += word(at);
        result_.edits.push_back(
            {end.offset, end.end(),
             fmt::format(";{} {} ", zeroed(variable), end.text == "," ? typeName : "")});
      }
    }
  }

  std::vector<Token> tokens_;
  const Renames& renames_;
  const std::string& prefix_;
  std::map<std::string_view, std::vector<Variable>> structs_;
  int statements_ = 0;
  Initialisers result_;
};

}  // namespace

Initialisers zeroVariables(std::string_view text, const Renames& renames,
                           const std::string& prefix) {
  return Zeroing(text, renames, prefix).run();
}

Initialisers deferInitialisers(const std::vector<Declaration>& declarations, const Renames& renames,
                               const std::string& prefix) {
  Initialisers deferred;
  std::map<size_t, std::vector<Declaration>> statements;
  for (const Declaration& each : declarations) {
    if (each.what == Declaration::What::Variable && each.storage.empty())
      statements[each.begin].push_back(each);
  }
  for (const auto& [begin, globals] : statements) {
    std::string declared;
    std::string assigned;
    for (const Declaration& global : globals) {
      declared += fmt::format("{} {}; ", global.type, global.name);
      const bool commented = global.initialiser.find("//") != std::string::npos;
      if (!global.initialiser.empty())
        assigned +=
            fmt::format(" {} = {}{};", global.name, global.initialiser, commented ? "\n" : "");
    }
    if (assigned.empty() || std::ranges::any_of(globals, &Declaration::isArray)) continue;
    const std::string code =
        fmt::format("{}void {}set{}() {{{} }}", declared, prefix, begin, assigned);
    deferred.edits.push_back({begin, globals[0].end, withRenames(code, renames)});
    deferred.calls += fmt::format("{}set{}();\n  ", prefix, begin);
  }
  return deferred;
}

}  // namespace scree
