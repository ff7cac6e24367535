#include "scree/base/base64.hpp"
#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/packed_floats.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/value_json.hpp"

namespace scree {
namespace {

Json valuesJson(const Layer& layer) {
  Json values = Json::object();
  for (const Param& param : layer.shader->params) {
    if (!param.masks || layer.masked()) values[param.name] = valueJson(param, layer.value(param));
  }
  return values;
}

Json trackJson(const Track& track, const std::function<Json(const std::vector<Value>&)>& valueOf) {
  Json json = Json::array();
  for (const Key& key : track) {
    json.push_back({{"time", key.time},
                    {"value", valueOf(key.values)},
                    {"ease", easeNames().at(static_cast<size_t>(key.ease))}});
  }
  return json;
}

void addKeys(Json& json, const Layer& layer) {
  for (const auto& [name, track] : layer.tracks) {
    const Param& param = *layer.shader->param(name);
    json["keys"][name] = trackJson(
        track, [&](const auto& values) { return valueJson(param, param.nearest(values[0])); });
  }
}

/// How the scene names a shader's file; empty if it may not, or there is none.
std::string fileName(const Shader& shader, const SceneHome& home) {
  if (shader.files.empty()) return "";
  if (home.trusted) return shader.path.string();
  if (!liesWithin(shader.path, home.folder)) return "";
  return shader.path.lexically_relative(home.folder.lexically_normal()).generic_string();
}

Json layerJson(const Layer& layer, const SceneHome& home) {
  const Shader& shader = *layer.shader;
  Json json = {{"name", shader.name}, {"on", layer.on}, {"values", valuesJson(layer)}};
  for (const auto& [name, range] : layer.ranges) json["ranges"][name] = arrayOf(range);
  addKeys(json, layer);
  if (!shader.builtIn()) {
    if (const std::string file = fileName(shader, home); !file.empty()) json["file"] = file;
    json["source"] = shader.source.text();
    if (!shader.sidecar.empty()) json["meta"] = shader.sidecar;
    if (!shader.project.credit.empty()) json["credit"] = shader.project.credit;
    if (!shader.sliders.empty()) json["sliders"] = shader.sliders;
    for (const auto& [name, source] : shader.attachments.texts)
      json["passes"][name] = source.text();
  }
  return json;
}

Json stackJson(const std::vector<Layer>& stack, const SceneHome& home) {
  Json json = Json::array();
  for (const Layer& layer : stack) json.push_back(layerJson(layer, home));
  return json;
}

void addSubject(Json& json, const Foreign& foreign, const SceneHome& home) {
  json["shader"] = layerJson(foreign.layer, home);
  json["pointer"] = {{"hover", arrayOf(foreign.pointer.hover)},
                     {"drag", arrayOf(foreign.pointer.drag)},
                     {"density", foreign.pointer.density}};
  const Keyboard::Keys& toggled = foreign.pointer.keyboard.toggled;
  for (size_t key = 0; key < toggled.size(); ++key) {
    if (toggled[key]) json["pointer"]["toggled"].push_back(key);
  }
}

void addSubject(Json& json, const Terrain& terrain, const SceneHome& home) {
  json["view"] = viewName(terrain.view);
  json["land"] = layerJson(terrain.land, home);
  json["filters"] = stackJson(terrain.filters, home);
  json["look"] = layerJson(terrain.look, home);
  if (const auto& square = terrain.square)
    json["square"] = {{"center", arrayOf(square->center)}, {"side", square->side}};
}

void addData(Json& to, size_t hash, size_t bytes, std::function<std::string()> data,
             const KeptElsewhere& keptElsewhere) {
  const SavedRaster raster{fmt::format("{:016x}", hash), bytes, std::move(data)};
  if (keptElsewhere) to["id"] = raster.id;
  if (!keptElsewhere || !keptElsewhere(raster)) to["data"] = raster.data();
}

void addEmbeddedData(Json& json, const Foreign& foreign, const KeptElsewhere& keptElsewhere) {
  const auto addPicture = [&](Json& to, const Image& image) {
    addData(
        to, image.hash, image.bytes.size(), [&] { return base64(image.bytes); }, keptElsewhere);
  };
  for (const auto& [name, picture] : foreign.layer.shader->attachments.pictures)
    addPicture(json["shader"]["pictures"][name], *picture);
  for (const Channel& channel : channelsOf(foreign)) {
    if (!foreign.channels.contains(channel.key)) continue;
    Json& entry = json["channels"][channel.key];
    if (channel.input.kind != ChannelKind::Pictures) {
      entry = inputName(channel.input);
      continue;
    }
    entry["name"] = channel.input.name;
    addPicture(entry, *channel.input.pictures.front());
  }
}

void addEmbeddedData(Json& json, const Terrain& terrain, const KeptElsewhere& keptElsewhere) {
  if (const auto& map = terrain.heightmap) {
    json["heightmap"] = {{"name", Path(map->name).filename().string()},
                         {"size", arrayOf(map->metres.size)},
                         {"cell", arrayOf(map->cell)},
                         {"codeRange", arrayOf(map->codeRange)},
                         {"step", map->step}};
    if (const Georeference& place = map->place; place.known()) {
      json["heightmap"]["place"] = {{"first", arrayOf(place.first)},
                                    {"step", arrayOf(place.step)},
                                    {"keys", place.crs.keys},
                                    {"numbers", place.crs.numbers},
                                    {"text", place.crs.text}};
    }
    addData(
        json["heightmap"], map->hash, map->metres.bytes().size(),
        [&] { return packFloats(map->metres.bytes()); }, keptElsewhere);
  }
  for (size_t i = 0; i < kPaintChannelNames.size(); ++i) {
    const Shared<Painting>& painting = terrain.paintings.at(i);
    if (!painting) continue;
    Json& entry = json[kPaintChannelNames.at(i)];
    entry = {{"spacing", painting->spacing},
             {"first", arrayOf(painting->cells.low)},
             {"size", arrayOf(painting->cells.size())}};
    addData(
        entry, painting->hash, painting->cells.area() * sizeof(glm::vec2),
        [&] { return packFloats(painting->marks().bytes()); }, keptElsewhere);
  }
}

}  // namespace

std::string printScene(const Scene& scene, const SceneHome& home,
                       const KeptElsewhere& keptElsewhere) {
  Json json = {{"version", kSceneFormat},
               {"name", scene.name},
               {"time", scene.time},
               {"phase", scene.phase},
               {"palette", printPalette(scene.palette)},
               {"controls", valuesJson(scene.shared)},
               {"post", stackJson(scene.post, home)}};
  if (scene.origin != scene.name) json["origin"] = scene.origin;
  if (scene.paused) json["paused"] = true;
  if (scene.tour) {
    json["tour"] = {{"interval", scene.tour->interval}, {"stations", Json::array()}};
    for (const glm::dvec3& station : scene.tour->stations)
      json["tour"]["stations"].push_back(fmt::format("{},{},{}", station.x, station.y, station.z));
  }
  addKeys(json, scene.shared);
  if (!scene.paletteTrack.empty()) {
    json["keys"]["palette"] = trackJson(scene.paletteTrack, [](const auto& colours) {
      return printPalette({colours[0], colours[1], colours[2], colours[3]});
    });
  }
  std::visit([&](const auto& subject) { addSubject(json, subject, home); }, scene.subject);
  std::visit([&](const auto& subject) { addEmbeddedData(json, subject, keptElsewhere); },
             scene.subject);
  return printJson(json);
}

void saveScene(const Path& path, const Scene& scene) {
  writeFile(path, printScene(scene, SceneHome::of(path)));
}

}  // namespace scree
