#pragma once

#include <array>
#include <memory>
#include <string_view>

namespace scree {

/// The core profiles that a context is asked for, in order: 4.3 for compute, or else the floor.
constexpr std::array<std::array<int, 2>, 2> kGlVersions = {{{4, 3}, {3, 3}}};

/// Throws, saying what is needed, why this is not it, and what to install.
[[noreturn]] void refuseOpenGl(std::string_view reason);

/// Loads OpenGL's functions for the current context. Throws if it is older than 3.3.
void loadOpenGl(void (*(*lookUp)(const char*))());

/// The newest GLSL of the current context, as `#version` numbers it.
int newestGlsl();

/// An OpenGL context that shows nothing, and is current while it lives. On Linux it is EGL's, and
/// needs no display; elsewhere it is a hidden window's.
class HeadlessContext {
public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
  struct Surface;
  std::unique_ptr<Surface> surface_;
};

}  // namespace scree
