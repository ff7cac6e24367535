#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/glm.hpp>

#include "navigation.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"

namespace scree::ui {
namespace {

/// Where the middle of the picture is in the window.
ImVec2 middleOf(const Ui& ui) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  return {size.x * (0.5F + ui.state.pictureShift), size.y / 2};
}

/// The picture's height on the screen.
double heightOf(const Ui& ui) {
  const double share = ui.state.letterbox ? 1.0 * ui.state.letterbox->y / ui.status.pixels.y : 1;
  return share * ImGui::GetIO().DisplaySize.y;
}

/// Draws a line through world positions, laid on the ground.
void outline(const Ui& ui, const Navigation& view, const std::vector<glm::dvec2>& positions) {
  std::vector<ImVec2> points;
  for (const glm::dvec2& position : positions) {
    if (const auto seen = view.pointOf(position, mousePoint(ui)))
      points.push_back(onScreen(ui, *seen));
  }
  drawLine(points);
}

void trackPointer(const Ui& ui, bool hovered, bool pressed) {
  const ImGuiIO& io = ImGui::GetIO();
  const Shader& shader = *ui.scene.foreign().layer.shader;
  Pointer& pointer = ui.scene.foreign().pointer;
  const glm::dvec2 at =
      glm::clamp(glm::dvec2((io.MousePos.x + 0.5) / io.DisplaySize.x - ui.state.pictureShift,
                            1 - (io.MousePos.y + 0.5) / io.DisplaySize.y),
                 0.0, 1.0);
  // Only for a shader that reads it, or every move would redraw a still picture.
  if ((hovered || pressed) && readsHostValue(shader, "@hover")) pointer.hover = at;
  if (!readsHostValue(shader, "@drag")) return;
  // Shadertoy's signs: z is positive while the button is down, and w until a frame has seen it.
  const bool clicks = ImGui::IsItemActivated();
  const glm::dvec2 click = clicks ? at : glm::abs(glm::dvec2(pointer.drag.z, pointer.drag.w));
  pointer.drag = {pressed ? at : glm::dvec2(pointer.drag), pressed ? click.x : -click.x,
                  clicks || pointer.drag.w > 0 ? click.y : -click.y};
}

void outlineBrush(const Ui& ui, const Navigation& view, glm::dvec2 middle) {
  constexpr int kSides = 48;
  std::vector<glm::dvec2> ring;
  for (int i = 0; i <= kSides; ++i) {
    const double angle = 2 * std::numbers::pi * i / kSides;
    ring.push_back(middle + ui.state.sizeInHand() * ui.scene.number("scale") *
                                glm::dvec2(std::cos(angle), std::sin(angle)));
  }
  outline(ui, view, ring);
}

void outlineExport(const Ui& ui, const Navigation& view) {
  const glm::dvec2 cells(ui.state.form.terrain.size.value_or(
                             usualSize(ui.scene, ui.state.form.terrain.engine, false)) -
                         1);
  const TerrainRequest& request = ui.state.form.terrain;
  Square square = exportSquare(ui.scene);
  if (request.spacing)
    square.side = *request.spacing * cells.y * request.tiles / ui.scene.number("metres");
  const glm::dvec2 sides = square.side * glm::dvec2(cells.x / cells.y, 1);
  constexpr double kHalf = 0.498;  // just inside the window's edge
  constexpr int kSteps = 48;       // to a side, so that it lies on the ground
  constexpr std::array<glm::dvec2, 5> kCorners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  std::vector<glm::dvec2> edge;
  for (int i = 0; i <= 4 * kSteps; ++i) {
    const int side = std::min(i / kSteps, 3);
    edge.push_back(square.center +
                   kHalf * sides *
                       glm::mix(kCorners.at(side), kCorners.at(side + 1), 1.0 * i / kSteps - side));
  }
  outline(ui, view, edge);
  if (const auto north = view.pointOf(square.center + glm::dvec2(0, kHalf * sides.y), {0, 0})) {
    const glm::dvec2 metres = sides * ui.scene.number("metres");
    const ImVec2 low = onScreen(ui, *north) + px(-75, 6);
    ImGui::GetWindowDrawList()->AddRectFilled(low, low + px(150, kRow), IM_COL32(0, 0, 0, 170),
                                              px(6));
    drawText(low, low + px(150, kRow), fmt::format("{:.5g} x {:.5g} m", metres.x, metres.y),
             kAccent, 0.5F);
  }
}

/// Shows the line of the cross-section, and lets a drag draw another.
void drawSection(const Ui& ui, const Navigation& view, Section& section, bool drags) {
  constexpr int kSteps = 96;  // so that it lies on the ground
  if (const auto& ground = ui.state.groundUnderMouse; drags && ground) {
    const ImVec2 moved = ImGui::GetMouseDragDelta(0);
    const auto start = view.groundAt(mousePoint(ui) - inImageHeights(ui, moved));
    if (start && *start != *ground) section = {section.step, *start, *ground};
  }
  std::vector<glm::dvec2> line(kSteps + 1);
  for (int i = 0; i <= kSteps; ++i) line[i] = glm::mix(section.from, section.to, 1.0 * i / kSteps);
  outline(ui, view, line);
  if (const auto start = view.pointOf(section.from, mousePoint(ui)))
    ImGui::GetWindowDrawList()->AddCircleFilled(onScreen(ui, *start), px(5), kAccent);
}

/// The size at which an export's whole frame fits beside the panel; none if it does as it is.
std::optional<Size> letterboxFor(const Ui& ui) {
  const std::optional<Size> frame = ui.state.exportFrame();
  if (!frame || ui.scene.isForeign()) return std::nullopt;
  const double room = std::round(ui.status.pixels.x * (1 - 2.0 * ui.state.pictureShift));
  const double height = room * frame->y / frame->x;
  if (height >= ui.status.pixels.y) return std::nullopt;
  return glm::max(Size(room, std::round(height)), 1);
}

/// A picture keeps the window's height, so a narrower one loses the sides.
void dimCroppedSides(const Ui& ui, Size picture) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const double half = 0.5 * picture.x / picture.y;
  for (const auto& [left, right] :
       {std::pair{0.F, onScreen(ui, {-half, 0}).x}, {onScreen(ui, {half, 0}).x, size.x}}) {
    ImGui::GetWindowDrawList()->AddRectFilled({left, 0}, {right, size.y}, IM_COL32(0, 0, 0, 160));
  }
}

