#include "widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <imgui_internal.h>

#include "scree/ui/widget_list.hpp"

namespace scree::ui {
namespace {

constexpr ImGuiWindowFlags kBare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                                   ImGuiWindowFlags_NoFocusOnAppearing;

void listLastItem(const std::string& name) {
  if (ImGui::IsItemVisible())
    shownWidgets().push_back({name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

/// `id` must stay the same while the button is held, and `name` need not.
bool invisibleButton(const std::string& id, const std::string& name, ImVec2 size,
                     ImGuiButtonFlags flags = 0) {
  ImGui::PushID(static_cast<int>(std::hash<std::string>()(id)));
  const bool clicked =
      ImGui::InvisibleButton("area", {std::max(size.x, 1.F), std::max(size.y, 1.F)}, flags);
  ImGui::PopID();
  listLastItem(name);
  return clicked;
}

/// An invisible button, and its box.
struct Area {
  Area(const std::string& name, float width) : Area(name, name, {width, px(kRow)}) {}
  Area(const std::string& id, const std::string& name, ImVec2 size) {
    clicked = invisibleButton(id, name, size);
    low = ImGui::GetItemRectMin();
    high = ImGui::GetItemRectMax();
    lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  }

  void fill(ImU32 colour) const {
    ImGui::GetWindowDrawList()->AddRectFilled(low, high, colour, px(5));
  }
  void write(const std::string& text, ImU32 colour, float align, float right = 0) const {
    const float inset = px(align == 0.5F ? 2 : 8);
    drawText(low + ImVec2(inset, 0), high + ImVec2(-inset - right, 0), text, colour, align);
  }

  ImVec2 low;
  ImVec2 high;
  bool clicked = false;
  bool lit = false;
};

}  // namespace

std::vector<Widget>& shownWidgets() {
  static std::vector<Widget> widgets;
  return widgets;
}

bool hitArea(const std::string& name, ImVec2 size, ImGuiButtonFlags flags) {
  return invisibleButton(name, name, size, flags);
}

float fullWidth() {
  return ImGui::GetContentRegionAvail().x;
}

float shareOfRow(int count) {
  const auto items = static_cast<float>(count);
  return std::floor((fullWidth() - (items - 1) * ImGui::GetStyle().ItemSpacing.x) / items);
}

void label(const std::string& text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopStyleColor();
}

void paragraph(const std::string& text, ImU32 colour) {
  const UseFont font(Font::Small);
  ImGui::PushTextWrapPos(0);
  label(text, colour);
  ImGui::PopTextWrapPos();
}

void heading(const std::string& text) {
  ImGui::Dummy(px(0, 1));
  const UseFont font(Font::Small);
  label(text, kDim);
}

void drawText(ImVec2 low, ImVec2 high, const std::string& text, ImU32 colour, float align) {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  const ImVec2 place(low.x + std::max(0.F, high.x - low.x - size.x) * align,
                     (low.y + high.y - size.y) / 2);
  const ImVec4 clip(low.x, low.y, high.x, high.y);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {std::floor(place.x), std::floor(place.y)},
                                      colour, text.c_str(), nullptr, 0, &clip);
}

void tooltip(const std::string& text, const std::string& footnote) {
  if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive() ||
      GImGui->HoveredIdNotActiveTimer < 0.45F)
    return;
  if (text.empty() && footnote.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
  ImGui::BeginTooltip();
  {
    const UseFont font(Font::Small);
    ImGui::PushTextWrapPos(px(300));
    if (!text.empty()) label(text);
    if (!footnote.empty()) label(footnote, kDim);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool button(const std::string& text, float width, bool primary) {
  const Area area(text, width);
  area.fill(primary ? (area.lit ? IM_COL32(255, 188, 124, 255) : kAccent)
                    : (area.lit ? kHover : kField));
  const UseFont font(primary ? Font::Strong : Font::Body);
  area.write(text, primary ? kOnAccent : kText, 0.5F);
  return area.clicked;
}

bool iconButton(Icon icon, const std::string& help, bool enabled) {
  const Area area(help, px(kRow));
  if (area.lit && enabled) area.fill(kHover);
  drawIcon(icon, area.low + px(kRow / 2, kRow / 2), !enabled ? kFaint : area.lit ? kText : kDim);
  tooltip(help);
  return area.clicked && enabled;
}

bool toggle(bool& on) {
  const Area area("toggle", px(34));
  on = on != area.clicked;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(area.low + px(3, 5), area.low + px(31, 21), on ? kAccent : kFaint, px(8));
  list.AddCircleFilled(area.low + px(on ? 23 : 11, 13), px(6), on ? kOnAccent : kDim);
  return area.clicked;
}

bool listItem(const std::string& text, bool selected, const std::string& note) {
  const Area area(text + note, text, {fullWidth(), px(kRow - 2)});
  if (selected || area.lit) area.fill(selected ? kFill : kHover);
  area.write(text, kText, 0);
  const float used = ImGui::CalcTextSize(text.c_str()).x;
  const UseFont font(Font::Small);
  drawText(area.low + ImVec2(used + px(20), 0), area.high + px(-8, 0), note, kDim, 1);
  return area.clicked;
}

bool segments(const std::vector<std::string>& names, int& chosen, float width) {
  if (width == 0) width = fullWidth();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(width, px(kRow)), kField,
                                            px(5));
  bool clicked = false;
  for (int i = 0; i < std::ssize(names); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const Area area(names[i], std::floor(width / static_cast<float>(names.size())));
    if (area.clicked) chosen = i;
    clicked = clicked || area.clicked;
    if (i == chosen || area.lit) area.fill(i == chosen ? kFill : kHover);
    area.write(names[i], i == chosen || area.lit ? kText : kDim, 0.5F);
  }
  return clicked;
}

bool beginDropdown(const std::string& name, const std::string& choice, float width) {
  const Area area(name, width);
  area.fill(area.lit ? kHover : kField);
  area.write(name, kText, 0);
  area.write(choice, kAccent, 1, px(16));
  drawIcon(Icon::Down, area.high + px(-13, -kRow / 2), kDim);
  const std::string popup = "choices of " + name;
  if (area.clicked) ImGui::OpenPopup(popup.c_str());
  ImGui::SetNextWindowSize({area.high.x - area.low.x, 0});
  return ImGui::BeginPopup(popup.c_str());
}

bool dropdown(const std::string& name, const std::vector<std::string>& choices, int& chosen,
              float width) {
  const bool known = chosen >= 0 && chosen < std::ssize(choices);
  if (!beginDropdown(name, known ? choices[chosen] : "", width > 0 ? width : fullWidth()))
    return false;
  bool picked = false;
  for (int i = 0; i < std::ssize(choices); ++i) {
    ImGui::PushID(i);
    if (listItem(choices[i], i == chosen)) {
      chosen = i;
      picked = true;
      ImGui::CloseCurrentPopup();
    }
    ImGui::PopID();
  }
  ImGui::EndPopup();
  return picked;
}

bool bar(const std::string& name, double& share, float width) {
  const Area area("bar", name, {width, px(kRow)});
  const double before = share;
  width = area.high.x - area.low.x;
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive()) {
    share =
        io.KeyShift ? share + 0.1 * io.MouseDelta.x / width : (io.MousePos.x - area.low.x) / width;
    share = std::clamp(share, 0.0, 1.0);
  }
  area.fill(area.lit ? kHover : kField);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float edge =
      area.low.x + std::round(static_cast<float>(std::clamp(share, 0.0, 1.0)) * width);
  list.PushClipRect(area.low, {edge, area.high.y}, true);
  area.fill(kFill);
  list.AddRectFilled({area.low.x + px(2), area.high.y - px(2)}, area.high + px(-2, 0), kAccent);
  list.PopClipRect();
  area.write(name, kText, 0);
  return share != before;
}

std::optional<std::string> field(const char* id, const std::string& text, float width) {
  // ImGui keeps the text of one field only, and a click can start the next before this one ends.
  static std::map<ImGuiID, std::string> typing;
  const ImGuiID key = ImGui::GetID(id);
  std::array<char, 1024> buffer{};
  (typing.contains(key) ? typing[key] : text).copy(buffer.data(), buffer.size() - 1);
  ImGui::PushID(id);
  ImGui::SetNextItemWidth(width);
  if (ImGui::InputText("##field", buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll))
    typing[key] = buffer.data();
  listLastItem(id);
  ImGui::PopID();
  if (ImGui::IsItemActive()) return std::nullopt;
  const auto typed = typing.extract(key);
  if (!typed || !ImGui::IsItemDeactivated() || typed.mapped() == text) return std::nullopt;
  return typed.mapped();
}

bool searchField(const char* hint, std::string& text, float width) {
  std::array<char, 256> buffer{};
  text.copy(buffer.data(), buffer.size() - 1);
  ImGui::PushID(hint);
  ImGui::SetNextItemWidth(width);
  const bool entered = ImGui::InputTextWithHint(
      "##search", hint, buffer.data(), buffer.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopID();
  text = buffer.data();
  return entered;
}

bool pictureButton(const std::string& name, unsigned texture, ImVec2 size, bool chosen) {
  const bool clicked = hitArea(name.empty() ? "picture" : name, size);
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(low, high, kField, px(6));
  if (texture != 0)
    list.AddImageRounded(textureId(texture), low, high, {0, 1}, {1, 0}, IM_COL32_WHITE, px(6));
  if (!name.empty()) {
    const UseFont font(Font::Small);
    const ImVec2 top(low.x, high.y - px(18));
    list.AddRectFilled(top, high, IM_COL32(12, 12, 16, 170), px(6), ImDrawFlags_RoundCornersBottom);
    drawText(top + px(6, 0), high, name, chosen ? kAccent : kText);
  }
  if (chosen || ImGui::IsItemHovered())
    addOutline(list, low, high, chosen ? kAccent : kText, px(6), px(2));
  return clicked;
}

void beginSheet(const char* id, ImVec2 place, ImVec2 pivot, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(id, nullptr,
               kBare | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | flags);
}

void beginBottomSheet(const char* id, float left) {
  const ImVec2 corner = ImGui::GetIO().DisplaySize + px(-12, -kRow - 28);
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(corner.y - px(12), 1.F)});
  beginSheet(id, corner, {1, 1}, {corner.x - left, 0});
}

bool beginDialog(const std::string& title, bool& open, ImVec2 points) {
  if (open && !ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(
      {std::min(px(points.x), display.x - px(24)), std::min(px(points.y), display.y - px(24))});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(18, 16));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool shown =
      ImGui::BeginPopupModal(title.c_str(), nullptr, kBare & ~ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  if (!shown) return false;
  if (!open) ImGui::CloseCurrentPopup();
  const float right = ImGui::GetCursorPosX() + fullWidth();
  {
    const UseFont font(Font::Title);
    label(title);
    listLastItem(title);
  }
  ImGui::SameLine(right - px(kRow));
  if (iconButton(Icon::Close, "Close (Esc)")) open = false;
  return true;
}

}  // namespace scree::ui
