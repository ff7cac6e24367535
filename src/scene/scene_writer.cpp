#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/scene/blob.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/value_json.hpp"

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

void addSubject(Json& json, const Foreign& foreign) {
  json["shader"] = layerJson(foreign.layer);
  json["pointer"] = {{"hover", arrayOf(foreign.pointer.hover)},
                     {"drag", arrayOf(foreign.pointer.drag)},
                     {"density", foreign.pointer.density}};
}

void addSubject(Json& json, const Terrain& terrain) {
  json["view"] = viewName(terrain.view);
  json["land"] = layerJson(terrain.land);
  json["filters"] = stackJson(terrain.filters);
  json["look"] = layerJson(terrain.look);
  if (const auto& map = terrain.heightmap) {
    json["heightmap"] = {{"name", map->name},          {"size", arrayOf(map->metres.size)},
                         {"cell", arrayOf(map->cell)}, {"codeRange", arrayOf(map->codeRange)},
                         {"step", map->step},          {"data", packFloats(map->metres.bytes())}};
  }
  if (const auto& painting = terrain.painting) {
    json["painting"] = {{"spacing", painting->spacing},
                        {"first", arrayOf(painting->first)},
                        {"size", arrayOf(painting->marks.size)},
                        {"data", packFloats(painting->marks.bytes())}};
  }
}

}  // namespace

std::string printScene(const Scene& scene) {
  Json json = {{"version", kSceneFormat},
               {"name", scene.name},
               {"time", scene.time},
               {"phase", scene.phase},
               {"palette", printPalette(scene.palette)},
               {"controls", valuesJson(scene.shared)},
               {"post", stackJson(scene.post)}};
  std::visit([&](const auto& subject) { addSubject(json, subject); }, scene.subject);
  return printJson(json);
}

void saveScene(const Path& path, const Scene& scene) {
  writeFile(path, printScene(scene));
}

}  // namespace scree
