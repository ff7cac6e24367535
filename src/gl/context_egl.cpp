#include <algorithm>
#include <string_view>
#include <vector>

#include <glad/egl.h>

#include "scree/base/error.hpp"
#include "scree/gl/context.hpp"

namespace scree {
namespace {

/// Real GPUs first, then whatever Mesa offers with no display, then software devices.
std::vector<EGLDisplay> candidateDisplays() {
  constexpr EGLenum kSurfaceless = 0x31DD;  // EGL_PLATFORM_SURFACELESS_MESA
  std::vector<EGLDisplay> displays;
  if (eglGetPlatformDisplayEXT == nullptr) return displays;
  std::array<EGLDeviceEXT, 32> devices{};
  EGLint count = 0;
  if (eglQueryDevicesEXT != nullptr && eglQueryDeviceStringEXT != nullptr) {
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
  }
  const auto addDevices = [&](bool software) {
    for (EGLint i = 0; i < count; ++i) {
      const char* extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
      const std::string_view listed = extensions != nullptr ? extensions : "";
      if ((listed.find("device_software") != std::string_view::npos) != software) continue;
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
  };
  addDevices(false);
  displays.push_back(eglGetPlatformDisplayEXT(kSurfaceless, EGL_DEFAULT_DISPLAY, nullptr));
  addDevices(true);
  return displays;
}

}  // namespace

struct HeadlessContext::Surface {
  bool open(EGLDisplay candidate);

  EGLDisplay display = nullptr;  // the last that answered
  EGLContext context = nullptr;
};

HeadlessContext::HeadlessContext() : surface_(std::make_unique<Surface>()) {
  if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) {
    throw Error("cannot load EGL, which drawing without a window needs; install libegl1");
  }
  if (!std::ranges::any_of(candidateDisplays(),
                           [&](EGLDisplay display) { return surface_->open(display); })) {
    if (surface_->display != nullptr) refuseOpenGl("this driver's is older");
    throw Error(
        "EGL found no OpenGL driver; install your GPU's, or libegl-mesa0 and libgl1-mesa-dri");
  }
  loadOpenGl(eglGetProcAddress);
}

bool HeadlessContext::Surface::open(EGLDisplay candidate) {
  if (candidate == EGL_NO_DISPLAY || eglInitialize(candidate, nullptr, nullptr) == EGL_FALSE)
    return false;
  display = candidate;
  gladLoaderLoadEGL(display);  // the functions of the display's own version
  eglBindAPI(EGL_OPENGL_API);
  for (const auto& [major, minor] : kGlVersions) {
    const std::array<EGLint, 7> attributes = {EGL_CONTEXT_MAJOR_VERSION,
                                              major,
                                              EGL_CONTEXT_MINOR_VERSION,
                                              minor,
                                              EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                              EGL_NONE};
    context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    if (context != nullptr && eglMakeCurrent(display, nullptr, nullptr, context) == EGL_TRUE)
      return true;
  }
  eglTerminate(display);
  return false;
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(surface_->display, nullptr, nullptr, EGL_NO_CONTEXT);
  eglDestroyContext(surface_->display, surface_->context);
  eglTerminate(surface_->display);
}

}  // namespace scree
