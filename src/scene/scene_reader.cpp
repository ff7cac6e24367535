#include <algorithm>
#include <cmath>

#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/blob.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/library.hpp"

namespace scree {
namespace {

/// An object's member as `count` numbers within a range; `absent` if it is missing.
Value numbersAt(const Json& object, const char* key, int count, double min, double max,
                double absent = 0) {
  Param param;
  param.name = key;
  param.size = count;
  param.min = min;
  param.max = max;
  const Json& json = member(object, key);
  Value value(0);
  for (int i = 0; i < count; ++i) value[i] = absent;
  if (!json.is_null()) value = param.parse(plainText(json));
  param.check(value);
  return value;
}

std::string_view dataOf(const Json& object) {
  const Json& data = member(object, "data");
  return data.is_string() ? std::string_view(data.get_ref<const std::string&>()) : "";
}

Shared<Heightmap> savedHeightmap(const Json& json) {
  Elevation map;
  map.name = plainText(member(json, "name"));
  map.metres = Raster<float>(Size(numbersAt(json, "size", 2, 2, limits::kHeightmapSide)));
  map.cell = numbersAt(json, "cell", 2, 0, limits::kNumber);
  map.codeRange = numbersAt(json, "codeRange", 2, -limits::kNumber, limits::kNumber);
  map.step = numbersAt(json, "step", 1, 0, limits::kNumber).x;
  unpackFloats(dataOf(json), map.metres.cells);
  return makeHeightmap(std::move(map));
}

Shared<Painting> savedPainting(const Json& json) {
  Painting painting;
  painting.spacing = numbersAt(json, "spacing", 1, 1e-4, 1).x;
  const double reach = 2000 / painting.spacing;
  painting.first = Size(numbersAt(json, "first", 2, -reach, reach));
  painting.marks = Raster<glm::vec2>(Size(numbersAt(json, "size", 2, 1, limits::kPaintingSide)));
  unpackFloats(dataOf(json), {&painting.marks.cells[0].x, 2 * painting.marks.cells.size()});
  return makePainting(std::move(painting));
}

class SceneReader {
public:
  SceneReader(const std::string& name, std::string_view text, Warnings& warnings)
      : name_(name), text_(text), warnings_(warnings) {}

  Scene read(const Json& json) {
    try {
      readVersion(json);
      readSettings(json);
      readLayers(json);
      scene_.foreign() != nullptr ? readPointer(json) : readBlobs(json);
    } catch (const Error& error) {
      // Even a bad value is a broken file here, not a wrong call.
      throw Error("{}: {}", place(), error.what());
    }
    return std::move(scene_);
  }

private:
  /// The file, and the line of the last key or name that was seen, if it stands only once.
  std::string place() const {
    const size_t at = text_.find('"' + landmark_ + '"');
    if (at == std::string_view::npos || at != text_.rfind('"' + landmark_ + '"')) return name_;
    return fmt::format("{}:{}", name_, 1 + std::ranges::count(text_.substr(0, at), '\n'));
  }

  void warn(const std::string& message) {
    warnings_.push_back(fmt::format("{}: {}", place(), message));
  }

  const Json& at(const Json& object, const char* key) {
    landmark_ = key;
    return member(object, key);
  }

  void expectKeys(const Json& object, const std::vector<std::string>& known) {
    if (!object.is_object()) throw Error("'{}' must be an object in braces", landmark_);
    for (const auto& item : object.items()) {
      const auto matches = [&](const std::string& key) { return sameName(key, item.key()); };
      if (std::ranges::any_of(known, matches)) continue;
      landmark_ = item.key();
      warn("ignored the " + unknownName("key", item.key(), known));
    }
  }

  void readVersion(const Json& json) {
    const auto version = parseNumber(plainText(at(json, "version")));
    if (!version || *version < 1) throw Error("not a Scree scene: it has no format \"version\"");
    if (*version > kSceneFormat) {
      throw Error("scene format version {} is newer than this Scree, which reads version {}",
                  *version, kSceneFormat);
    }
    expectKeys(json,
               {"version", "name", "about", "view", "time", "phase", "palette", "controls", "land",
                "filters", "look", "post", "shader", "pointer", "heightmap", "painting"});
  }

  void readSettings(const Json& json) {
    scene_.name = plainText(at(json, "name"));
    if (const Json& view = at(json, "view"); !view.is_null())
      scene_.terrain().view = parseView(plainText(view));
    if (const Json& colours = at(json, "palette"); !colours.is_null()) {
      scene_.palette = parsePalette(plainText(colours));
    }
    readValues(scene_.shared, at(json, "controls"));
    landmark_ = "time";
    scene_.time = numbersAt(json, "time", 1, -limits::kSeconds, limits::kSeconds).x;
    landmark_ = "phase";
    scene_.phase = numbersAt(json, "phase", 1, -limits::kNumber, limits::kNumber).x;
  }

