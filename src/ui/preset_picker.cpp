#include <algorithm>

#include "parts.hpp"
#include "scree/scene/presets.hpp"

namespace scree::ui {
namespace {

void presetGrid(const Ui& ui) {
  ui.state.wantsThumbnails = true;
  const ImVec2 size = px(176, 99);
  const int columns =
      std::clamp(static_cast<int>((ImGui::GetIO().DisplaySize.x - px(60)) / px(184)), 1, 5);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int i = 0; i < std::ssize(offeredPresets()); ++i) {
    const Preset& each = offeredPresets()[i];
    if (i % columns > 0) ImGui::SameLine(0, px(8));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton(each.name.c_str(), size + px(0, 24))) {
      ui.ask(OpenPreset{&each.scene});
      ImGui::CloseCurrentPopup();
    }
    tooltip(each.about);
    if (i < std::ssize(ui.status.thumbnails)) {
      list.AddImageRounded(textureId(ui.status.thumbnails[i]), corner, corner + size, {0, 1},
                           {1, 0}, IM_COL32_WHITE, px(6));
    } else {
      list.AddRectFilled(corner, corner + size, kField, px(6));
    }
    const bool chosen = each.name == ui.scene.name;
    if (chosen || ImGui::IsItemHovered())
      addOutline(list, corner, corner + size, chosen ? kAccent : kText, px(6), px(2));
    drawText(corner + ImVec2(px(2), size.y), ImGui::GetItemRectMax(), each.name,
             chosen ? kAccent : kText);
  }
}

}  // namespace

void presetPicker(const Ui& ui) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(fullWidth(), px(48));
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, kCard, px(7));
  ImGui::SetCursorScreenPos(corner + px(5, 11));
  if (iconButton(Icon::Left, hintFor(Command::PreviousPreset))) ui.ask(Command::PreviousPreset);
  ImGui::SetCursorScreenPos(corner + ImVec2(size.x - px(kRow + 5), px(11)));
  if (iconButton(Icon::Right, hintFor(Command::NextPreset))) ui.ask(Command::NextPreset);

  ImGui::SetCursorScreenPos(corner + px(34, 0));
  if (ImGui::InvisibleButton("presets", size + px(-68, 0))) ImGui::OpenPopup("grid");
  tooltip("Choose a preset from its picture");
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  if (ImGui::IsItemHovered()) ImGui::GetWindowDrawList()->AddRectFilled(low, high, kField, px(7));
  const auto known = std::ranges::find(presets(), ui.scene.name, &Preset::name);
  {
    const UseFont font(Font::Strong);
    const std::string name = ui.scene.name.empty() ? "untitled" : ui.scene.name;
    drawText(low + px(0, 5), high + px(0, -22), name, kAccent, 0.5F);
    const float end =
        std::min((low.x + high.x + ImGui::CalcTextSize(name.c_str()).x) / 2 + px(11), high.x);
    drawIcon(Icon::Down, {end, low.y + px(16)}, kAccent);
  }
  {
    const UseFont font(Font::Small);
    const std::string own =
        ui.scene.foreign() == nullptr ? "Your own scene" : "A shader of your own";
    drawText(low + px(0, 23), high + px(0, -5), known != presets().end() ? known->about : own, kDim,
             0.5F);
  }
  ImGui::SetNextWindowPos(corner + ImVec2(0, size.y + px(4)));
  ImGui::SetNextWindowSizeConstraints({0, 0},
                                      {FLT_MAX, ImGui::GetIO().DisplaySize.y - high.y - px(16)});
  if (ImGui::BeginPopup("grid")) {
    presetGrid(ui);
    ImGui::EndPopup();
  }
}

}  // namespace scree::ui
