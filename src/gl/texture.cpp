#include "scree/gl/texture.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include <glad/gl.h>

#include "scree/gl/strict.hpp"
#include "validation.hpp"

namespace scree {
namespace {

struct GlFormat {
  GLint internal;
  GLenum channels;
  int bytes;  // of a texel
  GLenum type = GL_FLOAT;
};

GlFormat glFormat(Format format) {
  constexpr std::array<GlFormat, 9> kFormats = {
      {{GL_RGBA8, GL_RGBA, 4},
       {GL_RGBA16F, GL_RGBA, 8},
       {GL_RGBA32F, GL_RGBA, 16},
       {GL_R32F, GL_RED, 4},
       {GL_RG32F, GL_RG, 8},
       {GL_R8, GL_RED, 1},
       {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, 4, GL_UNSIGNED_INT_24_8},
       {GL_RGBA16, GL_RGBA, 8},
       {GL_SRGB8_ALPHA8, GL_RGBA, 4}}};
  return kFormats.at(static_cast<size_t>(format));
}

int64_t bytesOf(const TextureSpec& spec) {
  int64_t texels = 0;
  for (int level = 0; level < spec.levels; ++level)
    texels += Rect::ofSize(glm::max(spec.size >> level, 1)).area();
  return texels * spec.layers * glFormat(spec.format).bytes;
}

std::atomic<int64_t>& heldBytes() {
  static std::atomic<int64_t> held = 0;
  return held;
}

/// Binds a texture, for an upload whose rows have no gaps between them.
void bindForUpload(const Texture& texture) {
  glBindTexture(texture.target(), texture.id());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

int driverLimit(GLenum name) {
  GLint limit = 0;
  glGetIntegerv(name, &limit);
  return limit;
}

}  // namespace

bool holdsFloats(Format format) {
  return format == Format::Rgba16f || format == Format::Rgba32f || format == Format::R32f ||
         format == Format::Rg32f;
}

Texture::Texture(const TextureSpec& spec, const float* floats) : spec_(spec) {
  if (std::max(spec.size.x, spec.size.y) > maxTextureSide()) {
    throw Error("this needs a {} x {} texture, and this GPU's limit is {} a side", spec.size.x,
                spec.size.y, maxTextureSide());
  }
  checkLimits(spec);
  scrambleState();
  GLuint name = 0;
  glGenTextures(1, &name);
  handle_ = Handle(name, [](unsigned old) { glDeleteTextures(1, &old); });
  bindForUpload(*this);
  glTexParameteri(target(), GL_TEXTURE_MAX_LEVEL, spec.levels - 1);
  glTexParameteri(target(), GL_TEXTURE_MIN_FILTER,
                  spec.levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTexParameteri(target(), GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTexParameteri(target(), axis, spec.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  checkGpuMemory();  // it also drops any other error of an earlier call
  const GlFormat format = glFormat(spec.format);
  for (int level = 0; level < spec.levels; ++level) {
    const Size size = glm::max(spec.size >> level, 1);
    if (hasSlices()) {
      glTexImage3D(target(), level, format.internal, size.x, size.y, spec.layers, 0,
                   format.channels, format.type, floats);
      continue;
    }
    for (int index = 0; index < spec.layers; ++index) {
      glTexImage2D(face(index), level, format.internal, size.x, size.y, 0, format.channels,
                   format.type, floats);
    }
  }
  const GLenum error = glGetError();
  if (error == GL_OUT_OF_MEMORY ||
      (strictMode() && textureBytes() + bytesOf(spec) > strictMemoryBytes()))
    throw OutOfGpuMemory("out of GPU memory while making a {} x {} texture", spec.size.x,
                         spec.size.y);
  if (error != GL_NO_ERROR)
    throw Error("OpenGL error {:#x} while making a {} x {} texture", error, spec.size.x,
                spec.size.y);
  heldBytes() += bytesOf(spec);
  counted_ = {nullptr, [bytes = bytesOf(spec)](void* /*none*/) { heldBytes() -= bytes; }};
  if (floats == nullptr) poison(*this);
  checkErrors("making a texture");
}

bool Texture::ensure(const TextureSpec& spec) {
  if (spec == spec_) return false;
  *this = Texture();  // free the old one first: both may not fit
  *this = Texture(spec);
  return true;
}

void Texture::fill(const Texels& texels, int layer) const {
  scrambleState();
  bindForUpload(*this);
  if (hasSlices()) {
    glTexSubImage3D(target(), 0, 0, 0, layer, texels.size.x, texels.size.y, 1, GL_RGBA,
                    GL_UNSIGNED_SHORT, texels.cells.data());
  } else {
    glTexSubImage2D(face(layer), 0, 0, 0, texels.size.x, texels.size.y, GL_RGBA, GL_UNSIGNED_SHORT,
                    texels.cells.data());
  }
  checkErrors("filling a texture");
}

void Texture::makeMipmaps() const {
  glBindTexture(target(), id());
  glGenerateMipmap(target());
}

unsigned Texture::target() const {
  constexpr std::array<GLenum, 4> kTargets = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D,
                                              GL_TEXTURE_CUBE_MAP};
  return kTargets.at(static_cast<size_t>(spec_.stacking));
}

unsigned Texture::face(int index) const {
  return spec_.stacking == Stacking::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + index : target();
}

bool Texture::hasSlices() const {
  return spec_.stacking == Stacking::Array || spec_.stacking == Stacking::Volume;
}

unsigned Texture::internalFormat() const {
  return glFormat(spec_.format).internal;
}

int64_t textureBytes() {
  return heldBytes();
}

void checkGpuMemory() {
  if (glGetError() == GL_OUT_OF_MEMORY) throw OutOfGpuMemory("out of GPU memory");
}

int allLevelsOf(Size size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

int maxTextureSide() {
  return driverLimit(GL_MAX_TEXTURE_SIZE);
}

int maxCubeSide() {
  return strictMode() ? kLeastCubeSide : driverLimit(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
}

}  // namespace scree
