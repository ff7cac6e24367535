#include <algorithm>

#include "parts.hpp"
#include "scree/ui/widget_list.hpp"

namespace scree::ui {
namespace {

constexpr float kPanelPoints = 336;

void commandIcon(const Ui& ui, Icon icon, Command command, bool enabled = true) {
  if (iconButton(icon, hintFor(command), enabled)) ui.ask(command);
}

void header(const Ui& ui) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  {
    const UseFont font(Font::Title);
    drawText(corner + px(2, 0), corner + px(100, kRow), "Scree", kText);
  }
  ImGui::SetCursorScreenPos(corner + ImVec2(fullWidth() - 6 * px(kRow) - 5 * px(2), 0));
  commandIcon(ui, Icon::Undo, Command::Undo, ui.status.canUndo);
  ImGui::SameLine(0, px(2));
  commandIcon(ui, Icon::Redo, Command::Redo, ui.status.canRedo);
  for (const auto& [icon, command] : {std::pair{Icon::Open, Command::Open},
                                      {Icon::Save, Command::SaveAs},
                                      {Icon::Help, Command::Help},
                                      {Icon::Left, Command::TogglePanel}}) {
    ImGui::SameLine(0, px(2));
    commandIcon(ui, icon, command);
  }
}

void effectsTab(const Ui& ui) {
  if (!ui.scene.post.empty()) heading("They run from top to bottom");
  stackCards(ui, Kind::Effect);
  stackButtons(ui, Kind::Effect);
}

void panel(const Ui& ui, float sheetWidth) {
  beginSheet("panel", px(12, 12), {0, 0}, {sheetWidth, ImGui::GetIO().DisplaySize.y - px(24)});
  header(ui);
  enumSegments({ui.scene.isTerrain() ? "Land" : "Shader", "Effects", "Paint", "Export"},
               ui.state.tab);
  ImGui::Dummy({0, 0});

  // The scroll bar goes in the margin, so that nothing shifts when it is needed.
  ImGui::PushID(static_cast<int>(ui.state.tab));
  ImGui::SetNextWindowContentSize({fullWidth(), 0});
  ImGui::PushClipRect(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize(), false);
  ImGui::BeginChild("tab", {fullWidth() + px(11), -px(kRow + 12)});
  constexpr std::array kTabs = {landTab, effectsTab, paintTab, exportTab};
  kTabs.at(static_cast<size_t>(ui.state.tab))(ui);
  ImGui::EndChild();
  ImGui::PopClipRect();
  ImGui::PopID();

  ImGui::Dummy(px(0, 1));
  const float width = shareOfRow(2);
  if (button("Screenshot", width)) ui.ask(Command::Screenshot);
  tooltip(hintFor(Command::Screenshot), "Its size and format are on the Export tab.");
  ImGui::SameLine();
  if (button("Source", width)) ui.ask(Command::ShowSource);
  tooltip(hintFor(Command::ShowSource));
  ImGui::End();
}

}  // namespace

void layOut(const Ui& ui) {
  constexpr float kEditorPoints = 800;
  constexpr float kLeastSheetPoints = 260;
  ui.state.thumbnailOrders.clear();
  shownWidgets().clear();
  const float width = std::max(ImGui::GetIO().DisplaySize.x, 1.F);
  const float wanted = ui.state.editor.open() ? std::clamp(width / 2 - px(12),
                                                           px(kLeastSheetPoints), px(kEditorPoints))
                                              : px(kPanelPoints);
  const float side = std::max(std::min(wanted, width - px(24)), 1.F);
  // In a narrow window, the sheets at the bottom lie over the panel.
  const float left = std::max(std::min(side + px(24), width - px(kLeastSheetPoints + 12)), px(12));
  ui.state.pictureShift = ui.state.panel ? std::min((side + px(12)) / (2 * width), 0.25F) : 0;
  stage(ui);
  if (ui.state.panel) {
    ui.state.editor.open() ? editorSheet(ui, side) : panel(ui, side);
    statusBar(ui, left);
    if (ui.state.timeline) timelineSheet(ui, left);
    if (ui.state.section && ui.scene.isTerrain()) stepsSheet(ui, left);
  } else {
    ui.state.scrubbing = false;
  }
  notices(ui);
  variationsDialog(ui);
  filePicker(ui);
  sourceView(ui);
  helpDialog(ui);
  questionDialog(ui);
}

}  // namespace scree::ui
