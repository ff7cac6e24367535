#include <sstream>

#include "parts.hpp"
#include "scree/core/text.hpp"

namespace scree::ui {
namespace {

std::vector<std::string> linesOf(const Ui& ui) {
  std::vector<std::string> lines;
  try {
    std::istringstream text(standaloneSource(ui.scene, ui.state.source.target));
    for (std::string line; std::getline(text, line);) lines.push_back(excerpt(line));
  } catch (const Error& error) {
    lines = {std::string("// ") + error.what()};
  }
  return lines;
}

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
  const std::vector<std::string> missing = leftOut(ui.scene, view.target);
  paragraph(missing.empty() ? "It carries everything in the picture."
                            : "Not carried: " + join(missing, "; ") + ".",
            missing.empty() ? kDim : kAccent);
  // Messages are behind this dialog, so the latest is repeated here.
  if (!ui.state.notices.empty()) paragraph(ui.state.notices.back().text, kText);

  if (view.lines.empty()) view.lines = linesOf(ui);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, kPanel);
  ImGui::BeginChild("text", {0, 0}, true, ImGuiWindowFlags_HorizontalScrollbar);
  showLines(view.lines);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  ImGui::EndPopup();
}

}  // namespace scree::ui
