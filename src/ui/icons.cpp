#include "icons.hpp"

#include <vector>

#include "scree/ui/theme.hpp"

namespace scree::ui {
namespace {

/// In points from the middle, y down. A stroke of one point is a dot.
using Strokes = std::vector<std::vector<ImVec2>>;

Strokes strokesOf(Icon icon) {
  switch (icon) {
    case Icon::Left:
      return {{{2, -4.5F}, {-2.5F, 0}, {2, 4.5F}}};
    case Icon::Right:
      return {{{-2, -4.5F}, {2.5F, 0}, {-2, 4.5F}}};
    case Icon::Up:
      return {{{-4.5F, 2}, {0, -2.5F}, {4.5F, 2}}};
    case Icon::Down:
      return {{{-4.5F, -2}, {0, 2.5F}, {4.5F, -2}}};
    case Icon::Close:
      return {{{-4, -4}, {4, 4}}, {{4, -4}, {-4, 4}}};
    case Icon::Reset:
      return {{{-4, -2},
               {-2, -4},
               {1, -4.5F},
               {3.6F, -2.8F},
               {4.5F, 0},
               {3.6F, 2.8F},
               {1, 4.5F},
               {-2, 4},
               {-3.8F, 2.3F}},
              {{-4.5F, -5}, {-4.5F, -1.5F}, {-1, -1.5F}}};
    case Icon::Undo:
      return {{{-5.5F, -2}, {2, -2}, {4.6F, -1}, {5.5F, 1.5F}, {4.6F, 4}, {2, 5}, {-2, 5}},
              {{-2.5F, -5.5F}, {-6, -2}, {-2.5F, 1.5F}}};
    case Icon::Redo:
      return {{{5.5F, -2}, {-2, -2}, {-4.6F, -1}, {-5.5F, 1.5F}, {-4.6F, 4}, {-2, 5}, {2, 5}},
              {{2.5F, -5.5F}, {6, -2}, {2.5F, 1.5F}}};
    case Icon::Open:
      return {{{-6.5F, 0},
               {-6.5F, -5},
               {-2, -5},
               {-0.5F, -3},
               {6.5F, -3},
               {6.5F, 5},
               {-6.5F, 5},
               {-6.5F, 0}}};
    case Icon::Save:
      return {{{0, -6}, {0, 1.5F}},
              {{-3, -1}, {0, 2}, {3, -1}},
              {{-6, 2}, {-6, 5.5F}, {6, 5.5F}, {6, 2}}};
    case Icon::Help:
      return {{{-3.2F, -3},
               {-2.2F, -5},
               {0, -5.8F},
               {2.4F, -5},
               {3.2F, -3},
               {2.2F, -1},
               {0, 0.3F},
               {0, 2.2F}},
              {{0, 5.3F}}};
    case Icon::Dice:
      return {{{0, -6}, {6, -6}, {6, 6}, {-6, 6}, {-6, -6}, {0, -6}},
              {{-2.8F, -2.8F}},
              {{0, 0}},
              {{2.8F, 2.8F}}};
    case Icon::Play:
      return {{{-3.5F, 0}, {-3.5F, -5}, {4.5F, 0}, {-3.5F, 5}, {-3.5F, 0}}};
    case Icon::Pause:
      return {{{-2.5F, -5}, {-2.5F, 5}}, {{2.5F, -5}, {2.5F, 5}}};
    case Icon::Grid:
      return {{{0, -6}, {6, -6}, {6, 6}, {-6, 6}, {-6, -6}, {0, -6}, {0, 6}}, {{-6, 0}, {6, 0}}};
    case Icon::Key:
      return {{{-2.5F, -2.5F}, {0, -5}, {5, 0}, {0, 5}, {-5, 0}, {-2.5F, -2.5F}}};
    case Icon::Keyed:
      return {strokesOf(Icon::Key)[0],
              {{-1.5F, -1.5F}, {0, -3}, {3, 0}, {0, 3}, {-3, 0}, {-1.5F, -1.5F}},
              {{0, 0}}};
    case Icon::Timeline:
      return {{{-8, 0}, {-4, 0}, {0, -4}, {4, 0}, {8, 0}}, {{-4, 0}, {0, 4}, {4, 0}}};
    case Icon::More:
      return {{{-4.5F, 0}}, {{0, 0}}, {{4.5F, 0}}};
    case Icon::Lock:
      return {{{0, -1}, {5, -1}, {5, 6}, {-5, 6}, {-5, -1}, {0, -1}},
              {{-3, -1}, {-3, -4}, {-1.3F, -6}, {1.3F, -6}, {3, -4}, {3, -1}}};
    case Icon::Expand:
      return {{{-5.5F, -2}, {-5.5F, -5.5F}, {-2, -5.5F}},
              {{2, -5.5F}, {5.5F, -5.5F}, {5.5F, -2}},
              {{5.5F, 2}, {5.5F, 5.5F}, {2, 5.5F}},
              {{-2, 5.5F}, {-5.5F, 5.5F}, {-5.5F, 2}}};
  }
  return {};
}

}  // namespace

void drawIcon(Icon icon, ImVec2 middle, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float scale = px(100) / 100;
  for (std::vector<ImVec2>& stroke : strokesOf(icon)) {
    for (ImVec2& point : stroke) point = {middle.x + point.x * scale, middle.y + point.y * scale};
    if (stroke.size() == 1) list.AddCircleFilled(stroke[0], 1.2F * scale, colour);
    addStroke(list, stroke, colour, 1.5F * scale);
  }
}

}  // namespace scree::ui
