#pragma once

#include <array>
#include <string>

namespace scree {

/// The core profiles that a context is asked for, in order: 4.3 for compute, or else the floor.
constexpr std::array<std::array<int, 2>, 2> kGlVersions = {{{4, 3}, {3, 3}}};

/// Loads OpenGL's functions for the current context. Throws if it is older than 3.3.
void loadOpenGl(void (*(*lookUp)(const char*))());

/// An OpenGL context with no window, through EGL. It is current while it lives.
class HeadlessContext {
public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
  bool open(void* display);

  void* display_ = nullptr;
  void* context_ = nullptr;
  bool foundDisplay_ = false;
};

}  // namespace scree
