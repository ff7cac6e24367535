#include <algorithm>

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

/// Some of the targets, of which none need be the chosen one.
void targetRow(const std::vector<std::string>& names, const std::vector<SourceTarget>& targets,
               SourceTarget& chosen, float width) {
  int index = static_cast<int>(std::ranges::find(targets, chosen) - targets.begin());
  if (segments(names, index, width)) chosen = targets.at(index);
}

}  // namespace

void sourceView(const Ui& ui) {
  SourceView& view = ui.state.source;
  if (!beginDialog("Source", view.open, {1000, 2000})) {
    view.current = false;
    return;
  }
  const SourceRequest before = view.request;
  using enum SourceTarget;
  const float width = fullWidth() - px(172);
  targetRow({"WebGL 2", "Shadertoy", "GLSL 330", "Godot", "Web page", "Web module"},
            {Webgl2, Shadertoy, Glsl330, Godot, Html, Module}, view.request.target, width);
  ImGui::SameLine();
  if (button("Save", px(70))) ui.ask(SaveSource{});
  ImGui::SameLine();
  if (button("Copy", px(90), true)) ui.ask(Command::CopySource);
  targetRow({"Height GLSL", "Height HLSL", "Height Godot", "Height C++"},
            {HeightGlsl, HeightHlsl, HeightGodot, HeightCpp}, view.request.target, width);
  if (isHeightFunction(view.request.target)) {
    if (const auto typed = labelledField("Prefix", view.request.prefix)) {
      ui.state.attempt([&] {
        checkPrefix(*typed);
        view.request.prefix = *typed;
      });
    }
  }
  view.current = view.current && view.request == before;
  for (const std::string& note : view.notes) paragraph(note, kAccent);
  if (view.notes.empty()) paragraph("It carries everything.");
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
