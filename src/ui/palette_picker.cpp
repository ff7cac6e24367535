#include <algorithm>
#include <array>
#include <cmath>

#include "parts.hpp"
#include "scree/base/text.hpp"
#include "scree/palette/own_palettes.hpp"
#include "scree/scene/controls.hpp"

namespace scree::ui {
namespace {

ImU32 packed(const Value& colour) {
  const glm::vec3 parts(colour);
  return ImGui::ColorConvertFloat4ToU32({parts.x, parts.y, parts.z, 1});
}

/// Its colours and its name.
void swatch(const Ui& ui, const NamedPalette& palette, float width) {
  if (hitArea(palette.name, {width, px(kRow)}))
    ui.state.attempt([&] { setPalette(ui.scene, palette.colours); });
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool chosen = palette.colours == ui.scene.palette;
  if (chosen || ImGui::IsItemHovered())
    list.AddRectFilled(low, high, chosen ? kFill : kHover, px(5));
  float left = 4;
  for (const int colour : {3, 1, 0, 2}) {  // from the low ground up
    list.AddRectFilled(low + px(left, 4), low + px(left + 12, kRow - 4),
                       packed(palette.colours.at(colour)));
    left += 12;
  }
  drawText(low + px(left + 7, 0), high, palette.name, chosen ? kAccent : kText);
}

void colourWell(Value& colour, const char* role, float width) {
  if (hitArea(role, {width, px(kRow)})) ImGui::OpenPopup(role);
  tooltip("Click to choose your own colour");
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            packed(colour), px(5));
  {
    const UseFont font(Font::Small);
    const bool pale = 0.3 * colour.x + 0.6 * colour.y + 0.1 * colour.z > 0.5;
    drawText(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), role, pale ? kOnAccent : kText,
             0.5F);
  }
  if (!ImGui::BeginPopup(role)) return;
  glm::vec3 parts(colour);
  ImGui::SetNextItemWidth(px(220));
  const ImGuiColorEditFlags flags =
      ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
      ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_NoOptions;
  // Whole bytes, so that the hex in a scene file is exact.
  if (ImGui::ColorPicker3("##picker", &parts.x, flags))
    colour = glm::round(Value(parts, 0) * 255.0) / 255.0;
  ImGui::EndPopup();
}

void saveOrRemove(const Ui& ui, const std::string& name, const std::optional<Palette>& colours) {
  ui.state.attempt([&] {
    savePalette(name, colours);
    ui.state.ownPalettes = ownPalettes().palettes;
  });
}

void paletteMenu(const Ui& ui) {
  if (iconButton(ui.state.paletteLocked ? Icon::Lock : Icon::More, "Keep, lock or paste a palette"))
    ImGui::OpenPopup("palette");
  ImGui::SetNextWindowSize(px(300, 0));
  if (!ImGui::BeginPopup("palette")) return;
  if (const auto name = labelledField("Keep it as", "")) {
    saveOrRemove(ui, std::string(trim(*name)), ui.scene.palette);
    ImGui::CloseCurrentPopup();
  }
  toggle(ui.state.paletteLocked);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  label("Lock it while browsing presets");
  if (button("Copy its colours", fullWidth()))
    ImGui::SetClipboardText(printPalette(ui.scene.palette).c_str());
  paragraph(withOwnKeys(
      "Ctrl+V takes hex colours or a Coolors address. Drop a picture on the window to take its "
      "colours."));
  ImGui::EndPopup();
}

/// The present palette's name, which opens a list of them all. That stays open, to try them in
/// turn.
void paletteList(const Ui& ui) {
  std::vector<NamedPalette> all = palettes();
  all.insert(all.end(), ui.state.ownPalettes.begin(), ui.state.ownPalettes.end());
  const auto present = std::ranges::find(all, ui.scene.palette, &NamedPalette::colours);
  if (!beginDropdown("Palette", present != all.end() ? present->name : "its own", fullWidth()))
    return;
  const float width = shareOfRow(2);
  int count = 0;
  for (const NamedPalette& palette : all) {
    const bool own = count >= std::ssize(palettes());
    if (count++ % 2 > 0) ImGui::SameLine();
    swatch(ui, palette, width);
    if (!own) continue;
    tooltip("Right-click to remove it");
    if (!ImGui::BeginPopupContextItem()) continue;
    if (button("Remove " + palette.name, px(180))) saveOrRemove(ui, palette.name, std::nullopt);
    ImGui::EndPopup();
  }
  ImGui::EndPopup();
}

}  // namespace

void palettePicker(const Ui& ui) {
  paletteList(ui);
  constexpr std::array kRoles = {"Soil", "Rock", "Crests", "Low"};
  const float width = std::floor((fullWidth() - px(kRow + 18)) / kRoles.size());
  Palette palette = ui.scene.palette;
  for (size_t i = 0; i < kRoles.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    colourWell(palette.at(i), kRoles.at(i), width);
  }
  if (palette != ui.scene.palette) ui.state.attempt([&] { setPalette(ui.scene, palette); });
  ImGui::SameLine(0, 0);
  if (!ui.state.timeline) return paletteMenu(ui);
  keyButton(ui, [&]() -> Track& { return ui.scene.paletteTrack; }, &ui.scene.paletteTrack,
            {palette.begin(), palette.end()});
}

}  // namespace scree::ui
