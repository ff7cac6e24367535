#pragma once

#include <string>

#include "scree/base/rect.hpp"

struct GLFWwindow;

namespace scree {

/// A GLFW window whose OpenGL context is current while it lives.
class Window {
public:
  enum class Showing { Shown, Hidden };

  /// `points` is its size on a display of ordinary density.
  explicit Window(Size points, Showing showing = Showing::Shown);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  GLFWwindow* handle() const { return window_; }

  /// The size of what is drawn, in pixels.
  Size pixels() const;

  /// Pixels per point: 2 at 200%.
  double density() const;

  bool minimised() const;
  void restore();
  void toggleFullScreen();

  /// Stretches a texture of `size` pixels over the window, or clears it if `texture` is 0. It is
  /// moved right by `shift` widths, and the gap is filled with its mirror image.
  void fill(unsigned texture, Size size, double shift);
  /// The same over a box of `box` pixels around that shifted middle, with black outside it.
  void letterbox(unsigned texture, Size size, double shift, Size box);

private:
  GLFWwindow* window_ = nullptr;
  Rect windowed_;
  unsigned reading_ = 0;  // a framebuffer, which goes with the context
};

/// A context for another thread, whose textures the window's context can show. Make and destroy
/// it on the window's thread.
class SharedContext {
public:
  explicit SharedContext(const Window& window);
  ~SharedContext();
  SharedContext(const SharedContext&) = delete;
  SharedContext& operator=(const SharedContext&) = delete;

  /// Both act on the calling thread.
  void makeCurrent() const;
  static void release();

private:
  GLFWwindow* hidden_ = nullptr;
};

}  // namespace scree
