#include <cmath>

#include <glm/trigonometric.hpp>

#include "navigation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree::ui {
namespace {

/// A dot that can be dragged. Returns whether it is held.
bool handle(const std::string& name, ImVec2 at, const std::string& help) {
  ImGui::SetCursorScreenPos(at + px(-10, -10));
  hitArea(name, px(20, 20));
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip(help);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(at, px(lit ? 8 : 6.5F), IM_COL32(0, 0, 0, 110));
  list.AddCircleFilled(at, px(lit ? 6.5F : 5), kAccent);
  return ImGui::IsItemActive();
}

/// On the map: where the vista's camera stands, and the way that it faces. The map's middle is the
/// camera's place, so the map follows once the marker is let go.
void cameraMarker(const Ui& ui) {
  constexpr float kArmPoints = 40;
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiID heldKey = ImGui::GetID("camera held");
  const bool wasHeld = ImGui::GetStateStorage()->GetBool(heldKey);
  const ImVec2 carried = wasHeld ? ImGui::GetMouseDragDelta(0) : ImVec2(0, 0);
  const ImVec2 eye = onScreen(ui, {0, 0}) + carried;
  const double aspect = io.DisplaySize.x / io.DisplaySize.y;
  const double half =
      glm::degrees(std::atan(aspect * std::tan(glm::radians(ui.scene.number("fov") / 2))));
  const double bearing = motionOf(ui.scene).bearing;
  const auto tipToward = [&](double degrees) {
    const glm::vec2 way(toward(degrees));
    return eye + px(kArmPoints * way.x, -kArmPoints * way.y);
  };
  drawLine({tipToward(bearing - half), eye, tipToward(bearing + half)});

  const bool held = handle("camera", eye, "Drag to move the vista's camera");
  ImGui::GetStateStorage()->SetBool(heldKey, held);
  if (wasHeld && !held) moveBy(ui.scene, inImageHeights(ui, carried) * ui.scene.number("scale"));
  if (handle("camera's bearing", tipToward(bearing), "Drag to turn the vista's camera") &&
      ImGui::IsMouseDragging(0)) {
    const glm::dvec2 way = mousePoint(ui);
    turn(ui.scene, "yaw", std::round(glm::degrees(std::atan2(way.x, way.y))) - bearing);
  }
}

void moveFilter(const Ui& ui, Layer& filter, glm::dvec2 to) {
  const Param& place = *placeOf(*filter.shader);
  const Value value = place.nearest(Value(glm::round(to * 1e4) / 1e4, 0, 0));
  ui.state.attempt([&] { setValue(ui.scene, filter, place, value); });
}

void filterHandle(const Ui& ui, const Navigation& view, Layer& filter) {
  const glm::dvec2 position = filter.value(*placeOf(*filter.shader));
  const std::optional<glm::dvec2> point = view.pointOf(position, {0, 0});
  if (!point) return;
  const std::string& name = filter.shader->name;
  const glm::dvec2 drag = inImageHeights(ui, ImGui::GetIO().MouseDelta);
  if (handle(name + "'s place", onScreen(ui, *point), "Drag to move the " + name) &&
      !ImGui::IsItemActivated() && drag != glm::dvec2(0))
    moveFilter(ui, filter, view.dragged(position, drag));
}

}  // namespace

const Param* placeOf(const Shader& shader) {
  for (const Fit& fit : shader.fits) {
    if (const Param* param = shader.param(fit.control); param->size == 2) return param;
  }
  return nullptr;
}

void handles(const Ui& ui, const Navigation& view) {
  if (ui.state.placing) return;
  int index = 0;
  for (Layer& filter : ui.scene.terrain().filters) {
    ImGui::PushID(index++);
    if (filter.on && placeOf(*filter.shader) != nullptr) filterHandle(ui, view, filter);
    ImGui::PopID();
  }
  if (ui.scene.shows(View::Map)) cameraMarker(ui);
}

void placeByClick(const Ui& ui) {
  std::optional<size_t>& placing = ui.state.placing;
  std::vector<Layer>& filters = ui.scene.terrain().filters;
  if (!placing) return;
  if (*placing >= filters.size() || placeOf(*filters[*placing].shader) == nullptr ||
      !ui.state.shows(Tab::Land))
    return placing.reset();
  const std::optional<glm::dvec2>& ground = ui.state.groundUnderMouse;
  if (!ground) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  // A drag still moves the view.
  const ImVec2 moved = ImGui::GetMouseDragDelta(0);
  if (!ImGui::IsItemDeactivated() || !ImGui::IsMouseReleased(0) || moved.x != 0 || moved.y != 0)
    return;
  moveFilter(ui, filters[*placing], *ground);
  placing.reset();
}

}  // namespace scree::ui
