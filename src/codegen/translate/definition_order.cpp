#include <algorithm>
#include <map>
#include <set>

#include "code.hpp"
#include "scree/base/text.hpp"
#include "translate.hpp"

namespace scree {
namespace {

/// With nothing but a `//` comment after each top-level statement on its last line.
Source onOwnLines(const Source& source) {
  Code code(source);
  const std::string_view text = source.text();
  for (const TopLevel& item : code.topLevels()) {
    const size_t end = code.token(item.tokens.end - 1).end();
    const std::string_view rest = trim(text.substr(end, text.find('\n', end) - end));
    if (!rest.empty() && !rest.starts_with("//")) code.insertAfter(item.tokens.end - 1, "\n");
  }
  return code.edited();
}

class Sorter {
public:
  explicit Sorter(const Source& source) : source_(source), code_(source) {
    Piece next;
    for (const TopLevel& item : code_.topLevels()) {
      const Token& last = code_.token(item.tokens.end - 1);
      next.end = source.text().find('\n', last.end()) + 1;
      for (const Declaration& each : item.declared) {
        if (item.what == TopLevel::What::Prototype) {
          prototyped_.insert(each.name);
        } else {
          named_.emplace(each.name, pieces_.size());
        }
      }
      pieces_.push_back(next);
      next = {next.end, next.end, last.line + 1};
    }
    for (size_t index = 0; index < pieces_.size(); ++index) findUses(index);
  }

  /// A statement waits until all that it uses has been placed. Those that wait keep their order.
  Source run() {
    sorted_.authorsNames = source_.authorsNames;
    std::vector<size_t> waiting;
    for (size_t index = 0; index < pieces_.size(); ++index) {
      waiting.push_back(index);
      const auto isReady = [&](size_t each) { return readyToPlace(each); };
      for (auto next = std::ranges::find_if(waiting, isReady); next != waiting.end();
           next = std::ranges::find_if(waiting, isReady)) {
        place(*next);
        waiting.erase(next);
      }
    }
    for (const size_t index : waiting) place(index);  // their overloads seem to call one another
    return sorted_;
  }

private:
  /// A statement's whole lines, with the comments and blank lines above it.
  struct Piece {
    size_t begin = 0;
    size_t end = 0;
    int firstLine = 1;
    std::set<size_t> uses = {};  ///< the statements that it needs
    bool placed = false;
  };

  void findUses(size_t user) {
    const TopLevel& item = code_.topLevels()[user];
    for (size_t at = item.tokens.first; at < item.tokens.end; ++at) {
      if (!code_.isName(at) || item.what == TopLevel::What::Prototype) continue;
      const auto [first, last] = named_.equal_range(code_[at]);
      for (auto each = first; each != last; ++each) {
        const size_t other = each->second;
        const bool function = code_.topLevels()[other].what == TopLevel::What::Function;
        // A later function with no prototype is an overload that this call cannot mean.
        const bool visible = other < user || prototyped_.contains(code_[at]);
        if (other != user && (!function || (code_[at + 1] == "(" && visible)))
          pieces_[user].uses.insert(other);
      }
    }
  }

  bool readyToPlace(size_t index) const {
    return std::ranges::all_of(pieces_[index].uses,
                               [&](size_t other) { return pieces_[other].placed; });
  }

  void place(size_t index) {
    Piece& piece = pieces_[index];
    piece.placed = true;
    const TopLevel& item = code_.topLevels()[index];
    size_t end = piece.end;
    if (item.what == TopLevel::What::Prototype) {
      // Comments that a blank line parts from it are about more than it, and stay.
      const size_t blank = source_.text().rfind("\n\n", code_.token(item.tokens.first).offset);
      const bool inComment = source_.text().find("*/", blank) < piece.end;
      if (blank == std::string::npos || blank < piece.begin || inComment) return;
      end = blank + 2;
    }
    sorted_ += source_.slice(piece.begin, end, piece.firstLine);
  }

  const Source& source_;
  Code code_;
  std::vector<Piece> pieces_;  // one for each top-level statement
  std::multimap<std::string, size_t, std::less<>> named_;
  Names prototyped_;
  Source sorted_;
};

}  // namespace

Source inOrderOfUse(const Source& source) {
  const Source lined = onOwnLines(source);
  return Sorter(lined).run();
}

}  // namespace scree
