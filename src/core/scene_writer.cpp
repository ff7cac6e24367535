#include "scree/core/blob.hpp"
#include "scree/core/json.hpp"
#include "scree/core/scene_file.hpp"

namespace scree {
namespace {

Json valuesJson(const Layer& layer) {
  Json values = Json::object();
  for (const Param& param : layer.shader->params)
    values[param.name] = valueJson(param, layer.value(param));
  return values;
}

Json layerJson(const Layer& layer) {
  const Shader& shader = *layer.shader;
  Json json = {{"name", shader.name}, {"on", layer.on}, {"values", valuesJson(layer)}};
  for (const auto& [name, range] : layer.ranges) json["ranges"][name] = arrayOf(range);
  if (!shader.builtIn()) {
    json["file"] = shader.path.string();
    json["source"] = shader.source.text();
    if (!shader.sidecar.empty()) json["meta"] = shader.sidecar;
  }
  return json;
}

Json stackJson(const std::vector<Layer>& stack) {
  Json json = Json::array();
  for (const Layer& layer : stack) json.push_back(layerJson(layer));
  return json;
}

}  // namespace

std::string printScene(const Scene& scene) {
  Json json = {{"version", kSceneFormat},
               {"name", scene.name},
               {"view", viewName(scene.view)},
               {"time", scene.time},
               {"phase", scene.phase},
               {"palette", printPalette(scene.palette)},
               {"controls", valuesJson(scene.shared)},
               {"land", layerJson(scene.land)},
               {"filters", stackJson(scene.filters)},
               {"look", layerJson(scene.look)},
               {"post", stackJson(scene.post)}};
  if (!scene.isTerrain()) {
    json["shader"] = layerJson(scene.picture);
    json["pointer"] = {{"hover", arrayOf(scene.pointer.hover)},
                       {"drag", arrayOf(scene.pointer.drag)},
                       {"density", scene.pointer.density}};
  }
  if (const auto& map = scene.heightmap) {
    json["heightmap"] = {{"name", map->name},          {"size", arrayOf(map->metres.size)},
                         {"cell", arrayOf(map->cell)}, {"codeRange", arrayOf(map->codeRange)},
                         {"step", map->step},          {"data", packFloats(map->metres.bytes())}};
  }
  if (const auto& painting = scene.painting) {
    json["painting"] = {{"spacing", painting->spacing},
                        {"first", arrayOf(painting->first)},
                        {"size", arrayOf(painting->marks.size)},
                        {"data", packFloats(painting->marks.bytes())}};
  }
  return printJson(json);
}

}  // namespace scree
