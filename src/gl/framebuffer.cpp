#include "framebuffer.hpp"

#include <array>

#include <glad/gl.h>

namespace scree {
namespace {

constexpr std::array<GLenum, 4> kSlots = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                          GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3};

void setEnabled(GLenum state, bool enabled) {
  (enabled ? glEnable : glDisable)(state);
}

}  // namespace

Handle newFramebuffer() {
  GLuint id = 0;
  glGenFramebuffers(1, &id);
  return {id, [](unsigned old) { glDeleteFramebuffers(1, &old); }};
}

Attachment::Attachment(unsigned role, const Handle& framebuffer, const Pass& pass)
    : role_(role), count_(static_cast<int>(pass.targets.size())) {
  glBindFramebuffer(role, framebuffer.id());
  for (int i = 0; i < count_; ++i) {
    const Texture& texture = *pass.targets[i];
    if (texture.hasSlices()) {
      glFramebufferTextureLayer(role, kSlots.at(i), texture.id(), pass.level, pass.layer);
    } else {
      glFramebufferTexture2D(role, kSlots.at(i), texture.face(pass.layer), texture.id(),
                             pass.level);
    }
  }
  if (pass.depthStencil != nullptr) {
    glFramebufferTexture2D(role, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                           pass.depthStencil->id(), 0);
  }
  if (role == GL_READ_FRAMEBUFFER) return;
  // OpenGL 3.3 calls a framebuffer incomplete if it would draw to, or read from, an empty slot.
  glDrawBuffers(count_, kSlots.data());
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glReadBuffer(count_ > 0 ? kSlots[0] : GL_NONE);
}

Attachment::~Attachment() {
  for (int i = 0; i < count_; ++i) glFramebufferTexture2D(role_, kSlots[i], GL_TEXTURE_2D, 0, 0);
  glFramebufferTexture2D(role_, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
  glBindFramebuffer(role_, 0);
}

Pass passOnto(const Texture& target, int layer, int level) {
  Pass pass{.program = {}, .uniforms = {}, .level = level, .layer = layer};
  if (target.spec().format == Format::DepthStencil) {
    pass.depthStencil = &target;
  } else {
    pass.targets = {&target};
  }
  return pass;
}

void setRasterState(const Pass& pass) {
  const bool mixes = pass.opacity < 1 || pass.adds;
  setEnabled(GL_BLEND, mixes || pass.premultiplied);
  glBlendEquation(GL_FUNC_ADD);
  if (mixes) {
    glBlendColor(0, 0, 0, static_cast<float>(pass.opacity));
    glBlendFunc(GL_CONSTANT_ALPHA, pass.adds ? GL_ONE : GL_ONE_MINUS_CONSTANT_ALPHA);
  } else {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

  setEnabled(GL_DEPTH_TEST, pass.depthTest == DepthTest::Nearest);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);

  const Stencil& stencil = pass.stencil;
  setEnabled(GL_STENCIL_TEST, stencil.mask != 0 || stencil.writes);
  glStencilFunc(stencil.mask != 0 ? GL_EQUAL : GL_ALWAYS, static_cast<GLint>(stencil.value),
                stencil.mask);
  glStencilOp(GL_KEEP, GL_KEEP, stencil.writes ? GL_REPLACE : GL_KEEP);
  glStencilMask(stencil.writes ? 0xff : 0);

  setEnabled(GL_CULL_FACE, pass.cull != Cull::None);
  glFrontFace(GL_CCW);
  glCullFace(pass.cull == Cull::Clockwise ? GL_BACK : GL_FRONT);
  glDisable(GL_SCISSOR_TEST);
}

void clearTargets(const Handle& framebuffer, const Pass& pass, float colour, float depth,
                  int stencil) {
  const Attachment attached(GL_DRAW_FRAMEBUFFER, framebuffer, pass);
  setRasterState({.program = {}, .uniforms = {}, .stencil = Stencil::writing(0)});
  const std::array colours = {colour, colour, colour, colour};
  for (int slot = 0; slot < std::ssize(pass.targets); ++slot)
    glClearBufferfv(GL_COLOR, slot, colours.data());
  if (pass.depthStencil != nullptr) glClearBufferfi(GL_DEPTH_STENCIL, 0, depth, stencil);
}

}  // namespace scree
