#include "scree/gl/texture.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <glad/gl.h>

#include "scree/base/error.hpp"

namespace scree {
namespace {

struct GlFormat {
  GLint internal;
  GLenum channels;
};

GlFormat glFormat(Format format) {
  constexpr std::array<GlFormat, 9> kFormats = {{{GL_RGBA8, GL_RGBA},
                                                 {GL_RGBA16F, GL_RGBA},
                                                 {GL_RGBA32F, GL_RGBA},
                                                 {GL_R32F, GL_RED},
                                                 {GL_RG32F, GL_RG},
                                                 {GL_R8, GL_RED},
                                                 {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT},
                                                 {GL_RGBA16, GL_RGBA},
                                                 {GL_SRGB8_ALPHA8, GL_RGBA}}};
  return kFormats.at(static_cast<size_t>(format));
}

GLenum faceOf(const Texture& texture, int face) {
  return texture.spec().stacking == Stacking::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face
                                                   : texture.target();
}

}  // namespace

Texture::Texture(const TextureSpec& spec, const float* floats) : spec_(spec) {
  if (std::max(spec.size.x, spec.size.y) > maxTextureSide()) {
    throw Error("this needs a {} x {} texture, and this GPU's limit is {} a side", spec.size.x,
                spec.size.y, maxTextureSide());
  }
  GLuint name = 0;
  glGenTextures(1, &name);
  handle_ = Handle(name, [](unsigned old) { glDeleteTextures(1, &old); });
  showLevels(0, spec.levels - 1);
  const GlFormat format = glFormat(spec.format);
  for (int level = 0; level < spec.levels; ++level) {
    const Size size = glm::max(spec.size >> level, 1);
    if (spec.stacking == Stacking::None || spec.stacking == Stacking::Cube) {
      for (int face = 0; face < spec.layers; ++face) {
        glTexImage2D(faceOf(*this, face), level, format.internal, size.x, size.y, 0,
                     format.channels, GL_FLOAT, floats);
      }
    } else {
      glTexImage3D(target(), level, format.internal, size.x, size.y, spec.layers, 0,
                   format.channels, GL_FLOAT, floats);
    }
  }
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw Error(
        "{} while making a {} x {} texture",
        error == GL_OUT_OF_MEMORY ? "out of GPU memory" : fmt::format("OpenGL error {:#x}", error),
        spec.size.x, spec.size.y);
  }
  const GLint wrap = spec.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTexParameteri(target(), axis, wrap);
  glTexParameteri(target(), GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void Texture::ensure(const TextureSpec& spec) {
  if (spec == spec_) return;
  *this = Texture();  // free the old one first: both may not fit
  *this = Texture(spec);
}

void Texture::fill(const Texels& texels, int layer) const {
  glBindTexture(target(), id());
  if (spec_.stacking == Stacking::None || spec_.stacking == Stacking::Cube) {
    glTexSubImage2D(faceOf(*this, layer), 0, 0, 0, texels.size.x, texels.size.y, GL_RGBA,
                    GL_UNSIGNED_SHORT, texels.cells.data());
  } else {
    glTexSubImage3D(target(), 0, 0, 0, layer, texels.size.x, texels.size.y, 1, GL_RGBA,
                    GL_UNSIGNED_SHORT, texels.cells.data());
  }
}

void Texture::showLevels(int first, int last) const {
  glBindTexture(target(), id());
  glTexParameteri(target(), GL_TEXTURE_BASE_LEVEL, first);
  glTexParameteri(target(), GL_TEXTURE_MAX_LEVEL, last);
  glTexParameteri(target(), GL_TEXTURE_MIN_FILTER,
                  last > first ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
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

unsigned Texture::internalFormat() const {
  return glFormat(spec_.format).internal;
}

int allLevelsOf(Size size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

int maxTextureSide() {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

}  // namespace scree
