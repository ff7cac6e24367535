#include "scree/scene/presets.hpp"

#include <algorithm>

#include "scree/base/embedded.hpp"
#include "scree/base/json.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/scene_file.hpp"

namespace scree {

const std::vector<Preset>& presets() {
  static const std::vector<Preset> kAll = [] {
    std::vector<Preset> all;
    for (const EmbeddedFile& file : embeddedUnder("assets/presets/")) {
      Warnings warnings;
      const Scene scene = parseScene(file.bytes, std::string(file.name), warnings);
      if (!warnings.empty()) throw Error("{}", warnings.front());
      all.push_back({scene.name, plainText(member(parseJson(file.bytes, file.name), "about")),
                     scene, file.name.starts_with("assets/presets/replaced/")});
    }
    return all;
  }();
  return kAll;
}

const std::vector<Preset>& offeredPresets() {
  static const std::vector<Preset> kOffered = [] {
    std::vector<Preset> offered(presets().begin(),
                                std::ranges::find(presets(), true, &Preset::replaced));
    std::stable_partition(offered.begin(), offered.end(),
                          [](const Preset& each) { return each.scene.shows(View::Vista); });
    return offered;
  }();
  return kOffered;
}

const Scene& preset(std::string_view name) {
  for (const Preset& each : presets()) {
    if (sameName(each.name, trim(name))) return each.scene;
  }
  throw UsageError("{}", unknownName("preset", name, namesOf(presets())));
}

const Scene& firstScene() {
  return preset("cirque");
}

Value startingValue(const Scene& scene, const Layer& layer, const Param& param) {
  const auto origin = std::ranges::find(presets(), scene.origin, &Preset::name);
  if (origin == presets().end()) return param.initial;
  if (&layer == &scene.shared) return origin->scene.shared.value(param);
  for (const Layer* each : origin->scene.layers()) {
    if (each->shader == layer.shader) return each->value(param);
  }
  return param.initial;
}

}  // namespace scree
