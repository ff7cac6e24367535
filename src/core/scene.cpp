#include "scree/core/scene.hpp"

#include <algorithm>

#include "scree/core/error.hpp"
#include "scree/core/text.hpp"

namespace scree {
namespace {

template <class AnyScene>
auto layersOf(AnyScene& scene) {
  std::vector layers = {scene.isTerrain() ? &scene.land : &scene.picture};
  if (scene.isTerrain()) {
    for (auto& filter : scene.filters) layers.push_back(&filter);
    layers.push_back(&scene.look);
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

Layer Layer::withShader(Shared<Shader> next) const {
  Layer layer{std::move(next), on};
  for (const Param& param : layer.shader->params) {
    if (values.contains(param.name)) layer.values[param.name] = param.nearest(value(param));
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

void Scene::checkHeightmap() const {
  if (land.shader->readsHeightmap() && !heightmap) {
    throw Error("the land '{}' needs a heightmap, and the scene holds none", land.shader->name);
  }
}

bool Scene::sameWork(Scene other) const {
  other.time = time;
  other.pointer = pointer;
  return *this == other;
}

View parseView(std::string_view name) {
  for (const View view : {View::Map, View::Orbit}) {
    if (sameName(trim(name), viewName(view))) return view;
  }
  throw UsageError("{}", unknownName("view", name, {"map", "orbit"}));
}

std::string_view viewName(View view) {
  return view == View::Map ? "map" : "orbit";
}

}  // namespace scree
