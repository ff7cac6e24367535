#pragma once

#include <map>
#include <span>
#include <string>

#include "scree/gl/index_mesh.hpp"
#include "scree/gl/pass.hpp"

namespace scree {

/// The current context's means of drawing, copying and reading back. Each call sets all the state
/// that it depends on.
class Device {
public:
  Device();

  /// Draws one triangle over an area of the targets, or runs a compute shader there.
  void draw(const Pass& pass, const Rect& area);
  /// Draws a mesh over the whole target, once for each instance: the vertex shader's input 0.
  void draw(const Pass& pass, const IndexMesh& mesh, std::span<const glm::vec4> instances);
  /// Draws triangles whose vertex shader makes each vertex from its index alone.
  void draw(const Pass& pass, std::span<const uint32_t> indices);
  /// Sets the pass's targets and its stencil to 0, and its depth to the far plane.
  void clear(const Pass& pass);
  /// Sets the first level of every layer to 0.
  void clear(const Texture& texture);

  /// Stretches part of a texture over part of another.
  void copy(const Texture& from, const Rect& source, const Texture& to, const Rect& target);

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
  /// Makes the pass's program current, with its uniforms, and each sampler in a unit of its own.
  void use(const Pass& pass);
  unsigned samplerFor(const Sampling& sampling);
  void readAs(const Texture& from, const Rect& area, int channels, int stride, unsigned type,
              void* out, int layer);

  Handle vertices_;
  Handle instanced_;
  Handle streamed_;  // a buffer for the instances or the indices of one draw
  Handle drawing_;
  Handle reading_;
  std::map<Sampling, Handle> samplers_;
};

}  // namespace scree
