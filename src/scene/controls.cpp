#include "scree/scene/controls.hpp"

#include <cmath>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/constants.hpp"

namespace scree {
namespace {

/// The name as controlsOf() gives it: without a `u_`, and without the number of a first layer.
std::string canonical(std::string_view name) {
  std::string dotted = fmt::format(".{}", name);
  for (const char* extra : {".u_", ".U_", ".1."}) dotted = replaceAll(dotted, extra, ".");
  return dotted.substr(1);
}

Layer& pushLayer(std::vector<Layer>& stack, Shared<Shader> shader) {
  if (std::ssize(stack) >= limits::kStack) {
    throw UsageError("more {}s than the limit of {}", kindName(shader->kind), limits::kStack);
  }
  stack.push_back({std::move(shader)});
  return stack.back();
}

Layer& replaceLayer(Layer& slot, Shared<Shader> shader) {
  // An equal shader may still come from another file.
  slot = slot.shader == shader ? slot.withShader(std::move(shader)) : Layer{std::move(shader)};
  return slot;
}

/// The control with which a built-in look sets the level of its sea, if it has one.
const Param* seaControl(const Layer& look) {
  if (!look.shader->builtIn()) return nullptr;
  for (const char* name : {"water", "sea", "pools"}) {
    if (const Param* param = look.shader->param(name)) return param;
  }
  return nullptr;
}

/// A land's sea stays where it is under another look. A dry land gets that look's own.
Layer& replaceLook(Layer& slot, Shared<Shader> shader) {
  const Layer old = slot;
  replaceLayer(slot, std::move(shader));
  const Param* from = seaControl(old);
  const Param* to = seaControl(slot);
  if (from == nullptr || to == nullptr || old.value(*from).x == 0) return slot;
  slot.store(*to, old.value(*from));
  if (old.tracks.contains(from->name)) slot.tracks[to->name] = old.tracks.at(from->name);
  return slot;
}

/// After a change to the path of drift, moves that path back through where it had come to.
void keepPlace(Scene& scene, const Motion& before, bool keepBearing) {
  const auto add = [&](const char* name, glm::dvec2 change) {
    if (change == glm::dvec2(0)) return;
    const Param& param = *scene.shared.shader->param(name);
    Value value = scene.shared.value(param) + Value(change, 0, 0);
    if (param.size == 1) value.x = glm::mod(value.x, 360.0);
    scene.shared.store(param, param.nearest(value));
  };
  if (keepBearing) add("yaw", {before.bearing - motionOf(scene).bearing, 0});
  add("azimuth", {before.sunBearing - motionOf(scene).sunBearing, 0});
  add("center", before.middle - motionOf(scene).middle);
  followKeys(scene);
}

/// After a change to the path of drift, moves each key of `center` so that its view stays.
void keepKeyedPlaces(Scene& scene, Scene before) {
  const auto keyed = scene.shared.tracks.find("center");
  if (keyed == scene.shared.tracks.end() || !before.shared.tracks.contains("center") ||
      keyed->second != before.shared.tracks.at("center"))
    return;
  const Param& center = *scene.shared.shader->param("center");
  Scene after = scene;
  for (Key& key : keyed->second) {
    setTime(before, key.time);
    setTime(after, key.time);
    const glm::dvec2 change = motionOf(before).middle - motionOf(after).middle;
    key.values[0] = center.nearest(key.values[0] + Value(change, 0, 0));
  }
  followKeys(scene);
}

/// Whether the control lays the track of the vista's flight.
bool steers(const Scene& scene, const Layer& layer, const Param& param) {
  return &layer == &scene.shared && scene.shows(View::Vista) &&
         (param.name == "yaw" || param.name == "scale");
}

void store(Scene& scene, Layer& layer, const Param& param, const Value& value) {
  const auto keyed = layer.tracks.find(param.name);
  if (keyed == layer.tracks.end()) return layer.store(param, value);
  Track& track = keyed->second;
  const bool isNew = keyAt(track, scene.time) == nullptr;
  const bool glides = std::ranges::count(track, Ease::Glide, &Key::ease) == std::ssize(track);
  Key& key = putKey(track, scene.time, {value});
  if (isNew && glides && track.size() > 1) key.ease = Ease::Glide;
  scene.paused = true;  // or a drag would leave a key in every frame
  followKeys(scene);
}

void setDrift(Scene& scene, const Param& drift, const Value& value) {
  const Scene before = scene;
  store(scene, scene.shared, drift, value);
  if (scene.time == 0) return;
  if (scene.shared.tracks.contains("center")) return keepKeyedPlaces(scene, before);
  // The land has travelled phase + drift * time, and a change of speed must not move it.
  if (!scene.shared.tracks.contains("drift"))
    scene.phase += (before.number("drift") - value.x) * scene.time;
}

const Constant* constantNamed(const Scene& scene, std::string_view name) {
  if (scene.isTerrain()) return nullptr;
  const Shader& shader = *scene.foreign().layer.shader;
  const Constant* found = nullptr;
  for (const Constant& each : shader.constants) {
    if (std::ranges::count(shader.sliders, each.name) > 0) continue;
    if (each.name == name || (found == nullptr && sameName(canonical(each.name), name)))
      found = &each;
  }
  return found;
}

}  // namespace

void makeSlider(Foreign& foreign, const std::string& constant) {
  Layer& layer = foreign.layer;
  std::vector<std::string> sliders = layer.shader->sliders;
  sliders.push_back(constant);
  layer = layer.withShader(withSliders(layer.shader, std::move(sliders)));
}

void setValue(Scene& scene, Layer& layer, const Param& param, const Value& value) {
  param.check(value);
  if (&layer == &scene.shared && param.name == "drift") return setDrift(scene, param, value);
  if (!steers(scene, layer, param)) return store(scene, layer, param, value);
  const Scene before = scene;
  store(scene, layer, param, value);
  keepPlace(scene, motionOf(before), param.name != "yaw");
  keepKeyedPlaces(scene, before);
}

void keepingPlace(Scene& scene, const std::function<void()>& edit) {
  const Scene before = scene;
  edit();
  followKeys(scene);
  const auto startOf = [](Scene each) {
    setTime(each, 0);
    return std::pair(each.number("yaw"), each.number("scale"));
  };
  if (!scene.shows(View::Vista) || startOf(scene) == startOf(before)) return;
  keepPlace(scene, motionOf(before), false);
  keepKeyedPlaces(scene, before);
}

void endTour(Scene& scene) {
  if (!scene.tour) return;
  const Scene before = scene;
  scene.tour.reset();
  keepPlace(scene, motionOf(before), true);
  keepKeyedPlaces(scene, before);
}

void moveBy(Scene& scene, glm::dvec2 way) {
  if (way == glm::dvec2(0)) return;
  endTour(scene);
  nudge(scene, "center", way);
}

Scene withPlainDrift(Scene scene) {
  const Motion before = motionOf(scene);
  scene.tour.reset();
  for (const char* control : {"center", "yaw", "scale"}) scene.shared.tracks.erase(control);
  keepPlace(scene, before, true);
  return scene;
}

void setPalette(Scene& scene, const Palette& palette) {
  if (!scene.paletteTrack.empty()) {
    putKey(scene.paletteTrack, scene.time, {palette.begin(), palette.end()});
    scene.paused = true;
  }
  scene.palette = palette;
  followKeys(scene);
}

void setView(Scene& scene, View view) {
  const Motion before = motionOf(scene);
  scene.terrain().view = view;
  keepPlace(scene, before, true);
}

void setClamped(Scene& scene, std::string_view control, glm::dvec2 value) {
  const Param& param = *scene.shared.shader->param(control);
  setValue(scene, scene.shared, param, param.nearest(Value(value, 0, 0)));
}

void nudge(Scene& scene, std::string_view control, glm::dvec2 by) {
  if (by != glm::dvec2(0)) setClamped(scene, control, glm::dvec2(scene.shared.value(control)) + by);
}

void turn(Scene& scene, std::string_view control, double degrees) {
  if (degrees != 0)
    setClamped(scene, control, {glm::mod(scene.number(control) + degrees, 360.0), 0});
}

void setTime(Scene& scene, double seconds) {
  if (!(std::abs(seconds) <= limits::kSeconds)) {
    throw UsageError("time {} is out of range: it takes up to {} seconds", seconds,
                     limits::kSeconds);
  }
  scene.time = seconds;
  followKeys(scene);
}

std::vector<Control> controlsOf(Scene& scene) {
  std::vector<Control> controls;
  const auto add = [&](Layer& layer, const std::string& prefix) {
    for (const Param& param : layer.shader->params) {
      controls.push_back({prefix + param.name, &layer, &param});
    }
  };
  // Another tool's shader has the bare names, so no shared control can ever take one of its own.
  Layer& bare = scene.isForeign() ? scene.foreign().layer : scene.shared;
  add(bare, "");
  std::map<std::string, int> seen;
  for (Layer* layer : scene.layers()) {
    if (layer == &bare) continue;
    const std::string& name = layer->shader->name;
    const int number = ++seen[lowerCase(name)];
    add(*layer, number == 1 ? name + "." : fmt::format("{}.{}.", name, number));
  }
  return controls;
}

Value Control::parse(std::string_view text) const {
  Param named = *param;
  named.name = name;  // so that a message names it as it was typed
  const Value value = named.parse(text);
  named.check(value);
  return value;
}

std::optional<Control> findControl(Scene& scene, std::string_view typed) {
  const std::string name = canonical(trim(typed));
  const std::vector<Control> controls = controlsOf(scene);
  std::optional<Control> found;
  for (const Control& control : controls) {
    if (control.name == name || (!found && sameName(control.name, name))) found = control;
  }
  if (found || sameName(name, "palette")) return found;
  if (const Constant* constant = constantNamed(scene, name)) {
    makeSlider(scene.foreign(), std::string(constant->name));
    return findControl(scene, typed);
  }
  std::vector<std::string> known = namesOf(controls);
  known.emplace_back("palette");
  throw UsageError("{}", unknownName("control", name, known));
}

void assign(Scene& scene, std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw UsageError("--set takes NAME=VALUE, not '{}'", excerpt(assignment));
  }
  const std::string_view text = assignment.substr(equals + 1);
  if (const std::optional<Control> control = findControl(scene, assignment.substr(0, equals))) {
    const Value value = control->parse(text);
    keepingPlace(scene, [&] { control->layer->tracks.erase(control->param->name); });
    setValue(scene, *control->layer, *control->param, value);
  } else {
    scene.palette = parsePalette(text);
    scene.paletteTrack.clear();
  }
}

