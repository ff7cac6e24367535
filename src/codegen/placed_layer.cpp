#include "scree/codegen/placed_layer.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "scree/base/text.hpp"
#include "scree/codegen/constructors.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

/// A layer's name as the start of a GLSL name: "gully-classic" becomes "gullyClassic".
std::string identifierFor(const std::string& name) {
  std::string word;
  bool gap = false;
  for (const char c : name) {
    const bool kept = c > 0 && (word.empty() ? std::isalpha(c) : std::isalnum(c)) != 0;
    if (kept) word += static_cast<char>(gap && !word.empty() ? std::toupper(c) : std::tolower(c));
    gap = !kept;
  }
  // The engine's own names start with a single letter and an underscore, and GLSL's with "gl_".
  return word.size() < 3 ? "layer" + word : word.substr(0, 40);
}

/// GLSL reserves names with two underscores together. No author's name starts with a digit, so the
/// one that parts them here makes no two names alike.
std::string prefixedName(const std::string& prefix, const std::string& name) {
  return prefix + (name.starts_with('_') ? "0" : "") + name;
}

/// Under a prefix that is not yet taken.
PlacedLayer placeAmong(const Layer& layer, std::set<std::string>& taken) {
  const std::string word = identifierFor(layer.shader->name);
  std::string prefix = word + "_";
  for (int number = 2; !taken.insert(prefix).second; ++number)
    prefix = fmt::format("{}{}_", word, number);
  return {layer, prefix};
}

}  // namespace

std::string PlacedLayer::uniformName(const Param& param) const {
  return param.masks ? "e_" + prefix + replaceAll(param.name, ".", "_")
                     : "u_" + prefixedName(prefix, param.name);
}

Source PlacedLayer::source(bool declareControls) const {
  const Shader& shader = *layer.shader;
  const std::string& text = shader.source.text();
  Renames renames;
  std::vector<Edit> edits = versionCuts(text);
  std::ranges::move(constructorEdits(text), std::back_inserter(edits));
  for (const Declaration& declaration : shader.declarations) {
    const bool control = std::ranges::count(shader.params, declaration.name, &Param::uniform) > 0;
    // The library has declared the uniforms that are no controls.
    const bool supplied =
        declaration.storage == "uniform" && !control && declaration.initialiser.empty();
    if (!supplied) renames[declaration.name] = prefixedName(prefix, declaration.name);
    if (!supplied && (!control || declareControls)) continue;
    const size_t end =
        declaration.comment.empty() ? declaration.end : text.find('\n', declaration.end) + 1;
    edits.push_back({declaration.begin, end, ""});
  }
  for (const Param& param : shader.params) {
    if (!param.masks) renames[param.uniform] = uniformName(param);
  }
  for (const std::string& macro : macrosIn(text)) renames[macro] = prefixedName(prefix, macro);
  return renamed(shader.source, renames, std::move(edits)) += "\n";
}

std::vector<PlacedLayer> placeGround(const Scene& scene) {
  scene.terrain().checkRivers();
  std::vector<PlacedLayer> placed;
  std::set<std::string> taken = {placeAlone(scene.terrain().look).prefix};
  placed.push_back(placeAmong(scene.terrain().land, taken));
  for (const Layer& filter : scene.terrain().filters) {
    if (filter.on) placed.push_back(placeAmong(filter, taken));
  }
  return placed;
}

std::vector<std::vector<PlacedLayer>> placeEffects(const Scene& scene) {
  std::vector<std::vector<PlacedLayer>> passes;
  std::set<std::string> taken;
  for (const Layer& effect : scene.post) {
    if (!effect.on) continue;
    // A user's effect may read further than it declares, and only its tiles would show it.
    const bool joins = effect.shader->builtIn() && effect.shader->reach == 0;
    if (!joins || passes.empty()) {
      passes.emplace_back();
      taken.clear();
    }
    passes.back().push_back(placeAmong(effect, taken));
  }
  return passes;
}

PlacedLayer placeAlone(const Layer& layer) {
  return {layer, identifierFor(layer.shader->name) + "_"};
}

Value sharedValueForLayers(const Scene& scene, const Param& param) {
  const Value value = scene.shared.value(param);
  return param.name == "sun" ? Value(std::max(value.x, kLowestKey), 0, 0, 0) : value;
}

Uniforms uniformsOf(const Scene& scene, const std::vector<PlacedLayer>& layers) {
  Uniforms uniforms;
  for (const Param& param : scene.shared.shader->params)
    uniforms[param.uniform] = sharedValueForLayers(scene, param);
  for (int i = 0; i < 4; ++i) {
    const Value bytes = glm::round(scene.palette.at(i) * 255.0);
    uniforms["e_palette"][i] = bytes.x * 65536 + bytes.y * 256 + bytes.z;
  }
  for (const PlacedLayer& placed : layers) {
    for (const Param& param : placed.layer.shader->params) {
      uniforms[placed.uniformName(param)] = placed.layer.value(param);
    }
  }
  return uniforms;
}

}  // namespace scree
