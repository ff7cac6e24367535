#include <algorithm>
#include <cmath>

#include "saved_shader.hpp"
#include "scree/base/base64.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/packed_floats.hpp"
#include "scree/scene/river_course.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/annotations.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/shader/library.hpp"

namespace scree {
namespace {

class SceneReader {
public:
  SceneReader(const std::string& name, std::string_view text, Warnings& warnings,
              const SceneHome& home, const FetchRaster& fetch)
      : name_(name),
        text_(text),
        warnings_(warnings),
        home_(home),
        fetch_(fetch),
        root_(parseJson(text, name)) {}

  Scene read() {
    try {
      readVersion();
      readSettings();
      readLayers();
      scene_.isForeign() ? readPointer() : readRasters();
      readChannels();
      readTour();
      readKeys(scene_.shared, root_);
      followKeys(scene_);
      scene_.paused = flagAt(root_, "paused", "\"paused\"", false);
    } catch (const Error& error) {
      // Even a bad value is a broken file here, not a wrong call.
      throw Error("{}: {}", place(), error.what());
    }
    return std::move(scene_);
  }

private:
  /// The file, and the line of the last value that was looked at.
  std::string place() const {
    const int line = seen_ != nullptr ? lineOf(*seen_, root_, text_) : 0;
    return line > 0 ? fmt::format("{}:{}", name_, line) : name_;
  }

  void warn(const std::string& message) {
    warnings_.push_back(fmt::format("{}: {}", place(), message));
  }

  const Json& at(const Json& object, std::string_view key) {
    const Json& value = member(object, key);
    seen_ = value.is_null() ? &object : &value;
    return value;
  }

  [[noreturn]] void refuse(const Json& value, std::string_view what, std::string_view wanted) {
    seen_ = &value;
    throw Error("{} must be {}, not {}", what, wanted,
                value.is_array() ? "a list" : excerpt(value.dump()));
  }

  /// Empty if it is missing.
  std::string textAt(const Json& object, const char* key) {
    const Json& value = at(object, key);
    if (!value.is_null() && !value.is_string())
      refuse(value, fmt::format("'{}'", key), "text in quotes");
    return plainText(value);
  }

  bool flagAt(const Json& object, const char* key, const std::string& what, bool absent) {
    const Json& value = at(object, key);
    if (!value.is_null() && !value.is_boolean()) refuse(value, what, "true or false");
    return value.is_null() ? absent : value == true;
  }

  /// A member as `count` numbers within a range; `absent` if it is missing.
  Value numbersAt(const Json& object, const char* key, int count, double min, double max,
                  double absent = 0) {
    Param param;
    param.name = key;
    param.size = count;
    param.min = min;
    param.max = max;
    const Json& json = at(object, key);
    Value value(0);
    for (int i = 0; i < count; ++i) value[i] = absent;
    if (!json.is_null()) value = valueOf(param, json);
    param.check(value);
    return value;
  }

  Value valueOf(const Param& param, const Json& json) {
    if (json.is_array() && param.size == 1) refuse(json, param.name, "a single value");
    return param.parse(plainText(json));
  }

  /// Null if it is missing.
  const Json& objectAt(const Json& object, const char* key) {
    const Json& value = at(object, key);
    if (!value.is_null() && !value.is_object())
      refuse(value, fmt::format("'{}'", key), "an object in braces");
    return value;
  }

  void expectKeys(const Json& object, const std::vector<std::string>& known) {
    for (const auto& item : object.items()) {
      const auto matches = [&](const std::string& key) { return sameName(key, item.key()); };
      if (std::ranges::any_of(known, matches)) continue;
      seen_ = &item.value();
      warn("ignored the " + unknownName("key", item.key(), known));
    }
  }

  void readVersion() {
    const auto version = parseNumber(plainText(at(root_, "version")));
    if (!version || *version < 1) throw Error("not a Scree scene: it has no format \"version\"");
    if (*version > kSceneFormat) {
      throw Error("scene format version {} is newer than this Scree, which reads version {}",
                  *version, kSceneFormat);
    }
    expectKeys(root_,
               {"version",   "name",     "about",     "view",    "time",     "phase",  "palette",
                "controls",  "land",     "filters",   "look",    "post",     "shader", "pointer",
                "heightmap", "painting", "levelling", "stencil", "planting", "square", "channels",
                "origin",    "paused",   "keys",      "link",    "tour"});
  }

