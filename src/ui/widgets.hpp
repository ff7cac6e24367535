#pragma once

#include <optional>
#include <string>
#include <vector>

#include "icons.hpp"
#include "scree/ui/theme.hpp"

/// Small pieces that know nothing of scenes. Any text that they take is drawn as it is: a `%` or
/// a `##` in a user's name has no meaning to them.
namespace scree::ui {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
  return {a.x + b.x, a.y + b.y};
}

float fullWidth();

/// The width of one of `count` items that share a row.
float shareOfRow(int count);

void label(const std::string& text, ImU32 colour = kText);
void paragraph(const std::string& text, ImU32 colour = kDim);
void heading(const std::string& text);

/// Text in a box, cut off at its right edge. `align` runs from 0, left, to 1, right.
void drawText(ImVec2 low, ImVec2 high, const std::string& text, ImU32 colour, float align = 0);

/// For the last item, once the mouse has rested on it.
void tooltip(const std::string& text, const std::string& footnote = {});

/// An invisible button, which is listed among the shownWidgets(). It takes any size.
bool hitArea(const std::string& name, ImVec2 size, ImGuiButtonFlags flags = 0);

bool button(const std::string& text, float width, bool primary = false);
bool iconButton(Icon icon, const std::string& help, bool enabled = true);
bool toggle(bool& on);

/// A line of a list, with a dim note at its right.
bool listItem(const std::string& text, bool selected, const std::string& note = {});

/// A row of buttons of which one is chosen. Returns whether one was clicked.
bool segments(const std::vector<std::string>& names, int& chosen, float width = 0);

template <class Enum>
bool enumSegments(const std::vector<std::string>& names, Enum& chosen) {
  int index = static_cast<int>(chosen);
  const bool clicked = segments(names, index);
  chosen = static_cast<Enum>(index);
  return clicked;
}

/// A labelled box that shows a choice, and opens a popup. If it returns true, fill that and end it
/// with ImGui::EndPopup().
bool beginDropdown(const std::string& name, const std::string& choice, float width);

/// The same, with a list in it.
bool dropdown(const std::string& name, const std::vector<std::string>& choices, int& chosen,
              float width = 0);

/// A labelled bar, filled to `share`, which dragging changes.
bool bar(const std::string& name, double& share, float width);

/// Shows `text`, and returns what was typed in its place once the typing is over.
std::optional<std::string> field(const char* id, const std::string& text, float width);

/// Changes `text` as it is typed. Returns whether Enter was pressed.
bool searchField(const char* hint, std::string& text, float width);

/// A picture to click, with a name along its foot. With no texture yet, it is an empty frame.
bool pictureButton(const std::string& name, unsigned texture, ImVec2 size, bool chosen = false);

/// A borderless window at a place, or fitted to its contents along an axis whose size is 0.
/// The pivot is the share of its size that lies left of and above the place.
void beginSheet(const char* id, ImVec2 place, ImVec2 pivot, ImVec2 size,
                ImGuiWindowFlags flags = 0);

/// A sheet above the status line, from `left` to the right edge, and no taller than the room there.
void beginBottomSheet(const char* id, float left);

/// A titled sheet in the middle that blocks the rest. Clears `open` when it is dismissed.
/// If it returns true, end it with ImGui::EndPopup().
bool beginDialog(const std::string& title, bool& open, ImVec2 points);

}  // namespace scree::ui
