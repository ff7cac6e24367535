#include "navigation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"

namespace scree::ui {
namespace {

class MapNavigation : public Navigation {
public:
  explicit MapNavigation(Scene& scene) : scene_(scene) {}

  std::optional<glm::dvec2> groundAt(glm::dvec2 point) const override {
    return mapToWorld(scene_, point);
  }

  std::optional<glm::dvec2> pointOf(glm::dvec2 position, glm::dvec2 /*near*/) const override {
    return (position - motionOf(scene_).middle) / scene_.number("scale");
  }

  glm::dvec2 dragged(glm::dvec2 position, glm::dvec2 drag) const override {
    return position + drag * scene_.number("scale");
  }

  void move(const Gesture& gesture) const override {
    const glm::dvec2 slide = gesture.doubleClick ? gesture.point : -gesture.drag;
    moveBy(scene_, slide * scene_.number("scale"));
    if (gesture.wheel != 0) zoomMap(scene_, gesture.point, std::pow(0.88, gesture.wheel));
  }

private:
  Scene& scene_;
};

}  // namespace

std::unique_ptr<Navigation> mapNavigation(const Ui& ui) {
  return std::make_unique<MapNavigation>(ui.scene);
}

}  // namespace scree::ui
