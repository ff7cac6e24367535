#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scree/base/sampling.hpp"
#include "scree/gl/index_mesh.hpp"
#include "scree/gl/program.hpp"
#include "scree/gl/texture.hpp"

namespace scree {

/// Which fragments a pass with a depth buffer draws.
enum class DepthTest {
  Nearest,  ///< those in front of what is there, whose depth they take
  InFront,  ///< the same or level with it, and the depth stays
  Behind,
  Level,
  All  ///< and they set the depth
};

enum class Cull { None, Clockwise, Anticlockwise };

/// Everything that one draw needs. No OpenGL state carries over between draws, so any number of
/// them can be interleaved.
struct Pass {
  std::shared_ptr<Program> program;
  Uniforms uniforms;
  std::map<std::string, const Texture*, std::less<>> textures = {};
  std::vector<const Texture*> targets = {};
  int level = 0;               ///< of the targets
  double opacity = 1;          ///< below 1, the result is mixed into the target
  int layer = 0;               ///< of those targets that have layers
  bool premultiplied = false;  ///< the result is laid over the target by its own alpha
  const Texture* depth = nullptr;
  DepthTest depthTest = DepthTest::Nearest;
  Cull cull = Cull::None;
  int corners = 3;    ///< of the strip of triangles that its vertex shader places
  bool adds = false;  ///< the result, times the opacity, is added to the target
  /// For textures that are not read as they were made. A null texture among them reads as black.
  std::map<std::string, Sampling, std::less<>> samplings = {};
};

/// The program and the values that it really reads. Passes with equal keys draw the same.
struct PassKey {
  PassKey() = default;
  explicit PassKey(const Pass& pass);
  bool operator==(const PassKey&) const = default;

  std::shared_ptr<Program> program;
  std::vector<Value> values;
};

/// The current context's means of drawing, copying and reading back.
class Device {
public:
  Device();

  void draw(const Pass& pass, const Rect& area);
  /// Draws a mesh over the whole target, once for each instance: the vertex shader's input 0.
  void draw(const Pass& pass, const IndexMesh& mesh, std::span<const glm::vec4> instances);
  /// Sets the pass's targets to 0, and its depth to the far plane.
  void clear(const Pass& pass);

  /// Stretches part of a texture over part of another or, with no target, of the window.
  void copy(const Texture& from, const Rect& source, const Texture* to, const Rect& target);

  /// Rows from the bottom up, `stride` pixels apart, of the first `channels` channels.
  void read(const Texture& from, const Rect& area, int channels, int stride, uint8_t* bytes);
  void read(const Texture& from, const Rect& area, int channels, int stride, float* floats,
            int layer = 0);

  /// Lets the GPU start on what has been drawn, while the processor sets up the next.
  static void flush();
  /// Returns when the GPU has finished.
  static void wait();

  static std::string name();
  static bool hasCompute();
  /// Whether Mesa draws on the processor.
  static bool isLlvmpipe() { return name().starts_with("llvmpipe"); }

private:
  void use(const Pass& pass);
  unsigned samplerFor(const Sampling& sampling);
  void readAs(const Texture& from, const Rect& area, int channels, int stride, unsigned type,
              void* out, int layer);

  Handle vertices_;
  Handle instanced_;
  Handle instances_;
  Handle drawing_;
  Handle reading_;
  std::map<Sampling, Handle> samplers_;
};

}  // namespace scree
