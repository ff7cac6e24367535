#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scree/base/sampling.hpp"
#include "scree/gl/program.hpp"
#include "scree/gl/texture.hpp"

namespace scree {

enum class DepthTest {
  None,    ///< every fragment is drawn, and the depth buffer stays as it is
  Nearest  ///< a fragment is drawn if it is in front of what is there, and leaves its depth
};

/// A fragment is drawn where the stencil buffer agrees with `value` in the bits of `mask`.
struct Stencil {
  unsigned value = 0;
  unsigned mask = 0;
  bool writes = false;  ///< a fragment that is drawn leaves `value` there

  static Stencil writing(unsigned value) { return {value, 0, true}; }
  static Stencil whereSet(unsigned bits) { return {bits, bits}; }
  static Stencil whereClear() { return {0, 0xff}; }
};

/// The triangles that are dropped, by their winding on the screen.
enum class Cull { None, Clockwise, Anticlockwise };

/// Everything that one draw needs. No OpenGL state carries over between draws, so any number of
/// them can be interleaved.
struct Pass {
  std::shared_ptr<Program> program;
  Uniforms uniforms;
  /// A null texture reads as black. One that is also the target shows only the level before
  /// `level`.
  std::map<std::string, const Texture*, std::less<>> textures = {};
  std::vector<const Texture*> targets = {};
  int level = 0;               ///< of the targets
  double opacity = 1;          ///< below 1, the result is mixed into the target
  int layer = 0;               ///< of those targets that have layers
  bool premultiplied = false;  ///< the result is laid over the target by its own alpha
  bool adds = false;           ///< the result, times the opacity, is added to the target
  const Texture* depthStencil = nullptr;
  DepthTest depthTest = DepthTest::None;
  Stencil stencil = {};
  Cull cull = Cull::None;
  /// For textures that are not read as they were made.
  std::map<std::string, Sampling, std::less<>> samplings = {};

  /// Of the level that it draws to.
  Size targetSize() const;
};

}  // namespace scree
