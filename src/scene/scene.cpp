#include "scree/scene/scene.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/library.hpp"

namespace scree {
namespace {

bool cutsRivers(const Layer& filter) {
  return filter.on && filter.shader->drains();
}

template <class AnyScene>
auto layersOf(AnyScene& scene) {
  std::vector<decltype(&scene.shared)> layers;
  if (scene.isForeign()) {
    layers = {&scene.foreign().layer};
  } else {
    layers = {&scene.terrain().land};
    for (auto& filter : scene.terrain().filters) layers.push_back(&filter);
    layers.push_back(&scene.terrain().look);
  }
  for (auto& effect : scene.post) layers.push_back(&effect);
  return layers;
}

}  // namespace

Value Layer::value(const Param& param) const {
  const auto found = values.find(param.name);
  return found != values.end() ? found->second : param.initial;
}

Value Layer::value(std::string_view name) const {
  const Param* param = shader->param(name);
  if (param == nullptr) throw Error("{} has no control '{}'", shader->name, name);
  return value(*param);
}

void Layer::store(const Param& param, const Value& value) {
  if (value == param.initial) {
    values.erase(param.name);
  } else {
    values[param.name] = value;
  }
}

bool Layer::masked() const {
  return std::ranges::any_of(values,
                             [](const auto& value) { return value.first.starts_with("mask."); });
}

Layer Layer::withShader(Shared<Shader> next) const {
  Layer layer{std::move(next), on};
  for (const Param& param : layer.shader->params) {
    if (values.contains(param.name)) layer.values[param.name] = param.nearest(value(param));
    if (tracks.contains(param.name)) layer.tracks[param.name] = tracks.at(param.name);
    if (ranges.contains(param.name) && param.guessedRange) {
      layer.ranges[param.name] = ranges.at(param.name);
    }
  }
  return layer;
}

std::vector<Layer*> Scene::layers() {
  return layersOf(*this);
}

std::vector<const Layer*> Scene::layers() const {
  return layersOf(*this);
}

bool Scene::allBuiltIn() const {
  return std::ranges::all_of(layers(), [](const Layer* layer) { return layer->shader->builtIn(); });
}

bool Terrain::watered() const {
  const auto adds = [](const Layer& layer) {
    return layer.on && (layer.shader->setsWater() || layer.showsMask());
  };
  const bool paintedRiver =
      paintings.of(PaintChannel::Levelling) && paintings.of(PaintChannel::Stencil);
  return showsStencil || paintedRiver || paintings.of(PaintChannel::Planting) || adds(land) ||
         std::ranges::any_of(filters, adds);
}

void Terrain::checkRivers() const {
  if (std::ranges::count_if(filters, cutsRivers) > 1)
    throw UsageError("a stack takes one filter that cuts rivers; its count gives more of them");
}

double Terrain::riverMargin() const {
  const bool displaced = std::any_of(
      std::ranges::find_if(filters, cutsRivers), filters.end(),
      [](const Layer& later) { return later.on && later.shader->defines("vec2 displace(Site)"); });
  return displaced ? limits::kRiverDisplacement : 0;
}

const Layer* Terrain::rivers() const {
  const auto found = std::ranges::find_if(filters, cutsRivers);
  return found != filters.end() ? &*found : nullptr;
}

void Terrain::checkHeightmap() const {
  if (land.shader->readsHeightmap() && !heightmap) {
    throw Error("the land '{}' needs a heightmap, and the scene holds none", land.shader->name);
  }
}

bool Scene::sameWork(Scene other) const {
  other.time = time;
  other.paused = paused;
  followKeys(other);
  if (isForeign() && other.isForeign()) other.foreign().pointer = foreign().pointer;
  return *this == other;
}

Terrain plainTerrain() {
  return {.land = {builtInShader(Kind::Land, "strata")},
          .look = {builtInShader(Kind::Look, "relief")}};
}

Scene plainScene() {
  Scene scene;
  scene.shared.shader = builtInShader(Kind::Controls, "scene");
  scene.palette = palettes().front().colours;
  scene.subject = plainTerrain();
  return scene;
}

const std::vector<std::string>& viewNames() {
  static const std::vector<std::string> kNames = {"map", "orbit", "vista"};
  return kNames;
}

View parseView(std::string_view name) {
  return static_cast<View>(indexOfName("view", name, viewNames()));
}

std::string_view viewName(View view) {
  return viewNames().at(static_cast<size_t>(view));
}

}  // namespace scree
