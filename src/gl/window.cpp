#include "scree/gl/window.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include "scree/base/error.hpp"
#include "scree/base/system.hpp"
#include "scree/base/text.hpp"
#include "scree/gl/context.hpp"

namespace scree {
namespace {

constexpr const char* kDesktopName = "scree";  // by which a desktop finds scree.desktop

std::string lastGlfwError() {
  const char* text = nullptr;
  glfwGetError(&text);
  return text != nullptr ? text : "no reason given";
}

/// The monitor under a point of the desktop.
GLFWmonitor* monitorAt(glm::ivec2 point) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (int i = 0; i < count; ++i) {
    glm::ivec2 corner(0);
    glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
    if (Rect{corner, corner + Size(mode->width, mode->height)}.contains({point, point + 1}))
      return monitors[i];
  }
  return glfwGetPrimaryMonitor();
}

/// As 1280 x 720 does on a laptop of 1920 x 1080 at 150%.
bool overflowsDesktop(GLFWwindow* window) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return false;
  Size size(0);
  Size room(0);
  glfwGetWindowSize(window, &size.x, &size.y);
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  return size.x > room.x || size.y > room.y;
}

}  // namespace

Window::Window(Size points, Showing showing) {
  // On macOS, GLFW would change the working folder, and give a command a place in the Dock.
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
  glfwInitHint(GLFW_COCOA_MENUBAR, static_cast<int>(showing == Showing::Shown));
  if (glfwInit() == GLFW_FALSE) {
    throw Error(
        "cannot open a window, since there is no display ({}).\n"
        "`scree render` needs none: scree render alpine -o alpine.png",
        lastGlfwError());
  }
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
#ifdef GLFW_WAYLAND_APP_ID
  // Else GLFW may take a framebuffer with no alpha, into which Mesa 22's llvmpipe blends wrongly.
  if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) glfwWindowHint(GLFW_TRANSPARENT_FRAMEBUFFER, 1);
#endif
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, static_cast<int>(showing == Showing::Shown));
  glfwWindowHintString(GLFW_X11_CLASS_NAME, kDesktopName);
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, kDesktopName);
#ifdef GLFW_WAYLAND_APP_ID  // since GLFW 3.4
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, kDesktopName);
#endif
  for (const auto& [major, minor] : kGlVersions) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
    window_ = glfwCreateWindow(points.x, points.y, "Scree", nullptr, nullptr);
    if (window_ != nullptr) break;  // the hints that worked stay, for a SharedContext
  }
  if (window_ == nullptr) {
    const std::string reason = lastGlfwError();
    glfwTerminate();
    refuseOpenGl(fmt::format("this display has none ({})", reason));
  }
  glfwSetWindowSizeLimits(window_, 200, 150, GLFW_DONT_CARE, GLFW_DONT_CARE);
  if (showing == Showing::Shown && overflowsDesktop(window_)) glfwMaximizeWindow(window_);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  loadOpenGl(glfwGetProcAddress);
  glGenFramebuffers(1, &reading_);
}

Window::~Window() {
  glfwTerminate();
}

Size Window::pixels() const {
  Size size(0);
  glfwGetFramebufferSize(window_, &size.x, &size.y);
  return glm::max(size, 1);
}

double Window::density() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return std::clamp(parseNumber(environment("SCREE_SCALE")).value_or(scale), 0.5, 4.0);
}

bool Window::minimised() const {
  return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0 ||
         glfwGetWindowAttrib(window_, GLFW_VISIBLE) == 0;
}

void Window::restore() {
  glfwRestoreWindow(window_);
}

void Window::fill(unsigned texture, Size size, double shift) {
  constexpr std::array<float, 4> kBlack = {0, 0, 0, 1};
  if (texture == 0) return glClearBufferfv(GL_COLOR, 0, kBlack.data());
  const Size target = pixels();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, reading_);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  const int cut = static_cast<int>(shift * size.x);
  const int gap = cut * target.x / size.x;
  const GLenum filter = size == target ? GL_NEAREST : GL_LINEAR;
  glBlitFramebuffer(0, 0, size.x - cut, size.y, gap, 0, target.x, target.y, GL_COLOR_BUFFER_BIT,
                    filter);
  glBlitFramebuffer(cut, 0, 0, size.y, 0, 0, gap, target.y, GL_COLOR_BUFFER_BIT, filter);
  // Another context's changes to a texture are only sure to show when it is attached anew.
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void Window::letterbox(unsigned texture, Size size, double shift, Size box) {
  fill(0, size, shift);
  if (texture == 0) return;
  const Size low = (pixels() - box) / 2 + Size(std::lround(shift * pixels().x), 0);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, reading_);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glBlitFramebuffer(0, 0, size.x, size.y, low.x, low.y, low.x + box.x, low.y + box.y,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void Window::toggleFullScreen() {
  if (glfwGetWindowMonitor(window_) != nullptr) {
    const Size size = windowed_.size();
    return glfwSetWindowMonitor(window_, nullptr, windowed_.low.x, windowed_.low.y, size.x, size.y,
                                0);
  }
  Size size(0);
  glfwGetWindowPos(window_, &windowed_.low.x, &windowed_.low.y);
  glfwGetWindowSize(window_, &size.x, &size.y);
  windowed_.high = windowed_.low + size;
  if (GLFWmonitor* monitor = monitorAt(windowed_.low + size / 2)) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  }
}

SharedContext::SharedContext(const Window& window) {
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);  // GLFW has no context without a window
  hidden_ = glfwCreateWindow(1, 1, "", nullptr, window.handle());
  if (hidden_ == nullptr) throw Error("cannot make a second OpenGL context ({})", lastGlfwError());
}

SharedContext::~SharedContext() {
  glfwDestroyWindow(hidden_);
}

void SharedContext::makeCurrent() const {
  glfwMakeContextCurrent(hidden_);
}

void SharedContext::release() {
  glfwMakeContextCurrent(nullptr);
}

}  // namespace scree
