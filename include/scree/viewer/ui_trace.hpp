#pragma once

#include <string>

#include "scree/base/system.hpp"

namespace scree {

/// Lets the window's tests find widgets by name, and wait for a state. With SCREE_TRACE_UI set, it
/// prints a line of JSON whenever what it would say has changed.
class UiTrace {
public:
  /// `markers` is the Gui's count. The window is `resting` if it has nothing left to draw.
  void print(int markers, bool resting);

private:
  bool enabled_ = !environment("SCREE_TRACE_UI").empty();
  std::string printed_;
};

}  // namespace scree
