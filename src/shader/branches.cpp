#include "scree/shader/branches.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scree/shader/glsl.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {

Source takenBranches(const Source& source, std::string_view head) {
  constexpr std::array kConditionals = {"if", "ifdef", "ifndef", "elif", "else", "endif"};
  const std::string& text = source.text();
  std::vector<Directive> forks = directivesIn(text);
  std::erase_if(forks, [&](const Directive& each) {
    return std::ranges::count(kConditionals, each.name) == 0;
  });
  if (forks.empty()) return source;

  // A word after each fork survives the preprocessor if the text up to the next one does.
  const auto markOf = [](size_t fork) { return fmt::format("scree_branch_{}_", fork); };
  std::vector<Edit> marks = versionCuts(text);
  for (size_t i = 0; i < forks.size(); ++i)
    marks.push_back({forks[i].end, forks[i].end, "\n" + markOf(i) + " "});
  const std::string code = preprocessed(Source(head) += source.edited(marks));

  std::vector<Edit> cuts;
  size_t searched = 0;
  for (size_t i = 0; i < forks.size(); ++i) {
    const size_t found = code.find(markOf(i), searched);
    const bool taken = found != std::string::npos || i + 1 == forks.size();
    if (taken) searched = found;
    const size_t end = forks[i].end + (text[forks[i].end] == '\n' ? 1 : 0);
    cuts.push_back({forks[i].begin, taken ? end : forks[i + 1].begin, ""});
  }
  return source.edited(std::move(cuts));
}

}  // namespace scree
