#include "scree/scene/river_course.hpp"

#include "scree/base/text.hpp"

namespace scree {

const Param* courseControl(const Layer& layer) {
  const Param* param = layer.shader->drains() ? layer.shader->param("course") : nullptr;
  const std::vector<std::string> names = {"real", "invented"};
  return param != nullptr && namesOf(param->choices) == names ? param : nullptr;
}

void setCourse(Layer& layer, Course course) {
  const Param* param = courseControl(layer);
  if (param == nullptr) return;
  layer.tracks.erase(param->name);
  layer.store(*param, Value(static_cast<int>(course), 0, 0, 0));
}

bool hasRealRivers(const Layer& land, const Layer& filter) {
  const Param* param = courseControl(filter);
  return param != nullptr && land.shader->readsHeightmap() &&
         filter.value(*param).x == static_cast<int>(Course::Real);
}

bool hasRealRivers(const Terrain& terrain) {
  return terrain.rivers() != nullptr && hasRealRivers(terrain.land, *terrain.rivers());
}

}  // namespace scree