void terrainStage(const Ui& ui, const Navigation& view, bool hovered, bool pressed) {
  const ImGuiIO& io = ImGui::GetIO();
  State& state = ui.state;
  const bool paints = state.shows(Tab::Paint) && !state.section;
  const bool draws = paints || state.section;  // with the left button
  const std::optional<glm::dvec2> before = state.groundUnderMouse;
  const bool still = io.MouseDelta.x == 0 && io.MouseDelta.y == 0;
  // A brush that is held still stays on its spot, though the rising ground would carry it nearer.
  if (!(pressed && still && before))
    state.groundUnderMouse = hovered || pressed ? view.groundAt(mousePoint(ui)) : std::nullopt;

  placeByClick(ui);
  const bool starts = ImGui::IsItemActivated();
  const bool brushes = draws && pressed && io.MouseDown[0];
  if (!brushes) state.strokeEnd.reset();
  const bool drags = pressed && !starts && !brushes && !still;
  view.move({.point = mousePoint(ui),
             .drag = drags ? inImageHeights(ui, io.MouseDelta) : glm::dvec2(0),
             .mainButton = io.MouseDown[draws ? 1 : 0],
             .wheel = hovered ? io.MouseWheel : 0,
             .doubleClick = hovered && !draws && ImGui::IsMouseDoubleClicked(0),
             .walk = ui.status.walk * (pressed ? std::min<double>(io.DeltaTime, 0.25) : 0)});
  if (const auto& ground = state.groundUnderMouse; paints && ground) {
    if (brushes) stroke(ui, starts ? *ground : before.value_or(*ground), *ground);
    outlineBrush(ui, view, *ground);
  }
  if (state.section) drawSection(ui, view, *state.section, brushes);
  if (const auto frame = state.exportFrame(); frame && !state.letterbox)
    dimCroppedSides(ui, *frame);
  const bool choosesTerrain =
      state.shows(Tab::Export) && state.form.what == ExportForm::What::Terrain;
  if (!ui.scene.shows(View::Vista) && (choosesTerrain || ui.status.exportsTerrain))
    outlineExport(ui, view);
}

}  // namespace

glm::dvec2 inImageHeights(const Ui& ui, ImVec2 move) {
  return glm::dvec2(move.x, -move.y) / heightOf(ui);
}

glm::dvec2 mousePoint(const Ui& ui) {
  return inImageHeights(ui, ImGui::GetIO().MousePos) - inImageHeights(ui, middleOf(ui));
}

ImVec2 onScreen(const Ui& ui, glm::dvec2 point) {
  const glm::vec2 offset(point * heightOf(ui));
  return middleOf(ui) + ImVec2(offset.x, -offset.y);
}

void drawLine(const std::vector<ImVec2>& points) {
  addStroke(*ImGui::GetWindowDrawList(), points, IM_COL32(0, 0, 0, 110), px(4));
  addStroke(*ImGui::GetWindowDrawList(), points, kAccent, px(2));
}

void stage(const Ui& ui) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
  beginSheet("stage", {0, 0}, {0, 0}, size,
             ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  ui.state.letterbox = letterboxFor(ui);
  std::unique_ptr<Navigation> navigation;
  if (ui.scene.isTerrain()) {
    constexpr std::array kNavigations = {mapNavigation, orbitNavigation, vistaNavigation};
    navigation = kNavigations.at(static_cast<size_t>(ui.scene.terrain().view))(ui);
    // Of two items at one place, the first takes the mouse.
    if (ui.state.shows(Tab::Land) && !ui.state.section) handles(ui, *navigation);
    ImGui::SetCursorScreenPos({0, 0});
  }
  hitArea("stage", size,
          ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
              ImGuiButtonFlags_MouseButtonMiddle);
  if (navigation) {
    terrainStage(ui, *navigation, ImGui::IsItemHovered(), ImGui::IsItemActive());
  } else {
    ui.state.groundUnderMouse.reset();
    trackPointer(ui, ImGui::IsItemHovered(), ImGui::IsItemActive());
  }
  ImGui::End();
}

}  // namespace scree::ui
