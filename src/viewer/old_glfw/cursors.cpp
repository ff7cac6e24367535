// GLFW 3.3 for Wayland crashes on making a cursor where there is no pointer, and cannot be asked
// whether there is one. So the linker sends Dear ImGui's calls here, and the arrow has to serve.
#include <cstring>

#include <GLFW/glfw3.h>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" GLFWcursor* __real_glfwCreateStandardCursor(int shape);

extern "C" GLFWcursor* __wrap_glfwCreateStandardCursor(int shape) {
  const bool wayland = std::strstr(glfwGetVersionString(), "Wayland") != nullptr;
  return wayland ? nullptr : __real_glfwCreateStandardCursor(shape);
}
// NOLINTEND(readability-identifier-naming)
