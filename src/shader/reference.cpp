#include "scree/shader/reference.hpp"

#include "scree/base/embedded.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

std::string commentAbove(std::string_view text, size_t begin) {
  std::string comment;
  while (begin > 1) {
    const size_t start = text.rfind('\n', begin - 2) + 1;
    if (!text.substr(start).starts_with("//")) break;
    comment.insert(0, std::string(trim(text.substr(start + 2, begin - start - 2))) + " ");
    begin = start;
  }
  return std::string(trim(comment));
}

std::vector<ReferenceEntry> entriesOf(std::initializer_list<const char*> files) {
  std::vector<ReferenceEntry> entries;
  for (const char* file : files) {
    const std::string_view text = embedded(fmt::format("shaders/api/{}.glsl", file));
    std::string comment;
    size_t previous = 0;
    for (const Declaration& each : declarationsIn(text)) {
      if (each.name.starts_with("e_") || each.name.starts_with("t_")) continue;
      // One comment may stand over several declarations with no gap between them.
      const bool follows =
          text.substr(previous, each.begin - previous).find("\n\n") == std::string::npos;
      const std::string own = each.comment.empty() ? commentAbove(text, each.begin) : each.comment;
      if (!own.empty() || !follows || each.storage == "uniform") comment = own;
      previous = each.begin;
      const size_t end = each.type == "struct" ? text.find("};", each.begin) + 2
                         : each.what == Declaration::What::Function ? each.end - 1
                                                                    : each.end;
      entries.push_back(
          {each.name, std::string(trim(text.substr(each.begin, end - each.begin))), comment});
    }
  }
  return entries;
}

}  // namespace

const std::vector<ReferenceEntry>& referenceFor(Kind kind) {
  static const std::map<Kind, std::vector<ReferenceEntry>> kAll = {
      {Kind::Controls, {}},
      {Kind::Land, entriesOf({"ground", "noise", "scene"})},
      {Kind::Filter, entriesOf({"ground", "rivers", "formations", "noise", "scene"})},
      {Kind::Look, entriesOf({"material", "surface", "environment", "plants", "stone", "formations",
                              "detail", "backdrop", "radiance", "colour", "noise", "scene"})},
      {Kind::Effect, entriesOf({"effect", "colour", "noise", "scene"})},
      {Kind::Picture, {}}};
  return kAll.at(kind);
}

}  // namespace scree
