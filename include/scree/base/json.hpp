#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace scree {

using Json = nlohmann::ordered_json;

/// Parses within the limits. An error is placed as `name:line`, the text starting on `firstLine`.
Json parseJson(std::string_view text, std::string_view name, int firstLine = 1);

/// The line of `text` on which `value`, a part of the `root` parsed from it, stands; 0 if that is
/// not certain.
int lineOf(const Json& value, const Json& root, std::string_view text);

std::string printJson(const Json& json);

/// An object's member, letter case aside; null if there is none.
const Json& member(const Json& object, std::string_view key);

/// A string, number or flag as a user would type it; an array of them with commas between.
std::string plainText(const Json& json);

/// The first `size` components of a vector.
template <class Vector>
Json arrayOf(const Vector& vector, int size = Vector::length()) {
  Json array = Json::array();
  for (int i = 0; i < size; ++i) array.push_back(vector[i]);
  return array;
}

}  // namespace scree
