#include "scree/scene/timeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "scree/base/text.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

void followTracks(Layer& layer, double time) {
  std::erase_if(layer.tracks, [](const auto& each) { return each.second.empty(); });
  for (const auto& [name, track] : layer.tracks) {
    const Param& param = *layer.shader->param(name);
    const bool jumps = param.type == ParamType::Bool || param.type == ParamType::Choice;
    Track steps = jumps ? track : Track();
    for (Key& key : steps) key.ease = Ease::Hold;
    layer.store(param, param.nearest(valuesAt(jumps ? steps : track, time, param.isBearing())[0]));
  }
}

}  // namespace

void followKeys(Scene& scene) {
  followTracks(scene.shared, scene.time);
  for (Layer* layer : scene.layers()) followTracks(*layer, scene.time);
  if (scene.paletteTrack.empty()) return;
  // Whole bytes, as a scene's file has them.
  std::ranges::transform(
      valuesAt(scene.paletteTrack, scene.time), scene.palette.begin(),
      [](const Value& colour) { return glm::round(glm::clamp(colour, 0.0, 1.0) * 255.0) / 255.0; });
}

std::vector<NamedTrack> tracksOf(Scene& scene) {
  std::vector<NamedTrack> tracks;
  for (const Control& control : controlsOf(scene)) {
    const auto found = control.layer->tracks.find(control.param->name);
    if (found != control.layer->tracks.end()) tracks.push_back({control.name, &found->second});
  }
  if (!scene.paletteTrack.empty()) tracks.push_back({"palette", &scene.paletteTrack});
  return tracks;
}

std::optional<double> lastKeyTime(const Scene& scene) {
  std::optional<double> last;
  const auto note = [&](const Track& track) {
    if (!track.empty()) last = std::max(last.value_or(0), track.back().time);
  };
  std::vector<const Layer*> layers = scene.layers();
  layers.push_back(&scene.shared);
  for (const Layer* layer : layers) {
    for (const auto& [name, track] : layer->tracks) note(track);
  }
  note(scene.paletteTrack);
  return last;
}

void toggleKey(Track& track, double time, std::vector<Value> values) {
  if (const Key* there = keyAt(track, time)) {
    track.erase(track.begin() + (there - track.data()));
  } else {
    putKey(track, time, std::move(values));
  }
}

void keyCamera(Scene& scene) {
  static const std::array<std::vector<std::string>, 3> kControls = {
      {{"center", "scale"},
       {"center", "scale", "yaw", "pitch", "zoom", "aim"},
       {"center", "yaw", "tilt", "altitude", "fov"}}};
  endTour(scene);
  keepingPlace(scene, [&] {
    for (const std::string& name : kControls.at(static_cast<size_t>(scene.terrain().view)))
      putKey(scene.shared.tracks[name], scene.time, {scene.shared.value(name)}).ease = Ease::Glide;
  });
  scene.paused = true;
}

Warnings assignKey(Scene& scene, std::string_view assignment) {
  const size_t mark = assignment.find('@');
  const size_t equals = assignment.find('=');
  const std::vector<std::string> when =
      mark < equals ? split(assignment.substr(mark + 1, equals - mark - 1), ',')
                    : std::vector<std::string>();
  const std::optional<double> time = when.empty() ? std::nullopt : parseNumber(when[0]);
  if (!time || equals == std::string_view::npos || when.size() > 2)
    throw UsageError("--key takes NAME@SECONDS=VALUE, not '{}'", excerpt(assignment));
  const auto ease =
      static_cast<Ease>(when.size() == 1 ? 0 : indexOfName("easing", when[1], easeNames()));
  const std::string_view text = assignment.substr(equals + 1);
  const std::optional<Control> control = findControl(scene, assignment.substr(0, mark));
  std::vector<Value> values;
  if (control) {
    values = {control->parse(text)};
  } else {
    std::ranges::copy(parsePalette(text), std::back_inserter(values));
  }
  // Keys of `center` that were typed beside this one mean what they say.
  const bool holdsPlaces = scene.shared.tracks.contains("center");
  std::string merged;
  const auto put = [&] {
    Key& key = putKey(control ? control->layer->tracks[control->param->name] : scene.paletteTrack,
                      *time, values);
    key.ease = ease;
    merged = mergeWarning(key, *time);
    followKeys(scene);
  };
  holdsPlaces ? put() : keepingPlace(scene, put);
  if (merged.empty()) return {};
  return {fmt::format("--key {}: {}", excerpt(assignment), merged)};
}

std::vector<std::string> unclosedTracks(Scene scene, double seconds) {
  constexpr double kRounding = 1e-6;
  std::vector<std::string> names;
  for (const auto& [name, track] : tracksOf(scene)) {
    const bool bearing = scene.isTerrain() && (name == "yaw" || name == "azimuth");
    const auto same = [&](const Value& first, const Value& last) {
      const double apart = glm::distance(first, last);
      return std::abs(bearing ? std::remainder(apart, 360.0) : apart) < kRounding;
    };
    if (!std::ranges::equal(valuesAt(*track, 0), valuesAt(*track, seconds), same))
      names.push_back(name);
  }
  return names;
}

const std::vector<std::string>& loopKindNames() {
  static const std::vector<std::string> kNames = {"drift", "flight", "turn",
                                                  "day",   "night",  "tour"};
  return kNames;
}

void startLoop(Scene& scene, LoopKind kind, double seconds) {
  if (kind != LoopKind::Drift && scene.isForeign())
    throw UsageError("a loop of the kind '{}' needs a terrain",
                     loopKindNames().at(static_cast<size_t>(kind)));
  if (kind == LoopKind::Flight || kind == LoopKind::Tour) setView(scene, View::Vista);
  if (kind == LoopKind::Turn) setView(scene, View::Orbit);
  scene.phase = scene.isTerrain() ? travelOf(scene) : scene.time;
  scene.loop = seconds;
  scene.loopKind = kind;
  setTime(scene, 0);
}

Scene frameOf(Scene start, double seconds) {
  constexpr double kDawn = 0.02;
  constexpr double kMidnight = -0.25;
  constexpr double kNoon = 0.6;
  const double sun = start.number("sun");
  start.time += seconds;
  followKeys(start);
  const bool sets = start.loopKind == LoopKind::Night;
  if ((start.loopKind != LoopKind::Day && !sets) || start.shared.tracks.contains("sun"))
    return start;
  // The sun rises from where it stands. In a loop of the day alone it never quite sets.
  const double lowest = std::min(sun, sets ? kMidnight : kDawn);
  const double noon = std::max(sun, kNoon);
  const double angle = std::acos(1 - 2 * (sun - lowest) / (noon - lowest)) +
                       2 * std::numbers::pi * seconds / start.loop;
  setClamped(start, "sun", {glm::mix(lowest, noon, (1 - std::cos(angle)) / 2), 0});
  return start;
}

}  // namespace scree
