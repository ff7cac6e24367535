#pragma once

#include <string>
#include <vector>

#include <imgui.h>

namespace scree::ui {

struct Widget {
  std::string name;  ///< its label, or else its tooltip or its id
  ImVec2 low;
  ImVec2 high;
};

/// The widgets that showed in the last frame, in the order in which they were laid out.
std::vector<Widget>& shownWidgets();

}  // namespace scree::ui
