#pragma once

#include <cstdint>
#include <vector>

#include <imgui.h>

/// Every difference between Dear ImGui 1.86 and 1.92 that Scree meets.
namespace scree::ui {

/// From 1.92 the backend follows changes to the fonts, and their density, by itself.
constexpr bool kDynamicFonts = IMGUI_VERSION_NUM >= 19200;

inline ImTextureID textureId(unsigned name) {
  return (ImTextureID)(uintptr_t)name;  // NOLINT: a pointer before 1.91.4, and an integer since
}

/// Text is drawn at 1 / `oversampling` of the size at which its font was loaded.
inline void setFontOversampling([[maybe_unused]] float oversampling) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().FontGlobalScale = 1 / oversampling;
#endif
}

inline void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, font->LegacySize);
#else
  ImGui::PushFont(font);
#endif
}

inline void addStroke(ImDrawList& list, const std::vector<ImVec2>& points, ImU32 colour,
                      float width) {
#if IMGUI_VERSION_NUM >= 19280
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, width);
#else
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0, width);
#endif
}

inline void addOutline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding,
                       float width) {
#if IMGUI_VERSION_NUM >= 19280
  list.AddRect(low, high, colour, rounding, width);
#else
  list.AddRect(low, high, colour, rounding, 0, width);
#endif
}

/// Call after the fonts have changed. `Destroy` frees the backend's objects, which it makes anew.
template <class Destroy, class Create>
void reloadFontTexture(Destroy destroy, Create create) {
  if constexpr (!kDynamicFonts) {
    destroy();
    create();
  }
}

}  // namespace scree::ui
