#include "scree/base/error.hpp"

#include <algorithm>
#include <numeric>

#include "scree/base/text.hpp"

namespace scree {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known) {
  const std::string typed = lowerCase(excerpt(name));
  std::string message = fmt::format("unknown {} '{}'", what, excerpt(name));
  const auto distance = [&](const std::string& to) { return editDistance(typed, lowerCase(to)); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end()) return message;
  if (distance(*nearest) <= std::max<size_t>(2, typed.size() / 3)) {
    return fmt::format("{}; did you mean '{}'?", message, *nearest);
  }
  return fmt::format("{}; choose from {}", message, join(known, ", "));
}

size_t indexOfName(const char* what, std::string_view name, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, lowerCase(trim(name)));
  if (found == names.end()) throw UsageError("{}", unknownName(what, name, names));
  return found - names.begin();
}

}  // namespace scree