  void readSettings() {
    scene_.name = textAt(root_, "name");
    scene_.origin = member(root_, "origin").is_null() ? scene_.name : textAt(root_, "origin");
    if (!at(root_, "view").is_null()) scene_.terrain().view = parseView(textAt(root_, "view"));
    if (const Json& colours = at(root_, "palette"); !colours.is_null()) {
      scene_.palette = parsePalette(plainText(colours));
    }
    readValues(scene_.shared, objectAt(root_, "controls"));
    scene_.time = numbersAt(root_, "time", 1, -limits::kSeconds, limits::kSeconds).x;
    scene_.phase = numbersAt(root_, "phase", 1, -limits::kNumber, limits::kNumber).x;
  }

  void readTour() {
    constexpr double kFurthest = 1000;  // world units, and degrees
    const Json& json = objectAt(root_, "tour");
    if (json.is_null()) return;
    expectKeys(json, {"interval", "stations"});
    Tour tour{{}, numbersAt(json, "interval", 1, 1e-6, limits::kSeconds).x};
    const Json& stations = at(json, "stations");
    if (!stations.is_array() || stations.empty())
      refuse(stations, "'stations'", "a list of one place or more");
    Param station = *plainControl("vec3", "station");
    stateRange(station, -kFurthest, kFurthest);
    for (const Json& each : stations) {
      seen_ = &each;
      const Value value = valueOf(station, each);
      station.check(value);
      tour.stations.emplace_back(value);
    }
    scene_.tour = std::move(tour);
  }

  static bool stacks(Kind kind) { return kind == Kind::Filter || kind == Kind::Effect; }

  void readLayers() {
    for (const auto& [key, kind] : {std::pair{"land", Kind::Land},
                                    {"filters", Kind::Filter},
                                    {"look", Kind::Look},
                                    {"shader", Kind::Picture},
                                    {"post", Kind::Effect}}) {
      const Json& entry = at(root_, key);
      if (entry.is_array() && stacks(kind)) {
        for (size_t i = 0; i < entry.size(); ++i)
          readLayer(entry[i], kind, fmt::format("{}[{}]", key, i));
      } else if (!entry.is_null()) {
        readLayer(entry, kind, key);
      }
    }
  }

  /// Scenes were saved before rivers could be real, and must keep their land.
  Layer& addSavedLayer(Shared<Shader> shader) {
    Layer& layer = addLayer(scene_, std::move(shader));
    setCourse(layer, Course::Invented);
    return layer;
  }

  /// `where` is its place in the file, such as "filters[2]".
  void readLayer(const Json& json, Kind kind, const std::string& where) {
    seen_ = &json;
    if (json.is_string()) {
      addSavedLayer(builtInShader(kind, plainText(json)));
      return;
    }
    if (!json.is_object()) refuse(json, where, "one layer: a name, or an object in braces");
    expectKeys(json, {"name", "on", "values", "ranges", "file", "source", "meta", "credit",
                      "sliders", "passes", "pictures", "keys"});
    const bool own = !member(json, "source").is_null();
    Layer& layer =
        addSavedLayer(own ? ownShader(json, kind) : builtInShader(kind, textAt(json, "name")));
    const bool on = flagAt(json, "on", "\"on\" of " + where, true);
    if (!on && !stacks(kind)) warn(fmt::format("the {} cannot be switched off", where));
    layer.on = !stacks(kind) || on;
    readValues(layer, objectAt(json, "values"));
    readKeys(layer, json);
    const Json& ranges = objectAt(json, "ranges");
    for (const Param& param : layer.shader->params) {
      if (!param.guessedRange || member(ranges, param.name).is_null()) continue;
      layer.ranges[param.name] =
          numbersAt(ranges, param.name.c_str(), 2, -limits::kNumber, limits::kNumber);
    }
  }

