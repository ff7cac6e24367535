#include "scree/gl/texture.hpp"

#include <algorithm>
#include <array>

#include <glad/gl.h>

#include "scree/base/error.hpp"

namespace scree {
namespace {

struct GlFormat {
  GLint internal;
  GLenum channels;
};

GlFormat glFormat(Format format) {
  constexpr std::array<GlFormat, 7> kFormats = {{{GL_RGBA8, GL_RGBA},
                                                 {GL_RGBA16F, GL_RGBA},
                                                 {GL_RGBA32F, GL_RGBA},
                                                 {GL_R32F, GL_RED},
                                                 {GL_RG32F, GL_RG},
                                                 {GL_R8, GL_RED},
                                                 {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT}}};
  return kFormats.at(static_cast<size_t>(format));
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
    const Size size = spec.size >> level;
    if (spec.stacking == Stacking::None) {
      glTexImage2D(target(), level, format.internal, size.x, size.y, 0, format.channels, GL_FLOAT,
                   floats);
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
  constexpr std::array<GLenum, 3> kTargets = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D};
  return kTargets.at(static_cast<size_t>(spec_.stacking));
}

unsigned Texture::internalFormat() const {
  return glFormat(spec_.format).internal;
}

int maxTextureSide() {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

}  // namespace scree
