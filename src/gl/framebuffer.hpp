#pragma once

#include "scree/gl/pass.hpp"

namespace scree {

Handle newFramebuffer();

/// Binds a framebuffer with a pass's targets, and lets go of them again so that they can be freed.
class Attachment {
public:
  /// `role` is GL_DRAW_FRAMEBUFFER, GL_READ_FRAMEBUFFER or GL_FRAMEBUFFER.
  Attachment(unsigned role, const Handle& framebuffer, const Pass& pass);
  ~Attachment();
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;

private:
  unsigned role_;
  int count_;
};

/// A pass that has one texture for its target, and nothing else.
Pass passOnto(const Texture& target, int layer = 0, int level = 0);

/// Sets blending, the tests, culling and the write masks as the pass asks.
void setRasterState(const Pass& pass);

/// Fills all that the pass draws to.
void clearTargets(const Handle& framebuffer, const Pass& pass, float colour, float depth,
                  int stencil);

}  // namespace scree