  Shared<Shader> ownShader(const Json& json, Kind kind) {
    SavedShader saved{textAt(json, "name"), textAt(json, "file"), textAt(json, "source"), ""};
    // Scree 1.0 saved whatever meta.json lay beside a layer, broken or not. No layer reads it.
    if (const Json& meta = member(json, "meta"); kind == Kind::Picture)
      saved.meta = meta.is_object() ? meta.dump() : textAt(json, "meta");
    const Json& passes = objectAt(json, "passes");
    for (const auto& item : passes.items()) {
      if (!item.value().is_string()) refuse(item.value(), "each of 'passes'", "text in quotes");
      saved.passes[item.key()] = plainText(item.value());
    }
    for (const auto& item : objectAt(json, "pictures").items())
      saved.pictures[item.key()] = makeImage(fromBase64(dataOf(item.value())), excerpt(item.key()));
    seen_ = &json;
    Path changed;
    Shared<Shader> shader = restoreShader(saved, name_, home_, changed);
    if (shader->kind != kind) throw Error("'{}' is not a {}", excerpt(saved.name), kindName(kind));
    if (!changed.empty())
      warn(fmt::format("{} has changed; the copy saved in the scene is used", changed.string()));
    return withSliders(shader, split(plainText(at(json, "sliders")), ','));
  }

  void readValues(Layer& layer, const Json& values) {
    for (const auto& item : values.items()) {
      seen_ = &item.value();
      if (const Param* param = layer.shader->param(item.key())) {
        setValue(scene_, layer, *param, valueOf(*param, item.value()));
      } else {
        warn("ignored the " + unknownName(layer.shader->name + " control", item.key(),
                                          namesOf(layer.shader->params)));
      }
    }
  }

  void readKeys(Layer& layer, const Json& json) {
    for (const auto& item : objectAt(json, "keys").items()) {
      seen_ = &item.value();
      const Param* param = layer.shader->param(item.key());
      if (param == nullptr && (&layer != &scene_.shared || !sameName(item.key(), "palette"))) {
        warn("ignored the keys of the " +
             unknownName("control", item.key(), namesOf(layer.shader->params)));
        continue;
      }
      if (!item.value().is_array()) refuse(item.value(), "a control's keys", "a list");
      for (const Json& key : item.value())
        readKey(key, param, param != nullptr ? layer.tracks[param->name] : scene_.paletteTrack);
    }
  }

  /// With no `param`, it is the palette's.
  void readKey(const Json& json, const Param* param, Track& track) {
    if (!json.is_object()) refuse(json, "a key", "an object in braces");
    expectKeys(json, {"time", "value", "ease"});
    std::vector<Value> values;
    if (param != nullptr) {
      param->check(values.emplace_back(valueOf(*param, at(json, "value"))));
    } else {
      std::ranges::copy(parsePalette(plainText(at(json, "value"))), std::back_inserter(values));
    }
    const double time = numbersAt(json, "time", 1, 0, limits::kDuration).x;
    Key& key = putKey(track, time, values);
    if (const std::string merged = mergeWarning(key, time); !merged.empty()) warn(merged);
    if (const std::string ease = textAt(json, "ease"); !ease.empty())
      key.ease = static_cast<Ease>(indexOfName("easing", ease, easeNames()));
  }

  void readPointer() {
    const Json& pointer = objectAt(root_, "pointer");
    expectKeys(pointer, {"hover", "drag", "density", "toggled"});
    scene_.foreign().pointer = {numbersAt(pointer, "hover", 2, -100, 100),
                                numbersAt(pointer, "drag", 4, -100, 100),
                                numbersAt(pointer, "density", 1, 0.1, 16, 1).x};
    if (member(pointer, "toggled").is_null()) return;
    for (const uint8_t key : listAt<uint8_t>(pointer, "toggled"))
      scene_.foreign().pointer.keyboard.toggled.set(key);
  }

  void readChannels() {
    for (const auto& item : objectAt(root_, "channels").items()) {
      const Json& entry = item.value();
      seen_ = &entry;
      if (entry.is_string()) {
        setChannel(scene_, item.key(), namedInput(plainText(entry)));
        continue;
      }
      const std::string name = textAt(entry, "name");
      setChannel(
          scene_, item.key(),
          {ChannelKind::Pictures, name, {makeImage(fromBase64(dataOf(entry)), excerpt(name))}});
    }
  }

