#include "parts.hpp"

namespace scree::ui {
namespace {

void helpLine(std::string_view keys, std::string_view does) {
  const UseFont font(Font::Small);  // so that all of them fit a window of 720 rows
  label(std::string(keys), kAccent);
  ImGui::SameLine(px(190));
  label(std::string(does));
}

void runAgainDialog(const Ui& ui) {
  bool open = !ui.state.question.empty();
  if (!beginDialog("Run it again?", open, {520, 0})) return;
  paragraph(ui.state.question, kText);
  ImGui::Dummy(px(0, 4));
  const float width = shareOfRow(2);
  if (button("Go on without it", width, true)) open = false;
  ImGui::SameLine();
  if (button("Run it", width)) {
    ui.ask(Command::RunAnyway);
    open = false;
  }
  if (!open) ui.state.question.clear();
  ImGui::EndPopup();
}

void quitDialog(const Ui& ui) {
  if (!beginDialog("An export is not finished", ui.state.quitting, {520, 0})) return;
  paragraph("Scree will quit when it is done. If you quit now, the export is lost.", kText);
  ImGui::Dummy(px(0, 4));
  const float width = shareOfRow(2);
  if (button("Keep working", width, true)) ui.state.quitting = false;
  ImGui::SameLine();
  if (button("Quit now", width)) ui.ask(QuitAnyway{.dropsExports = true});
  ImGui::EndPopup();
}

void optionsDialog(const Ui& ui) {
  std::vector<Options::Option>& options = ui.state.options.options;
  bool open = !options.empty();
  if (!beginDialog(ui.state.options.title, open, {520, 0})) return;
  if (!ui.state.options.text.empty()) paragraph(ui.state.options.text, kText);
  for (const Options::Option& option : options) {
    ImGui::PushID(&option);
    if (listItem(option.name, false, option.note)) {
      ui.ask(option.request);
      open = false;
    }
    ImGui::PopID();
  }
  if (!open) options.clear();
  ImGui::EndPopup();
}

}  // namespace

void helpDialog(const Ui& ui) {
  if (!beginDialog("Shortcuts", ui.state.help, {560, 0})) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 3));
  helpLine("Drag", "Pan the map, circle the block, or look around");
  helpLine("W A S D, Q E in a drag", "Move through the vista, and down or up");
  helpLine("Wheel", "Zoom, or move ahead in the vista");
  helpLine("Double click", "Go there, in the map or the vista");
  helpLine("Right or Shift drag", "Pan over the block");
  helpLine("Ctrl drag", "Slide the land through the block");
  helpLine("Shift on a slider", "Fine steps. Click its number to type one");
  ImGui::Separator();
  for (const Shortcut& shortcut : kShortcuts) helpLine(withOwnKeys(shortcut.keys), shortcut.does);
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

void questionDialog(const Ui& ui) {
  runAgainDialog(ui);
  quitDialog(ui);
  optionsDialog(ui);
}

}  // namespace scree::ui
