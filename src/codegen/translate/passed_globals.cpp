#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "code.hpp"
#include "scree/base/text.hpp"
#include "translate.hpp"

namespace scree {
namespace {

/// Whether a function changes each parameter that it needs, by that parameter's name.
using Needs = std::map<std::string, bool, std::less<>>;

/// The arrays, which may be large, are each passed alone, and as `inout` only where they change.
/// The other variables travel together in one struct.
class GlobalPasser {
public:
  GlobalPasser(const Source& source, std::string_view entry)
      : text_(source.text()),
        code_(source),
        entry_(entry),
        type_(code_.unusedName("Globals")),
        bundle_(code_.unusedName("globals")) {}

  Source run() {
    findChanges();
    for (const TopLevel& item : code_.topLevels()) {
      if (item.what == TopLevel::What::Variables && item.declared[0].storage.empty()) take(item);
    }
    // A later overload may add to what a function needs, and so to what its earlier callers do.
    for (auto before = needs_; needs_.empty() || before != needs_;) {
      before = needs_;
      forEachFunction([&](const TopLevel& function, const std::string&) { findNeeds(function); });
    }
    forEachFunction([&](const TopLevel& function, const std::string& name) {
      declareIn(function, name);
      passOn(function);
    });
    if (!members_.empty()) {
      code_.insertBefore(*firstTaken_,
                         fmt::format("// What would be global variables, which Godot lacks.\n"
                                     "struct {} {{\n{}}};\n",
                                     type_, members_));
    }
    return inOrderOfUse(code_.edited());
  }

private:
  template <class Visit>
  void forEachFunction(const Visit& visit) {
    for (const TopLevel& item : code_.topLevels()) {
      if (item.what == TopLevel::What::Function) visit(item, item.declared[0].name);
    }
  }

  size_t parametersOf(const TopLevel& function) const {
    return code_.find(function.tokens.first, {"("});
  }

  /// Whether the variable at this token is assigned to, or given to a function that may do so.
  bool changes(size_t at) const {
    const size_t end = code_.operandEnd(at);
    if (code_.reads(at - 2, {"++", "--"}) ||
        code_.reads(end,
                    {"++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}))
      return true;
    if (code_[end] == "=") return !code_.reads(end, {"=="});
    return code_.reads(at - 1, {"(", ","}) && code_.reads(end, {")", ","}) &&
           withOutputs_.contains(code_[code_.enclosing(at) - 1]);
  }

  void findChanges() {
    forEachFunction([&](const TopLevel& function, const std::string& name) {
      const size_t end = code_.closing(parametersOf(function));
      if (code_.find(parametersOf(function) + 1, {"out", "inout", ")"}) < end)
        withOutputs_.insert(name);
    });
    forEachFunction([&](const TopLevel& function, const std::string&) {
      for (size_t at = function.tokens.first; at < function.tokens.end; ++at) {
        if (code_.isName(at) && changes(at)) changed_.emplace(code_[at]);
      }
    });
  }

  /// Makes the statement's variables constants if nothing changes them, and else moves them.
  void take(const TopLevel& item) {
    const auto isConstant = [&](const Declaration& each) {
      return !each.initialiser.empty() && !changed_.contains(each.name);
    };
    if (std::ranges::all_of(item.declared, isConstant))
      return code_.insertBefore(item.tokens.first, "const ");
    const size_t end = code_.token(item.tokens.end - 1).end();
    std::string comment = text_.substr(end, text_.find('\n', end) - end);
    code_.eraseLines(item.tokens);
    if (!firstTaken_) firstTaken_ = item.tokens.first;
    for (const Declaration& each : item.declared) {
      const std::string declaration = each.type + " " + each.name + sizeOf(item, each);
      parameterOf_[each.name] = each.isArray ? each.name : bundle_;
      declarations_[parameterOf_[each.name]] = each.isArray ? declaration : type_ + " " + bundle_;
      (each.isArray ? arrays_ : members_) +=
          fmt::format("  {};{}\n", declaration, std::exchange(comment, ""));
      if (!each.initialiser.empty()) {
        initialisers_ += fmt::format("  {}{} = {};\n", each.isArray ? "" : bundle_ + ".", each.name,
                                     each.initialiser);
      }
    }
  }

  /// "[N]" for an array, whether that follows its name or its type.
  std::string sizeOf(const TopLevel& item, const Declaration& variable) const {
    if (!variable.isArray) return "";
    size_t bracket = code_.find(item.tokens.first, {variable.name}) + 1;
    if (code_[bracket] != "[") bracket = item.tokens.first + 1;
    return code_.text({bracket, code_.closing(bracket) + 1});
  }

  /// Overloads all get the same parameters.
  void findNeeds(const TopLevel& function) {
    Needs& needs = needs_[function.declared[0].name];
    for (size_t at = parametersOf(function); at < function.tokens.end; ++at) {
      if (!code_.isName(at)) continue;
      if (const auto global = parameterOf_.find(code_[at]); global != parameterOf_.end())
        needs[global->second] |= changes(at);
      for (const auto& [name, changed] : needsOfCall(at)) needs[name] |= changed;
    }
  }

  Needs needsOfCall(size_t at) const {
    const auto callee = needs_.find(code_[at]);
    return callee != needs_.end() && code_[at + 1] == "(" ? callee->second : Needs();
  }

  void appendTo(size_t bracket, const std::vector<std::string>& more) {
    if (more.empty()) return;
    code_.insertBefore(code_.closing(bracket),
                       (code_[bracket + 1] == ")" ? "" : ", ") + join(more, ", "));
  }

  void declareIn(const TopLevel& function, const std::string& name) {
    if (name == entry_) {
      const std::string own = members_.empty() ? "" : fmt::format("  {} {};\n", type_, bundle_);
      std::string lines = "\n" + own + arrays_ + initialisers_;
      lines.pop_back();
      return code_.insertAfter(code_.find(function.tokens.first, {"{"}), lines);
    }
    std::vector<std::string> parameters;
    for (const auto& [parameter, changed] : needs_.at(name))
      parameters.push_back((changed ? "inout " : "") + declarations_.at(parameter));
    appendTo(parametersOf(function), parameters);
  }

  void passOn(const TopLevel& function) {
    for (size_t at = parametersOf(function); at < function.tokens.end; ++at) {
      if (!code_.isName(at)) continue;
      const auto global = parameterOf_.find(code_[at]);
      if (global != parameterOf_.end() && global->second == bundle_)
        code_.insertBefore(at, bundle_ + ".");
      std::vector<std::string> arguments;
      for (const auto& [name, changed] : needsOfCall(at)) arguments.push_back(name);
      appendTo(at + 1, arguments);
    }
  }

  const std::string& text_;
  Code code_;
  std::string_view entry_;
  std::string type_;    // of the struct
  std::string bundle_;  // the name of the variable of that type
  Names withOutputs_ = {"modf"};
  Names changed_;
  std::optional<size_t> firstTaken_;                 // the token where the struct goes
  Renames parameterOf_;                              // for each global, the parameter that holds it
  Renames declarations_;                             // of each parameter
  std::map<std::string, Needs, std::less<>> needs_;  // of each function
  std::string members_;                              // these three are lines of code
  std::string arrays_;
  std::string initialisers_;
};

}  // namespace

Source withGlobalsPassed(const Source& source, std::string_view entry) {
  return GlobalPasser(source, entry).run();
}

}  // namespace scree