  void readRasters() {
    if (const Json& square = objectAt(root_, "square"); !square.is_null()) {
      expectKeys(square, {"center", "side"});
      const Param& scale = *scene_.shared.shader->param("scale");
      scene_.terrain().square = {numbersAt(square, "center", 2, -1000, 1000),
                                 numbersAt(square, "side", 1, 1e-6, scale.max).x};
    }
    if (const Json& map = objectAt(root_, "heightmap"); !map.is_null()) readHeightmap(map);
    for (size_t i = 0; i < kPaintChannelNames.size(); ++i) {
      if (const Json& marks = objectAt(root_, kPaintChannelNames.at(i)); !marks.is_null())
        scene_.terrain().paintings.at(i) = readPainting(marks);
    }
    at(root_, "land");
    scene_.terrain().checkHeightmap();
  }

  template <class Number>
  std::vector<Number> listAt(const Json& object, const char* key) {
    const Json& list = at(object, key);
    if (!list.is_array() ||
        !std::ranges::all_of(list, [](const Json& item) { return item.is_number(); }))
      refuse(list, fmt::format("'{}'", key), "a list of numbers");
    return list.get<std::vector<Number>>();
  }

  Georeference readPlace(const Json& json) {
    expectKeys(json, {"first", "step", "keys", "numbers", "text"});
    return {
        numbersAt(json, "first", 2, -limits::kNumber, limits::kNumber),
        numbersAt(json, "step", 2, 0, limits::kNumber),
        {listAt<uint16_t>(json, "keys"), listAt<double>(json, "numbers"), textAt(json, "text")}};
  }

  void readHeightmap(const Json& json) {
    expectKeys(json, {"name", "size", "cell", "codeRange", "step", "place", "id", "data"});
    Elevation map;
    map.name = textAt(json, "name");
    map.metres = Raster<float>(Size(numbersAt(json, "size", 2, 2, limits::kHeightmapSide)));
    map.cell = numbersAt(json, "cell", 2, 0, limits::kNumber);
    map.codeRange = numbersAt(json, "codeRange", 2, -limits::kNumber, limits::kNumber);
    map.step = numbersAt(json, "step", 1, 0, limits::kNumber).x;
    if (const Json& place = objectAt(json, "place"); !place.is_null()) map.place = readPlace(place);
    unpackFloats(dataOf(json), map.metres.cells);
    scene_.terrain().heightmap = makeHeightmap(std::move(map));
  }

  Shared<Painting> readPainting(const Json& json) {
    expectKeys(json, {"spacing", "first", "size", "id", "data"});
    const double spacing = numbersAt(json, "spacing", 1, 1e-4, 1).x;
    const double furthestCell = 2000 / spacing;
    const Size first(numbersAt(json, "first", 2, -furthestCell, furthestCell));
    Raster<glm::vec2> marks(Size(numbersAt(json, "size", 2, 1, limits::kPaintingSide)));
    unpackFloats(dataOf(json), {&marks.cells[0].x, 2 * marks.cells.size()});
    return makePainting(spacing, first, marks);
  }

  /// The text of an object's `data`, wherever that is kept. It lasts until the next call.
  const std::string& dataOf(const Json& json) {
    const std::string id = textAt(json, "id");
    const Json& data = at(json, "data");
    if (data.is_string()) return data.get_ref<const std::string&>();
    if (!data.is_null() || id.empty()) refuse(data, "'data'", "text in quotes");
    if (!fetch_) throw Error("its data is kept in another file");
    return fetched_ = fetch_(id);
  }

  const std::string& name_;
  std::string_view text_;
  Warnings& warnings_;
  const SceneHome& home_;
  const FetchRaster& fetch_;
  const Json root_;
  const Json* seen_ = nullptr;
  std::string fetched_;
  Scene scene_ = plainScene();
};

std::string dataUnder(const Json& json, const std::string& id) {
  if (member(json, "id") == id) return plainText(member(json, "data"));
  for (auto item = json.begin(); json.is_object() && item != json.end(); ++item) {
    if (std::string data = dataUnder(*item, id); !data.empty()) return data;
  }
  return "";
}

}  // namespace

Scene parseScene(std::string_view text, const std::string& name, Warnings& warnings,
                 const SceneHome& home, const FetchRaster& fetch) {
  return SceneReader(name, text, warnings, home, fetch).read();
}

std::string rasterDataIn(std::string_view text, const std::string& name, const std::string& id) {
  return dataUnder(parseJson(text, name), id);
}

}  // namespace scree
