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

void swatch(const Ui& ui, const NamedPalette& palette, ImVec2 size) {
  if (hitArea(palette.name, size)) ui.state.attempt([&] { setPalette(ui.scene, palette.colours); });
  const ImVec2 low = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  float band = 0;
  for (const int colour : {2, 0, 1, 3}) {  // from the crests down
    list.PushClipRect(low + ImVec2(0, size.y * band / 4),
                      low + ImVec2(size.x, size.y * (band + 1) / 4), true);
    list.AddRectFilled(low, low + size, packed(palette.colours.at(colour)), px(4));
    list.PopClipRect();
    band += 1;
  }
  const bool chosen = palette.colours == ui.scene.palette;
  if (chosen || ImGui::IsItemHovered())
    addOutline(list, low, low + size, chosen ? kAccent : kText, px(4), px(2));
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

}  // namespace

void palettePicker(const Ui& ui) {
  constexpr int kColumns = 10;
  heading("Palette");
  const ImVec2 size(std::floor((fullWidth() - px(4) * (kColumns - 1)) / kColumns), px(24));
  int count = 0;
  std::vector<NamedPalette> all = palettes();
  all.insert(all.end(), ui.state.ownPalettes.begin(), ui.state.ownPalettes.end());
  for (const NamedPalette& palette : all) {
    const bool own = count >= std::ssize(palettes());
    if (count++ % kColumns > 0) ImGui::SameLine(0, px(4));
    swatch(ui, palette, size);
    tooltip(palette.name, own ? "Right-click to remove it" : "");
    if (!own || !ImGui::BeginPopupContextItem()) continue;
    if (button("Remove " + palette.name, px(180))) saveOrRemove(ui, palette.name, std::nullopt);
    ImGui::EndPopup();
  }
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
