#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "parts.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"

namespace scree::ui {
namespace {

/// Between the window and the ground, in either view.
class Projection {
public:
  explicit Projection(const Ui& ui)
      : block_(ui.status.block),
        size_(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y),
        middle_(motionOf(ui.scene).middle),
        scale_(ui.scene.number("scale")) {
    if (ui.scene.terrain().view == View::Orbit && !block_.heights.cells.empty())
      camera_.emplace(ui.scene, block_);
  }

  /// A move of the mouse, or its place, in image heights with y up.
  glm::dvec2 move(ImVec2 delta) const { return glm::dvec2(delta.x, -delta.y) / size_.y; }
  glm::dvec2 point(ImVec2 mouse) const {
    return move(mouse) + glm::dvec2(-size_.x, size_.y) / (2 * size_.y);
  }

  std::optional<glm::dvec2> ground(ImVec2 mouse) const {
    const auto onBlock = camera_ ? camera_->pick(block_, point(mouse)) : point(mouse);
    return onBlock ? std::optional(middle_ + *onBlock * scale_) : std::nullopt;
  }

  /// Draws a line through world positions, laid on the ground.
  void outline(const std::vector<glm::dvec2>& positions) const {
    std::vector<ImVec2> points;
    for (const glm::dvec2& position : positions) {
      const glm::dvec2 at = (position - middle_) / scale_;
      if (const auto seen = camera_ ? camera_->project({at, block_.heightAt(at)}) : at) {
        points.emplace_back(size_.x / 2 + seen->x * size_.y, size_.y / 2 - seen->y * size_.y);
      }
    }
    addStroke(*ImGui::GetWindowDrawList(), points, IM_COL32(0, 0, 0, 110), px(4));
    addStroke(*ImGui::GetWindowDrawList(), points, kAccent, px(2));
  }

