#include "scree/ui/theme.hpp"

#include <array>
#include <cmath>

namespace scree::ui {
namespace {

// Every indent here states its own width, so this field of the style is free to carry the scale.
constexpr float kIndentPoints = 16;

void loadFonts(float scale) {
  // Latin, Greek, Cyrillic, punctuation and arrows, for file names and comments.
  static constexpr std::array<ImWchar, 9> kRanges = {0x20,   0x17F,  0x370,  0x45F, 0x2010,
                                                     0x2027, 0x2190, 0x2193, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = scale < 1.5F ? 2 : 1;
  // In the order of the Font enumeration: an embedded file, and a size in points.
  for (const auto& [file, points] :
       {std::pair{0, 16.F}, {1, 16.F}, {1, 21.F}, {0, 14.5F}, {2, 14.F}}) {
    const std::string_view bytes = embeddedFonts()[file].bytes;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                               std::round(points * scale), &config, kRanges.data());
  }
}

void setColours(ImGuiStyle& style) {
  const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set(kText, {ImGuiCol_Text});
  set(kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(kPanel, {ImGuiCol_WindowBg});
  set(kCard, {ImGuiCol_PopupBg});
  set(kField, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator});
  set(kHover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
               ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(kFaint, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
  set(kFill, {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
  set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotHistogram});
  set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void applyTheme(float scale, float pixels) {
  ImGuiStyle style;
  style.WindowPadding = {12, 12};
  style.FramePadding = {8, (kRow - 16) / 2};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {6, 5};
  style.WindowRounding = 10;
  style.PopupRounding = style.ChildRounding = 8;
  style.FrameRounding = 5;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 9;
  style.WindowMinSize = {8, 8};
  style.ScaleAllSizes(scale);
  style.IndentSpacing = kIndentPoints * scale;
  setColours(style);
  ImGui::GetStyle() = style;
  const float oversampling = kDynamicFonts ? 1 : pixels;
  setFontOversampling(oversampling);
  loadFonts(scale * oversampling);
}

float px(float points) {
  return std::round(points * ImGui::GetStyle().IndentSpacing / kIndentPoints);
}

}  // namespace scree::ui
