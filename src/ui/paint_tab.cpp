#include "parts.hpp"

namespace scree::ui {

void paintTab(const Ui& ui) {
  if (ui.scene.foreign() != nullptr)
    return paragraph("This shader has no heights to paint. Choose a preset on the Land tab.");
  enumSegments({"Raise", "Lower", "Smooth"}, ui.state.brush);
  settingRow(ui, "size", ui.state.brushSize, {0.02, 0.5});
  settingRow(ui, "flow", ui.state.brushFlow, {0.05, 1});
  ImGui::Dummy({0, 0});
  paragraph(
      "Drag on the land to paint, and hold still to build up. Shift swaps raise and lower. "
      "The right button moves the view.");
  if (ui.scene.terrain().filters.empty())
    paragraph("Add the gully filter on the Land tab, and what you paint erodes as you go.");
  heading("View");
  viewPicker(ui);
  heading("Canvas");
  if (button("Start from open sea", fullWidth())) ui.ask(Command::OpenSea);
  tooltip("A level sea floor under the gully filter, to paint islands on");
  if (ui.scene.terrain().painting && button("Clear the painting", fullWidth()))
    ui.scene.terrain().painting = {};
}

}  // namespace scree::ui