  const std::optional<OrbitCamera>& camera() const { return camera_; }

private:
  const Block& block_;
  glm::dvec2 size_;
  glm::dvec2 middle_;
  double scale_;
  std::optional<OrbitCamera> camera_;
};

void moveMap(Scene& scene, const Projection& view, bool drags, double wheel) {
  const ImGuiIO& io = ImGui::GetIO();
  if (drags)
    setClamped(scene, "center",
               scene.point("center") - view.move(io.MouseDelta) * scene.number("scale"));
  if (wheel != 0) zoomMap(scene, view.point(io.MousePos), std::pow(0.88, wheel));
}

/// The main button circles the block and the others pan; with Ctrl they slide the land through it.
void moveOrbit(Scene& scene, const Projection& view, bool drags, bool circles, double wheel) {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::dvec2 move = view.move(io.MouseDelta);
  if (wheel != 0) setClamped(scene, "zoom", {scene.number("zoom") * std::pow(1.12, wheel), 0});
  if (!drags || !view.camera()) return;
  if (circles && !io.KeyShift && !io.KeyCtrl) {
    setClamped(scene, "yaw", {std::fmod(scene.number("yaw") + 200 * move.x + 3600, 360), 0});
    return setClamped(scene, "pitch", {scene.number("pitch") - 140 * move.y, 0});
  }
  const glm::dvec2 right = glm::normalize(glm::dvec2(view.camera()->right));
  const double foreshortening = std::max(-view.camera()->forward.z, 0.35);
  const glm::dvec2 slide =
      (move.x * right + move.y * glm::dvec2(-right.y, right.x) / foreshortening) /
      scene.number("zoom");
  if (io.KeyCtrl)
    return setClamped(scene, "center", scene.point("center") - slide * scene.number("scale"));
  setClamped(scene, "aim", scene.point("aim") - slide);
}

void trackPointer(const Ui& ui, bool hovered, bool pressed) {
  const ImGuiIO& io = ImGui::GetIO();
  const Shader& shader = *ui.scene.foreign()->layer.shader;
  Pointer& pointer = ui.scene.foreign()->pointer;
  const glm::dvec2 at = glm::clamp(glm::dvec2((io.MousePos.x + 0.5) / io.DisplaySize.x,
                                              1 - (io.MousePos.y + 0.5) / io.DisplaySize.y),
                                   0.0, 1.0);
  // Only for a shader that reads it, or every move would redraw a still picture.
  if ((hovered || pressed) && readsHostValue(shader, "@hover")) pointer.hover = at;
  if (!readsHostValue(shader, "@drag")) return;
  // Shadertoy's signs: z is positive while the button is down, and w only as it goes down.
  const bool clicks = ImGui::IsItemActivated();
  const glm::dvec2 click = clicks ? at : glm::abs(glm::dvec2(pointer.drag.z, pointer.drag.w));
  pointer.drag = {pressed ? at : glm::dvec2(pointer.drag), pressed ? click.x : -click.x,
                  clicks ? click.y : -click.y};
}

/// Dabs along the mouse's path, so that a fast stroke is unbroken and any frame rate paints alike.
void paint(const Ui& ui, glm::dvec2 from, glm::dvec2 to) {
  const ImGuiIO& io = ImGui::GetIO();
  const double scale = ui.scene.number("scale");
  Dab dab{ui.state.brush, to, ui.state.brushSize * scale};
  if (io.KeyShift && dab.brush != Brush::Smooth)
    dab.brush = dab.brush == Brush::Raise ? Brush::Lower : Brush::Raise;
  const double radii = glm::distance(from, to) / dab.radius;
  const int dabs = std::clamp(static_cast<int>(std::ceil(5 * radii)), 1, 40);
  const double perSecond = dab.brush == Brush::Smooth ? 6 : 1;
  dab.amount = ui.state.brushFlow * perSecond *
               (std::min<double>(io.DeltaTime, 0.1) + 0.3 * std::min(radii, 8.0)) / dabs;
  ui.state.attempt([&] {
    for (int i = 1; i <= dabs; ++i) {
      dab.position = glm::mix(from, to, static_cast<double>(i) / dabs);
      ui.scene.terrain().painting = painted(ui.scene.terrain().painting, dab, scale);
    }
  });
}

void outlineBrush(const Ui& ui, const Projection& view, glm::dvec2 middle) {
  constexpr int kSides = 48;
  std::vector<glm::dvec2> ring;
  for (int i = 0; i <= kSides; ++i) {
    const double angle = 2 * std::numbers::pi * i / kSides;
    ring.push_back(middle + ui.state.brushSize * ui.scene.number("scale") *
                                glm::dvec2(std::cos(angle), std::sin(angle)));
  }
  view.outline(ring);
}

void outlineExport(const Ui& ui, const Projection& view) {
  const glm::dvec2 cells(ui.state.form.terrain.size.value_or(
                             usualSize(ui.scene, ui.state.form.terrain.engine, false)) -
                         1);
  const glm::dvec2 half =
      0.498 * glm::dvec2(cells.x / cells.y, 1);  // just inside the window's edge
  std::vector<glm::dvec2> corners;
  for (const glm::dvec2 sign : {glm::dvec2(0, -1), {1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -1}}) {
    corners.push_back(mapToWorld(ui.scene, sign * half));
  }
  view.outline(corners);
}

/// A picture keeps the window's height, so a narrower one loses the sides.
void dimCroppedSides(Size picture) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const float side =
      (size.x - size.y * static_cast<float>(picture.x) / static_cast<float>(picture.y)) / 2;
  if (side < 1) return;
  for (const float left : {0.F, size.x - side}) {
    ImGui::GetWindowDrawList()->AddRectFilled({left, 0}, {left + side, size.y},
                                              IM_COL32(0, 0, 0, 160));
  }
}

void terrainStage(const Ui& ui, bool hovered, bool pressed) {
  const ImGuiIO& io = ImGui::GetIO();
  State& state = ui.state;
  const Projection view(ui);
  const bool paints = state.panel && state.tab == Tab::Paint;
  const std::optional<glm::dvec2> before = state.groundUnderMouse;
  const bool still = io.MouseDelta.x == 0 && io.MouseDelta.y == 0;
  // A brush that is held still stays on its spot, though the rising ground would carry it nearer.
  if (!(pressed && still && before))
    state.groundUnderMouse = hovered || pressed ? view.ground(io.MousePos) : std::nullopt;

  const bool starts = ImGui::IsItemActivated();
  const bool brushes = paints && pressed && io.MouseDown[0];
  const bool drags = pressed && !starts && !brushes && !still;
  const double wheel = hovered ? io.MouseWheel : 0;
  if (ui.scene.terrain().view == View::Map) {
    moveMap(ui.scene, view, drags, wheel);
  } else {
    moveOrbit(ui.scene, view, drags, io.MouseDown[paints ? 1 : 0], wheel);
  }
  if (const auto& ground = state.groundUnderMouse; paints && ground) {
    if (brushes) paint(ui, starts ? *ground : before.value_or(*ground), *ground);
    outlineBrush(ui, view, *ground);
  }
  const bool chooses = state.panel && state.tab == Tab::Export;
  const bool choosesTerrain = chooses && state.form.what == ExportForm::What::Terrain;
  if (chooses && !choosesTerrain && state.form.size) dimCroppedSides(*state.form.size);
  if (ui.scene.terrain().view == View::Map && (choosesTerrain || ui.status.exportsTerrain))
    outlineExport(ui, view);
}

}  // namespace

void stage(const Ui& ui) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
  beginSheet("stage", {0, 0}, {0, 0}, size,
             ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("picture", {std::max(size.x, 1.F), std::max(size.y, 1.F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  if (ui.scene.foreign() == nullptr) {
    terrainStage(ui, ImGui::IsItemHovered(), ImGui::IsItemActive());
  } else {
    ui.state.groundUnderMouse.reset();
    trackPointer(ui, ImGui::IsItemHovered(), ImGui::IsItemActive());
  }
  ImGui::End();
}

}  // namespace scree::ui