Layer& addLayer(Scene& scene, Shared<Shader> shader) {
  const Kind kind = shader->kind;
  if (kind == Kind::Effect) return pushLayer(scene.post, std::move(shader));
  if (kind == Kind::Picture) {
    if (scene.isTerrain()) scene.subject = Foreign();
    return replaceLayer(scene.foreign().layer, std::move(shader));
  }
  if (scene.isForeign()) scene.subject = plainTerrain();
  Terrain& terrain = scene.terrain();
  if (kind == Kind::Filter) return pushLayer(terrain.filters, std::move(shader));
  if (kind == Kind::Land && !shader->readsHeightmap()) terrain.heightmap = {};
  if (kind == Kind::Look) return replaceLook(terrain.look, std::move(shader));
  return replaceLayer(terrain.land, std::move(shader));
}

void fitToView(Scene& scene, Layer& layer) {
  // The vista's eye stands over the middle, and would see nothing of what is put there.
  const Motion motion = motionOf(scene);
  const double ahead = scene.shows(View::Vista) ? scene.number("scale") : 0;
  for (const Fit& fit : layer.shader->fits) {
    const Param& param = *layer.shader->param(fit.control);
    const Value value = param.size == 2
                            ? Value(motion.middle + ahead * toward(motion.bearing), 0, 0)
                            : Value(fit.share * scene.number("scale"));
    setValue(scene, layer, param, param.nearest(value));
  }
}

}  // namespace scree
