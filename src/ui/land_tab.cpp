#include "parts.hpp"
#include "scree/scene/controls.hpp"

namespace scree::ui {
namespace {

void sharedRows(const Ui& ui, std::initializer_list<const char*> names) {
  for (const char* name : names)
    controlRow(ui, ui.scene.shared, *ui.scene.shared.shader->param(name));
}

void seedRow(const Ui& ui) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  drawText(corner + px(8, 0), corner + px(60, kRow), "Seed", kText);
  ImGui::SetCursorScreenPos(corner + px(60, 0));
  if (const auto typed = field("seed", fmt::format("{:.0f}", ui.scene.number("seed")),
                               fullWidth() - 2 * px(kRow + 3))) {
    if (const auto seed =
            typedValue(ui, *ui.scene.shared.shader->param("seed"), Value(0), 0, *typed))
      setClamped(ui.scene, "seed", *seed);
  }
  tooltip("Which land. The same seed gives the same land on every computer.");
  ImGui::SameLine(0, px(3));
  if (iconButton(Icon::Dice, hintFor(Command::Dice))) ui.ask(Command::Dice);
  ImGui::SameLine(0, px(3));
  if (iconButton(Icon::Grid, hintFor(Command::Variations))) ui.ask(Command::Variations);
}

void realSkyRows(const Ui& ui) {
  if (const auto typed = labelledField("When", ui.state.when)) ui.state.when = *typed;
  tooltip(
      "As 2026-06-21 19:30, or now. It is local time, unless it ends in a zone such as +02:00.");
  if (const auto typed = labelledField("Where", ui.state.where)) ui.state.where = *typed;
  tooltip("Degrees north and east, as 46.56, 7.96. Leave it empty for a heightmap's own place.");
  if (button("Set the sun and the moon", fullWidth())) ui.ask(SetRealSky{});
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
  sharedRows(ui, {"scale", "erosion", "sharpness", "sun", "drift"});
  palettePicker(ui);
  ImGui::Dummy({0, 0});
  seedRow(ui);
  ImGui::Dummy({0, 0});

  if (ui.scene.shows(View::Vista)) {
    card(
        "Sky and camera", "The weather, the water, and where the eye is", false, false, 0, [] {},
        [&] {
          sharedRows(ui, {"clouds", "mist", "air", "waves", "altitude", "yaw", "tilt", "fov"});
        });
  }
  card(
      "Time and place", "The real sun and moon, at any date and anywhere", false, false, 0, [] {},
      [&] { realSkyRows(ui); });
  slotCard(ui, ui.scene.terrain().land);
  stackCards(ui, Kind::Filter);
  slotCard(ui, ui.scene.terrain().look);
  card(
      "Light and view", "The sun's bearing, shadows, position, units and the camera", false, false,
      0, [] {},
      [&] {
        sharedRows(ui, {"azimuth", "shadows", "center", "metres"});
        if (ui.scene.shows(View::Orbit)) sharedRows(ui, {"yaw", "pitch", "zoom", "aim", "waves"});
      });
  stackButtons(ui, Kind::Filter);
  ImGui::Dummy({0, 0});
  if (button("How it works", fullWidth())) ui.ask(Command::Steps);
  tooltip(hintFor(Command::Steps));
}

}  // namespace scree::ui
