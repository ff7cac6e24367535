#pragma once

#include "scree/ui/compat.hpp"

namespace scree::ui {

enum class Icon {
  Left,
  Right,
  Up,
  Down,
  Close,
  Reset,
  Undo,
  Redo,
  Open,
  Save,
  Help,
  Dice,
  Play,
  Pause,
  Expand,
  Grid,
  Key,
  Keyed,
  Timeline,
  More,
  Lock
};

/// Strokes an icon, 16 points square, around a point.
void drawIcon(Icon icon, ImVec2 middle, ImU32 colour);

}  // namespace scree::ui
