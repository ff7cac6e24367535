#pragma once

#include "scree/base/image.hpp"
#include "scree/base/rect.hpp"
#include "scree/gl/handle.hpp"

namespace scree {

enum class Format { Rgba8, Rgba16f, Rgba32f, R32f, Rg32f, R8, Depth, Rgba16, Srgb8 };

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

/// A linearly filtered texture that can be drawn to.
class Texture {
public:
  Texture() = default;

  /// `floats`, if given, fill it. Throws if the GPU cannot hold it.
  explicit Texture(const TextureSpec& spec, const float* floats = nullptr);

  /// Makes it anew, its contents undefined, unless it already fits the description.
  void ensure(const TextureSpec& spec);

  /// Fills the first level of one layer, or of one face of a cube.
  void fill(const Texels& texels, int layer = 0) const;

  /// Limits the levels that shaders see, so that another can be drawn to.
  void showLevels(int first, int last) const;

  /// Fills every level from the first.
  void makeMipmaps() const;

  unsigned target() const;
  unsigned id() const { return handle_.id(); }
  unsigned internalFormat() const;
  const TextureSpec& spec() const { return spec_; }
  Size size() const { return spec_.size; }

private:
  TextureSpec spec_;
  Handle handle_;
};

/// How many levels lead down to one texel.
int allLevelsOf(Size size);

int maxTextureSide();

}  // namespace scree
