#pragma once

#include <string>

#include "scree/base/rect.hpp"

struct GLFWwindow;

namespace scree {

/// A GLFW window whose OpenGL context is current while it lives.
class Window {
public:
  /// `points` is its size on a display of ordinary density.
  explicit Window(Size points);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  GLFWwindow* handle() const { return window_; }

  /// The size of what is drawn, in pixels.
  Size pixels() const;

  /// Pixels per point: 2 at 200%.
  double density() const;

  bool minimised() const;
  void toggleFullScreen();

private:
  GLFWwindow* window_ = nullptr;
  Rect windowed_;
};

}  // namespace scree
