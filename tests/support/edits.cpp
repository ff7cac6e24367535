#include "support/edits.hpp"

#include "scree/scene/brushes.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/presets.hpp"
#include "scree/shader/library.hpp"

namespace scree::test {

void forEachExtreme(const Scene& scene, const std::string& prefix,
                    const std::function<void(const std::string&, const Scene&)>& visit) {
  Scene moved = scene;
  for (const Control& control : controlsOf(moved)) {
    if (!control.name.starts_with(prefix) || control.param->masks) continue;
    const Param& param = *control.param;
    const Value before = control.layer->value(param);
    for (const double end : {param.min, param.max}) {
      setValue(moved, *control.layer, param, param.nearest(Value(end)));
      visit(control.name, moved);
    }
    setValue(moved, *control.layer, param, before);
  }
}

double RandomEdits::between(double low, double high) {
  return low + (high - low) * below(10'001) / 10'000;
}

void RandomEdits::moveControl(Scene& scene) {
  const std::vector<Control> controls = controlsOf(scene);
  if (controls.empty()) return;
  const Control& control = controls[below(controls.size())];
  const Param& param = *control.param;
  Value value(0);
  for (int i = 0; i < param.size; ++i) value[i] = between(param.min, param.max);
  setValue(scene, *control.layer, param, param.nearest(value));
}

void RandomEdits::changeLayer(Scene& scene) {
  constexpr std::array kKinds = {Kind::Land, Kind::Filter, Kind::Look, Kind::Effect};
  const Kind kind = kKinds.at(below(kKinds.size()));
  std::vector<Layer>& stack = kind == Kind::Filter ? scene.terrain().filters : scene.post;
  if (stack.size() > 1) {
    stack.erase(stack.begin() + below(stack.size()));
    stack.back().on = stack.back().on && below(3) > 0;
  }
  const std::vector<Shared<Shader>> choices = Library().list(kind);
  const Shared<Shader>& chosen = choices[below(choices.size())];
  if (!chosen->drains() || scene.terrain().rivers() == nullptr) addLayer(scene, chosen);
}

void RandomEdits::paint(Scene& scene) {
  const double scale = scene.number("scale");
  const Dab dab{static_cast<Brush>(below(6)),
                mapToWorld(scene, {between(-0.4, 0.4), between(-0.4, 0.4)}), 0.1 * scale, 0.3};
  scene.terrain().paintings = painted({}, dab, scale);
}

Scene RandomEdits::scene() {
  Scene scene = presets()[below(presets().size())].scene;
  for (int count = below(4); count > 0; --count) changeLayer(scene);
  scene.time = between(0, 1000);
  for (int count = below(30); count > 0; --count) moveControl(scene);
  if (below(4) == 0) paint(scene);
  scene.terrain().view = static_cast<View>(below(viewNames().size()));
  scene.palette.at(below(4)) = Value(below(256), below(256), below(256), 0) / 255.0;
  return scene;
}

}  // namespace scree::test
