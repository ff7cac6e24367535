#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scree {

std::string lowerCase(std::string_view text);
std::string_view trim(std::string_view text);

/// The trimmed pieces between separators; none for blank text.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// Whether two names match, letter case aside.
bool sameName(std::string_view a, std::string_view b);

/// Enough of a user's text to recognise it in a message.
std::string excerpt(std::string_view text);

/// The whole text as a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// Text as an editor saved it, with no byte order mark and with plain line feeds.
/// `name` is for the error, if it is not text at all.
std::string cleanText(std::string bytes, std::string_view name);

/// The `name` of each item.
template <class Items>
std::vector<std::string> namesOf(const Items& items) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace scree
