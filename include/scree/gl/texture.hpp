#pragma once

#include <cstdint>
#include <memory>

#include "scree/base/error.hpp"
#include "scree/base/image.hpp"
#include "scree/base/rect.hpp"
#include "scree/gl/handle.hpp"

namespace scree {

enum class Format { Rgba8, Rgba16f, Rgba32f, R32f, Rg32f, R8, DepthStencil, Rgba16, Srgb8 };

bool holdsFloats(Format format);

/// An array is filtered within each layer, and a volume across its layers too.
enum class Stacking { None, Array, Volume, Cube };

struct TextureSpec {
  Size size{0};
  Format format = Format::Rgba8;
  int levels = 1;
  bool repeats = false;
  Stacking stacking = Stacking::None;
  int layers = 1;

  bool operator==(const TextureSpec&) const = default;
};

class OutOfGpuMemory : public Error {
public:
  using Error::Error;
};

/// A linearly filtered texture that can be drawn to.
class Texture {
public:
  Texture() = default;

  /// `floats`, if given, fill it. Throws if the GPU cannot hold it.
  explicit Texture(const TextureSpec& spec, const float* floats = nullptr);

  /// Makes it anew, unless it already fits the description. Returns whether it did: its texels may
  /// then hold anything, NaN too, which even a weight of 0 does not hide.
  bool ensure(const TextureSpec& spec);

  /// Fills the first level of one layer, or of one face of a cube.
  void fill(const Texels& texels, int layer = 0) const;

  /// Fills every level from the first.
  void makeMipmaps() const;

  /// Whether it is an array or a volume, which OpenGL addresses in three dimensions.
  bool hasSlices() const;
  /// What OpenGL binds it as, and what it calls one face of it. Only a cube's two differ.
  unsigned target() const;
  unsigned face(int index) const;
  unsigned id() const { return handle_.id(); }
  unsigned internalFormat() const;
  const TextureSpec& spec() const { return spec_; }
  Size size() const { return spec_.size; }

private:
  TextureSpec spec_;
  Handle handle_;
  std::shared_ptr<void> counted_;  // takes it out of textureBytes() again
};

/// What all the process's textures take, without any padding that a driver adds.
int64_t textureBytes();

/// Throws if the driver has run out of memory since it was last asked. Some find a texture its
/// memory only when it is first drawn to.
void checkGpuMemory();

/// How many levels lead down to one texel.
int allLevelsOf(Size size);

int maxTextureSide();

/// The side of a cube map that every driver can hold.
constexpr int kLeastCubeSide = 1024;
/// This driver's own limit or, in strict mode, that one.
int maxCubeSide();

}  // namespace scree
