#include <algorithm>

#include "parts.hpp"

namespace scree::ui {
namespace {

/// Returns whether it was dismissed.
bool noticeBody(const Notice& notice) {
  const bool failed =
      notice.tone == Notice::Tone::Failure || notice.tone == Notice::Tone::ShaderFailure;
  const ImVec2 corner = ImGui::GetCursorPos();
  const float textWidth = fullWidth() - px(kRow + 4);
  ImGui::SetCursorPos(corner + ImVec2(textWidth + px(8), -px(5)));
  const bool dismissed = iconButton(Icon::Close, "Dismiss (Esc)");
  ImGui::SetCursorPos(corner);
  ImGui::PushTextWrapPos(corner.x + textWidth);
  label(notice.text, failed ? kAlarm : kText);
  ImGui::PopTextWrapPos();
  if (notice.tone == Notice::Tone::Lasting && button("Copy", px(70)))
    ImGui::SetClipboardText(notice.text.c_str());
  return dismissed;
}

}  // namespace

void notices(const Ui& ui) {
  const float right = ImGui::GetIO().DisplaySize.x - px(12);
  float top = px(12);
  if (ui.status.exportShare) {
    beginSheet("progress", {right, top}, {1, 0}, px(340, 0));
    ImGui::ProgressBar(static_cast<float>(*ui.status.exportShare), {fullWidth() - px(86), px(kRow)},
                       "Exporting");
    ImGui::SameLine();
    if (button("Cancel", px(80))) ui.ask(Command::CancelExport);
    top += ImGui::GetWindowHeight() + px(8);
    ImGui::End();
  }
  std::vector<Notice>& all = ui.state.notices;
  for (size_t i = 0; i < all.size(); ++i) {
    if (all[i].tone == Notice::Tone::ShaderFailure && ui.state.editor.open())
      continue;  // it shows them
    // Beside the panel or, where that leaves too little room, over it.
    const float beside = std::clamp(right - px(ui.state.panel ? 356 : 12), px(260), px(720));
    const float widest = std::min(beside, right - px(12));
    const float width =
        std::min(ImGui::CalcTextSize(all[i].text.c_str()).x + px(kRow + 32), widest);
    beginSheet(fmt::format("notice{}", i).c_str(), {right, top}, {1, 0}, {width, 0});
    if (noticeBody(all[i])) all[i].text.clear();
    top += ImGui::GetWindowHeight() + px(8);
    ImGui::End();
  }
  std::erase_if(all, [](const Notice& notice) { return notice.text.empty(); });
}

}  // namespace scree::ui
