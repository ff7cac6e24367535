#include "scree/base/json.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {

Json parseJson(std::string_view text, std::string_view name, int firstLine) {
  int values = 0;
  int keys = 0;
  const auto withinLimits = [&](int depth, Json::parse_event_t event, Json&) {
    if (depth > limits::kJsonDepth) {
      throw Error("{}: nested deeper than the limit of {} levels", name, limits::kJsonDepth);
    }
    // An ordered object takes quadratic time to fill, so one object's keys have a lower limit.
    keys += event == Json::parse_event_t::key ? 1 : 0;
    if (++values > limits::kJsonValues || keys > limits::kJsonValues / 10) {
      throw Error("{}: more values than the limit allows", name);
    }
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
