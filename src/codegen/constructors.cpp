#include "scree/codegen/constructors.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "scree/shader/glsl.hpp"

namespace scree {
namespace {

struct AddedField {
  std::string_view type;
  int index;  // among the struct's fields
  std::string_view value;
};

// In the order of their indices.
constexpr auto kAddedFields = std::to_array<AddedField>({
    {"Surface", 15, "0.0"},        // depth
    {"Surface", 16, "vec2(0.0)"},  // anchor
    {"Surface", 17, "vec2(0.0)"},  // local
    {"Surface", 18, "-1.0"},       // water
    {"Surface", 19, "vec2(0.0)"},  // flow
    {"Surface", 20, "0.0"},        // mask
    {"Surface", 21, "0.5"},        // wind
    {"Surface", 22, "0.0"},        // steepness
    {"Surface", 23, "1.0"},        // footprint
    {"Surface", 24, "0.0"},        // incline
    {"Surface", 25, "0.0"},        // planted
    {"Ground", 9, "-1e6"},         // water
    {"Ground", 10, "vec2(0.0)"},   // flow
    {"Network", 5, "0.0"},         // bars
});

}  // namespace

std::vector<Edit> constructorEdits(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text);
  std::vector<Edit> edits;
  std::set<std::string_view> own;  // structs of the layer's that hide the library's
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text == "struct") own.insert(tokens[at + 1].text);
    if (tokens[at + 1].text != "(" || own.contains(tokens[at].text) ||
        std::ranges::count(kAddedFields, tokens[at].text, &AddedField::type) == 0)
      continue;
    int given = 0;
    size_t end = at + 1;
    do {
      end = findOutside(tokens, end + 1, {",", ")"});
      ++given;
    } while (end < tokens.size() && tokens[end].text == ",");
    if (end == tokens.size()) break;
    for (const AddedField& field : kAddedFields) {
      if (field.type != tokens[at].text || field.index < given) continue;
      edits.push_back({tokens[end].offset, tokens[end].offset, ", " + std::string(field.value)});
    }
  }
  return edits;
}

}  // namespace scree
