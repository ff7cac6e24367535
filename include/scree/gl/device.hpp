#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scree/gl/program.hpp"
#include "scree/gl/texture.hpp"

namespace scree {

/// Everything that one draw needs. No OpenGL state carries over between draws, so any number of
/// them can be interleaved.
struct Pass {
  std::shared_ptr<Program> program;
  Uniforms uniforms;
  std::map<std::string, const Texture*, std::less<>> textures = {};
  std::vector<const Texture*> targets = {};
  int level = 0;       ///< of the targets
  double opacity = 1;  ///< below 1, the result is mixed into the target
};

/// The current context's means of drawing, copying and reading back.
class Device {
public:
  Device();

  void draw(const Pass& pass, const Rect& area);

  /// Stretches part of a texture over part of another or, with no target, of the window.
  void copy(const Texture& from, const Rect& source, const Texture* to, const Rect& target);

  /// Rows from the bottom up, `stride` pixels apart, of the first `channels` channels.
  void read(const Texture& from, const Rect& area, int channels, int stride, uint8_t* bytes);
  void read(const Texture& from, const Rect& area, int channels, int stride, float* floats);

  /// Returns when the GPU has finished.
  static void wait();

  static std::string name();
  static bool hasCompute();

private:
  void readAs(const Texture& from, const Rect& area, int channels, int stride, unsigned type,
              void* out);

  Handle vertices_;
  Handle drawing_;
  Handle reading_;
};

}  // namespace scree
