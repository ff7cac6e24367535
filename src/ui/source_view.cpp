
#include "parts.hpp"
#include "scree/base/text.hpp"

namespace scree::ui {
namespace {

void showLines(const std::vector<std::string>& lines) {
  const UseFont font(Font::Code);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(lines.size()));
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
      const size_t comment = std::min(lines[i].find("//"), lines[i].size());
      label(lines[i].substr(0, comment));
      ImGui::SameLine();
      label(lines[i].substr(comment), IM_COL32(140, 178, 140, 255));
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace

void sourceView(const Ui& ui) {
  SourceView& view = ui.state.source;
  if (!beginDialog("Source", view.open, {960, 2000})) return view.lines.clear();
  int target = static_cast<int>(view.target);
  if (segments({"WebGL 2", "Shadertoy", "GLSL 330", "Web page"}, target, fullWidth() - px(222)))
    view.lines.clear();
  view.target = static_cast<SourceTarget>(target);
  ImGui::SameLine();
  if (button("Save", px(90))) ui.ask(SaveSource{});
  ImGui::SameLine();
  if (button("Copy", px(120), true)) ui.ask(Command::CopySource);
  const std::vector<std::string>& missing = view.leftOut;
  paragraph(missing.empty() ? "It carries everything in the picture."
                            : "Not carried: " + join(missing, "; ") + ".",
            missing.empty() ? kDim : kAccent);
  // Messages are behind this dialog, so the latest is repeated here.
  if (!ui.state.notices.empty()) paragraph(ui.state.notices.back().text, kText);

  ImGui::PushStyleColor(ImGuiCol_ChildBg, kPanel);
  ImGui::BeginChild("text", {0, 0}, true, ImGuiWindowFlags_HorizontalScrollbar);
  showLines(view.lines);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  ImGui::EndPopup();
}

}  // namespace scree::ui
