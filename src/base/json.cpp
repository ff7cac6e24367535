#include "scree/base/json.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// The keys and the strings of a document in their order, and the one that marks `wanted`.
struct QuotedWords {
  void gather(const Json& json, bool keyed) {
    if (json.is_string()) words.emplace_back(json.get_ref<const std::string&>());
    // A member is marked by its key, and an item of a list by its first word.
    if (&json == wanted) mark = words.size() - (keyed ? 1 : 0) - (json.is_string() ? 1 : 0);
    if (&json == wanted && !keyed && json.is_primitive() && !json.is_string()) --mark;
    for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
      if (json.is_object()) words.emplace_back(item.key());
      gather(*item, json.is_object());
    }
  }

  const Json* wanted = nullptr;
  std::vector<std::string_view> words = {};
  size_t mark = std::string::npos;
};

}  // namespace

Json parseJson(std::string_view text, std::string_view name, int firstLine) {
  constexpr int kMostKeys = limits::kJsonValues / 20;
  int values = 0;
  std::array<int, limits::kJsonDepth + 2> keys{};  // of the open object at each depth
  const auto withinLimits = [&](int depth, Json::parse_event_t event, Json&) {
    if (depth > limits::kJsonDepth) {
      throw Error("{}: nested deeper than the limit of {} levels", name, limits::kJsonDepth);
    }
    // An ordered object takes quadratic time to fill, so one object's keys have a lower limit.
    if (event == Json::parse_event_t::object_start) keys.at(depth + 1) = 0;
    keys.at(depth) += event == Json::parse_event_t::key ? 1 : 0;
    if (keys.at(depth) > kMostKeys)
      throw Error("{}: an object has more keys than the limit of {}", name, kMostKeys);
    // A list or an object counts once, at its start, and the document itself not at all.
    using Event = Json::parse_event_t;
    const bool starts =
        event == Event::value || event == Event::array_start || event == Event::object_start;
    if (starts && depth > 0 && ++values > limits::kJsonValues)
      throw Error("{}: more values than the limit of {}", name, limits::kJsonValues);
    return true;
  };
  try {
    return Json::parse(text, withinLimits, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte > 0 ? error.byte - 1 : 0);
    const std::string_view cause = error.what();
    throw Error("{}:{}: not valid JSON{}", name, firstLine + std::ranges::count(before, '\n'),
                excerpt(cause.substr(cause.find(':'))));
  } catch (const Json::exception& error) {
    throw Error("{}: not valid JSON: {}", name, excerpt(error.what()));
  }
}

int lineOf(const Json& value, const Json& root, std::string_view text) {
  // The parser keeps no places, but it keeps the order: a word's nth use is its nth in the text.
  QuotedWords found{&value};
  found.gather(root, false);
  if (found.mark >= found.words.size()) return 0;
  const std::string_view word = found.words[found.mark];
  const std::string quoted = fmt::format("\"{}\"", word);
  std::vector<size_t> places;
  for (size_t at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted, at + 1))
    places.push_back(at);
  if (std::ssize(places) != std::ranges::count(found.words, word)) return 0;
  const size_t at = places[std::ranges::count(std::span(found.words).first(found.mark), word)];
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
}

std::string printJson(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

const Json& member(const Json& object, std::string_view key) {
  static const Json kNull;
  if (!object.is_object()) return kNull;
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (sameName(item.key(), key)) return *item;
  }
  return kNull;
}

std::string plainText(const Json& json) {
  if (json.is_null()) return "";
  if (json.is_string()) return json.get<std::string>();
  if (!json.is_array()) return json.dump();
  std::vector<std::string> pieces;
  for (const Json& item : json) pieces.push_back(plainText(item));
  return join(pieces, ",");
}

}  // namespace scree
