#include <glm/geometric.hpp>

#include "navigation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree::ui {
namespace {

class VistaNavigation : public Navigation {
public:
  VistaNavigation(Scene& scene, const PickData& pickData)
      : scene_(scene),
        depths_(pickData.depths),
        sea_(pickData.seaHeight),
        camera_(vistaCamera(scene, pickData.eyeHeight)) {}

  std::optional<glm::dvec2> groundAt(glm::dvec2 point) const override {
    const auto seen = seenAt(point);
    return seen ? std::optional(glm::dvec2(*seen)) : std::nullopt;
  }

  /// The lowest point over that position which shows: its ground, or the ridge that hides that.
  std::optional<glm::dvec2> pointOf(glm::dvec2 position, glm::dvec2 /*near*/) const override {
    constexpr int kHalvings = 14;
    constexpr double kSteepest = 4;  // slope of a line of sight
    const double span =
        kSteepest * glm::distance(position, glm::dvec2(camera_.eye)) + 2 * clearanceOf(scene_);
    double low = std::max(camera_.eye.z - span, sea_.value_or(camera_.eye.z - span));
    double high = camera_.eye.z + span;
    for (int i = 0; i < kHalvings; ++i) {
      const glm::dvec3 point(position, (low + high) / 2);
      (isHidden(point) ? low : high) = point.z;
    }
    return camera_.project({position, high});
  }

  /// Sideways it goes round the eye, and upward it goes further away.
  glm::dvec2 dragged(glm::dvec2 position, glm::dvec2 drag) const override {
    constexpr double kRecedes = 4;  // e-foldings of distance in a drag of the image's height
    const glm::dvec2 way = position - glm::dvec2(camera_.eye);
    const double angle = drag.x * glm::length(camera_.right);
    return glm::dvec2(camera_.eye) +
           std::exp(kRecedes * drag.y) *
               (way * std::cos(angle) + glm::dvec2(way.y, -way.x) * std::sin(angle));
  }

  void move(const Gesture& gesture) const override {
    constexpr double kLookSpeed = 1.6;     // fields of view for a drag of the image's height
    constexpr double kNotchSeconds = 0.2;  // of walking that a notch of the wheel is worth
    constexpr double kHurry = 4;
    constexpr double kStopShort = 3;  // clearances short of a double click, to keep it in sight
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 look = kLookSpeed * scene_.number("fov") * gesture.drag;
    turn(scene_, "yaw", look.x);
    nudge(scene_, "tilt", {look.y, 0});

    glm::dvec3 walk = gesture.walk;
    (io.KeyCtrl ? walk.z : walk.y) += kNotchSeconds * gesture.wheel;
    if (io.KeyShift) walk *= kHurry;
    const glm::dvec2 right = glm::normalize(glm::dvec2(camera_.right));
    moveBy(scene_,
           walkingSpeedOf(scene_) * (walk.x * right + walk.y * glm::dvec2(-right.y, right.x)));
    nudge(scene_, "altitude", {scene_.number("altitude") * std::expm1(walk.z), 0});

    if (const auto goal = gesture.doubleClick ? groundAt(gesture.point) : std::nullopt) {
      const glm::dvec2 way = *goal - glm::dvec2(camera_.eye);
      const double left = kStopShort * clearanceOf(scene_) / (glm::length(way) + 1e-9);
      moveBy(scene_, way * (1 - std::min(left, 0.5)));
    }
  }

private:
  bool isHidden(glm::dvec3 position) const {
    const auto point = camera_.project(position);
    if (!point) return position.z < camera_.eye.z;
    if (std::abs(point->y) > 0.5) return point->y < 0;
    const auto seen = seenAt(*point);
    return seen && glm::dot(*seen - position, camera_.forward) < 0;
  }

  std::optional<glm::dvec3> seenAt(glm::dvec2 point) const {
    if (depths_.cells.empty()) return std::nullopt;
    const glm::dvec2 size(depths_.size);
    const double depth = depths_.clamped(Size(glm::floor(point * size.y + size / 2.0)));
    const glm::dvec3 ray = camera_.rayThrough(point);
    if (depth > 0) return camera_.eye + depth * ray;
    if (sea_ && ray.z < 0) return camera_.eye + ray * (*sea_ - camera_.eye.z) / ray.z;
    return std::nullopt;
  }

  Scene& scene_;
  const Raster<float>& depths_;
  std::optional<double> sea_;
  Camera camera_;
};

}  // namespace

std::unique_ptr<Navigation> vistaNavigation(const Ui& ui) {
  return std::make_unique<VistaNavigation>(ui.scene, ui.status.pickData);
}

}  // namespace scree::ui
