#include "parts.hpp"

namespace scree::ui {
namespace {

void brushPicker(Brush& brush) {
  constexpr int kInRow = 3;
  const std::array<std::vector<std::string>, 3> rows = {
      {{"Raise", "Lower", "Smooth"}, {"Flatten", "Mask", "River"}, {"Plant trees", "Fell trees"}}};
  for (int row = 0; row < std::ssize(rows); ++row) {
    int chosen = static_cast<int>(brush) - row * kInRow;
    if (segments(rows.at(row), chosen)) brush = static_cast<Brush>(row * kInRow + chosen);
  }
}

void radiusRow(const Ui& ui) {
  constexpr glm::dvec2 kShares(0.02, 0.5);
  const double viewMetres = ui.scene.number("scale") * ui.scene.number("metres");
  const double shown = ui.state.sizeInHand() * viewMetres;
  double metres = shown;
  settingRow(ui, "radius in metres", metres, kShares * viewMetres);
  if (metres != shown) ui.state.sizeInHand() = metres / viewMetres;
}

void maskedFilters(const Ui& ui) {
  heading("Only inside the mask");
  for (Layer& filter : ui.scene.terrain().filters) {
    Param painted = *filter.shader->param("mask.painted");
    painted.label = filter.shader->name;
    ImGui::PushID(&filter);
    controlRow(ui, filter, painted);
    ImGui::PopID();
  }
}

}  // namespace

void paintTab(const Ui& ui) {
  constexpr const char* kLifting =
      "Drag on the land, and hold still to build up. Shift swaps raise and lower.";
  constexpr std::array kHelp = {
      kLifting,
      kLifting,
      "Drag over the land to smooth it.",
      "Levels the land to the height where you start, and no filter touches it. Shift erases.",
      "Paints where a filter acts. Shift erases.",
      "Draw from the source down to the sea. It cuts through whatever rises in its way. Shift "
      "erases.",
      "Plants trees on any dry ground, under a look that has trees. Shift fells them.",
      "Clears the trees away. Shift plants them."};
  if (ui.scene.isForeign())
    return paragraph("This shader has no heights to paint. Choose a preset on the Land tab.");
  brushPicker(ui.state.brush);
  radiusRow(ui);
  settingRow(ui, "flow", ui.state.brushFlow, {0.05, 1});
  ImGui::Dummy({0, 0});
  paragraph(fmt::format("{} The right button moves the view.",
                        kHelp.at(static_cast<size_t>(ui.state.brush))));
  if (ui.scene.terrain().filters.empty()) {
    paragraph("Add the gully filter on the Land tab, and what you paint erodes as you go.");
  } else if (ui.state.brush == Brush::Mask) {
    maskedFilters(ui);
  }
  heading("View");
  viewPicker(ui);
  heading("Canvas");
  if (button("Start from open sea", fullWidth())) ui.ask(Command::OpenSea);
  tooltip("A level sea floor under the gully filter, to paint islands on");
  if (ui.scene.terrain().paintings.any() && button("Clear the painting", fullWidth()))
    ui.scene.terrain().paintings = {};
}

}  // namespace scree::ui
