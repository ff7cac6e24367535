#include <glm/geometric.hpp>

#include "navigation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree::ui {
namespace {

class OrbitNavigation : public Navigation {
public:
  OrbitNavigation(Scene& scene, const Block& block)
      : scene_(scene), block_(block), camera_(scene, block), middle_(motionOf(scene).middle) {}

  std::optional<glm::dvec2> groundAt(glm::dvec2 point) const override {
    if (block_.heights.cells.empty()) return std::nullopt;
    const auto onBlock = camera_.pick(block_, point);
    return onBlock ? std::optional(middle_ + *onBlock * scene_.number("scale")) : std::nullopt;
  }

  std::optional<glm::dvec2> pointOf(glm::dvec2 position, glm::dvec2 /*near*/) const override {
    if (block_.heights.cells.empty()) return std::nullopt;
    const glm::dvec2 at = (position - middle_) / scene_.number("scale");
    return camera_.project({at, block_.heightAt(at)});
  }

  glm::dvec2 dragged(glm::dvec2 position, glm::dvec2 drag) const override {
    return position + overBlock(drag) * scene_.number("scale");
  }

  /// The main button circles the block and the others pan; with Ctrl they slide the land through
  /// it.
  void move(const Gesture& gesture) const override {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 drag = gesture.drag;
    nudge(scene_, "zoom", {scene_.number("zoom") * (std::pow(1.12, gesture.wheel) - 1), 0});
    if (gesture.mainButton && !io.KeyShift && !io.KeyCtrl) {
      turn(scene_, "yaw", 200 * drag.x);
      return nudge(scene_, "pitch", {-140 * drag.y, 0});
    }
    if (io.KeyCtrl) return moveBy(scene_, -overBlock(drag) * scene_.number("scale"));
    nudge(scene_, "aim", -overBlock(drag));
  }

private:
  /// A drag, in widths of the block.
  glm::dvec2 overBlock(glm::dvec2 drag) const {
    const glm::dvec2 right = glm::normalize(glm::dvec2(camera_.right));
    const double foreshortening = std::max(-camera_.forward.z, 0.35);
    return (drag.x * right + drag.y * glm::dvec2(-right.y, right.x) / foreshortening) /
           scene_.number("zoom");
  }

  Scene& scene_;
  const Block& block_;
  OrbitCamera camera_;
  glm::dvec2 middle_;
};

}  // namespace

std::unique_ptr<Navigation> orbitNavigation(const Ui& ui) {
  return std::make_unique<OrbitNavigation>(ui.scene, ui.status.pickData.block);
}

}  // namespace scree::ui