  void readLayers(const Json& json) {
    for (const auto& [key, kind] : {std::pair{"land", Kind::Land},
                                    {"filters", Kind::Filter},
                                    {"look", Kind::Look},
                                    {"shader", Kind::Picture},
                                    {"post", Kind::Effect}}) {
      const Json& entry = at(json, key);
      if (entry.is_array()) {
        for (const Json& layer : entry) readLayer(layer, kind);
      } else if (!entry.is_null()) {
        readLayer(entry, kind);
      }
    }
  }

  void readPointer(const Json& json) {
    const Json& pointer = at(json, "pointer");
    scene_.foreign()->pointer = {numbersAt(pointer, "hover", 2, -100, 100),
                                 numbersAt(pointer, "drag", 4, -100, 100),
                                 numbersAt(pointer, "density", 1, 0.1, 16, 1).x};
  }

  void readBlobs(const Json& json) {
    if (const Json& map = at(json, "heightmap"); !map.is_null())
      scene_.terrain().heightmap = savedHeightmap(map);
    if (const Json& marks = at(json, "painting"); !marks.is_null())
      scene_.terrain().painting = savedPainting(marks);
    scene_.terrain().checkHeightmap();
  }

  void readLayer(const Json& json, Kind kind) {
    if (json.is_string()) return readLayer(Json{{"name", json}}, kind);
    expectKeys(json, {"name", "on", "values", "ranges", "file", "source", "meta"});
    const std::string name = landmark_ = plainText(member(json, "name"));
    const bool own = !member(json, "source").is_null();
    Layer& layer = addLayer(scene_, own ? savedShader(json, kind) : builtInShader(kind, name));
    const bool stacked = kind == Kind::Filter || kind == Kind::Effect;
    layer.on = !stacked || member(json, "on") != false;
    readValues(layer, member(json, "values"));
    const Json& ranges = member(json, "ranges");
    for (const Param& param : layer.shader->params) {
      if (!param.guessedRange || member(ranges, param.name).is_null()) continue;
      layer.ranges[param.name] =
          numbersAt(ranges, param.name.c_str(), 2, -limits::kNumber, limits::kNumber);
    }
  }

  /// The saved text is what runs. Its file, if it is still the same, adds the places of its
  /// includes.
  Shared<Shader> savedShader(const Json& json, Kind kind) {
    const std::string name = plainText(member(json, "name"));
    const std::string file = plainText(member(json, "file"));
    const Path path = file.empty() ? name_ + "#" + name : file;
    const std::string text = cleanText(plainText(member(json, "source")), name);
    if (text.size() > limits::kShaderBytes)
      throw Error("the shader '{}' is over the size limit", excerpt(name));
    Shared<Shader> saved = makeShader({name,
                                       path,
                                       Source(text, path.string() + " (saved copy)"),
                                       plainText(member(json, "meta")),
                                       {path}});
    if (saved->kind != kind) throw Error("'{}' is not a {}", excerpt(name), kindName(kind));
    std::error_code unreachable;
    if (!std::filesystem::exists(path, unreachable)) return saved;
    try {
      if (Shared<Shader> live = loadShader(path); live == saved) return live;
    } catch (const Error&) {  // broken since, which is one way to have changed
    }
    warn(fmt::format("{} has changed; the copy saved in the scene is used", path.string()));
    return saved;
  }

  void readValues(Layer& layer, const Json& values) {
    if (values.is_null()) return;
    if (!values.is_object())
      throw Error("the values of {} must be an object in braces", layer.shader->name);
    for (const auto& item : values.items()) {
      landmark_ = item.key();
      if (const Param* param = layer.shader->param(item.key())) {
        setValue(scene_, layer, *param, param->parse(plainText(item.value())));
      } else {
        warn("ignored the " + unknownName(layer.shader->name + " control", item.key(),
                                          namesOf(layer.shader->params)));
      }
    }
  }

  const std::string& name_;
  std::string_view text_;
  Warnings& warnings_;
  std::string landmark_;
  Scene scene_ = plainScene();
};

}  // namespace

Scene parseScene(std::string_view text, const std::string& name, Warnings& warnings) {
  return SceneReader(name, text, warnings).read(parseJson(text, name));
}

}  // namespace scree
