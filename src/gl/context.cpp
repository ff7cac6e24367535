#include "scree/gl/context.hpp"

#include <glad/gl.h>

#include "scree/base/error.hpp"

namespace scree {

void refuseOpenGl(std::string_view reason) {
#ifdef _WIN32
  constexpr const char* kRemedy =
      "\n\nInstall the driver for your graphics card, from NVIDIA, AMD or Intel. Without such a "
      "card, put Mesa's opengl32.dll and the files that come with it beside scree.exe.";
#else
  constexpr const char* kRemedy = "";
#endif
  throw Error("OpenGL 3.3 or newer is needed, and {}{}", reason, kRemedy);
}

void loadOpenGl(void (*(*lookUp)(const char*))()) {
  if (gladLoadGL(lookUp) < GLAD_MAKE_VERSION(3, 3)) refuseOpenGl("this driver's is older");
}

int newestGlsl() {
  GLint major = 0;
  GLint minor = 0;
  glGetIntegerv(GL_MAJOR_VERSION, &major);
  glGetIntegerv(GL_MINOR_VERSION, &minor);
  return 100 * major + 10 * minor;  // since 3.3 the two are numbered alike
}

}  // namespace scree
