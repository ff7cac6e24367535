#include <algorithm>

#include "parts.hpp"
#include "scree/scene/presets.hpp"
#include "scree/store/gallery.hpp"

namespace scree::ui {
namespace {

/// The nth of a grid. Only one that shows is drawn.
bool sceneTile(const Ui& ui, int index, const std::string& name, ThumbnailOrder order) {
  const ImVec2 size = px(176, 99);
  const int columns =
      std::clamp(static_cast<int>((ImGui::GetIO().DisplaySize.x - px(60)) / px(184)), 1, 5);
  if (index % columns > 0) ImGui::SameLine();
  order.points = {176, 99};
  ImGui::PushID(order.slot.c_str());
  const unsigned texture = ImGui::IsRectVisible(size) ? ui.thumbnail(std::move(order)) : 0;
  const bool clicked = pictureButton(name, texture, size, name == ui.scene.name);
  ImGui::PopID();
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

void galleryGrid(const Ui& ui) {
  heading("Yours");
  int index = 0;
  for (const Path& file : std::vector(ui.state.gallery)) {
    const auto saved = static_cast<size_t>(modifiedAt(file));
    const auto read = [reader = ui.status.readScene, file] { return reader(file); };
    if (sceneTile(ui, index++, file.stem().string(), {file.string(), saved, {}, read}))
      ui.ask(OpenFile{file});
    tooltip(file.string(), "Right-click to take it off this list");
    if (!ImGui::IsItemClicked(1)) continue;
    ui.state.attempt([&] { removeFromGallery(file); });
    std::erase(ui.state.gallery, file);
  }
  heading("Presets");
}

void presetGrid(const Ui& ui) {
  if (!ui.state.gallery.empty()) galleryGrid(ui);
  int index = 0;
  for (const Preset& each : offeredPresets()) {
    if (sceneTile(ui, index++, each.name,
                  {"preset " + each.name, 0, {}, [&each] { return each.scene; }}))
      ui.ask(OpenPreset{&each.scene});
    tooltip(each.about);
  }
  if (const std::optional<Path> file = recentFiles(ui)) {
    ui.ask(OpenFile{*file});
    ImGui::CloseCurrentPopup();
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
  if (hitArea("presets", size + px(-68, 0))) {
    ui.state.attempt([&] { ui.state.gallery = galleryFiles(); });
    ImGui::OpenPopup("grid");
  }
  tooltip("Choose a preset, a scene that you saved, or a recent file",
          ui.status.modified ? withOwnKeys("This scene has unsaved edits. Ctrl+S saves it.") : "");
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  if (ImGui::IsItemHovered()) ImGui::GetWindowDrawList()->AddRectFilled(low, high, kField, px(7));
  const auto known = ui.scene.file.empty()
                         ? std::ranges::find(presets(), ui.scene.name, &Preset::name)
                         : presets().end();
  {
    const UseFont font(Font::Strong);
    const std::string name =
        (ui.scene.name.empty() ? "untitled" : ui.scene.name) + (ui.status.modified ? " •" : "");
    drawText(low + px(0, 5), high + px(0, -22), name, kAccent, 0.5F);
    const float end =
        std::min((low.x + high.x + ImGui::CalcTextSize(name.c_str()).x) / 2 + px(11), high.x);
    drawIcon(Icon::Down, {end, low.y + px(16)}, kAccent);
  }
  {
    const UseFont font(Font::Small);
    const std::string own = ui.scene.isTerrain() ? "Your own scene" : "A shader of your own";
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
