#include "parts.hpp"
#include "scree/scene/controls.hpp"

namespace scree::ui {
namespace {

void seedRow(const Ui& ui) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  drawText(corner + px(8, 0), corner + px(60, kRow), "Seed", kText);
  ImGui::SetCursorScreenPos(corner + px(60, 0));
  if (const auto typed = field("seed value", fmt::format("{:.0f}", ui.scene.number("seed")),
                               fullWidth() - 2 * px(kRow + 3))) {
    if (const auto seed =
            typedValue(ui, *ui.scene.shared.shader->param("seed"), Value(0), 0, *typed))
      ui.ask(NewSeed{seed->x});
  }
  tooltip("Which land. The same seed gives the same land on every computer.");
  ImGui::SameLine(0, px(3));
  if (iconButton(Icon::Dice, hintFor(Command::Dice))) ui.ask(Command::Dice);
  ImGui::SameLine(0, px(3));
  if (iconButton(Icon::Grid, hintFor(Command::Variations))) ui.ask(Command::Variations);
}

void viewfinderRow(const Ui& ui) {
  const float width = shareOfRow(2);
  if (button("Next view", width)) ui.ask(Command::FindView);
  tooltip(hintFor(Command::FindView));
  ImGui::SameLine();
  if (button(ui.scene.tour ? "End the tour" : "Take a tour", width)) ui.ask(Command::ToggleTour);
  tooltip("A closed flight from view to view, at the pace of Drift");
}

}  // namespace

void viewPicker(const Ui& ui) {
  View view = ui.scene.terrain().view;
  if (enumSegments({"Map", "Orbit", "Vista"}, view)) setView(ui.scene, view);
}

void landTab(const Ui& ui) {
  presetPicker(ui);
  if (ui.scene.isForeign()) return shaderTab(ui);
  viewPicker(ui);
  if (ui.scene.shows(View::Vista)) viewfinderRow(ui);
  mainRows(ui);
  palettePicker(ui);
  seedRow(ui);
  ImGui::Dummy({0, 0});
  groupCards(ui);
}

}  // namespace scree::ui
