#include "scree/gl/device.hpp"

#include <array>

#include <glad/gl.h>

namespace scree {
namespace {

Handle newFramebuffer() {
  GLuint id = 0;
  glGenFramebuffers(1, &id);
  return {id, [](unsigned old) { glDeleteFramebuffers(1, &old); }};
}

/// Binds a framebuffer with these textures, and lets go of them again so that they can be freed.
class Attachment {
public:
  Attachment(GLenum role, const Handle& framebuffer, const std::vector<const Texture*>& textures,
             int level = 0)
      : role_(role), count_(static_cast<GLsizei>(textures.size())) {
    constexpr std::array<GLenum, 2> kSlots = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glBindFramebuffer(role, textures.empty() ? 0 : framebuffer.id());
    for (GLsizei i = 0; i < count_; ++i) {
      glFramebufferTexture2D(role, kSlots.at(i), GL_TEXTURE_2D, textures[i]->id(), level);
    }
    if (role == GL_DRAW_FRAMEBUFFER && count_ > 0) glDrawBuffers(count_, kSlots.data());
  }
  ~Attachment() {
    for (GLsizei i = 0; i < count_; ++i)
      glFramebufferTexture2D(role_, GL_COLOR_ATTACHMENT0 + i, GL_TEXTURE_2D, 0, 0);
    glBindFramebuffer(role_, 0);
  }
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;

private:
  GLenum role_;
  GLsizei count_;
};

void dispatch(const Pass& pass, const Rect& area) {
  const Size group = pass.program->groupSize();
  pass.program->use({{"e_area", Value(area.low, area.high)}});
  GLuint unit = 0;
  for (const Texture* target : pass.targets) {
    glBindImageTexture(unit++, target->id(), 0, GL_FALSE, 0, GL_WRITE_ONLY,
                       target->internalFormat());
  }
  const Size groups = (area.size() + group - 1) / group;
  glDispatchCompute(groups.x, groups.y, 1);
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

}  // namespace

Device::Device() : drawing_(newFramebuffer()), reading_(newFramebuffer()) {
  GLuint id = 0;
  glGenVertexArrays(1, &id);
  vertices_ = Handle(id, [](unsigned old) { glDeleteVertexArrays(1, &old); });
  glDisable(GL_DITHER);
}

void Device::draw(const Pass& pass, const Rect& area) {
  pass.program->use(pass.uniforms);
  GLint unit = 0;
  for (const Program::Input& input : pass.program->inputs()) {
    const auto texture = pass.textures.find(input.name);
    if (texture == pass.textures.end()) continue;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture->second->id());
    glUniform1i(input.location, unit++);
  }
  glActiveTexture(GL_TEXTURE0);
  if (pass.program->isCompute()) return dispatch(pass, area);

  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass.targets, pass.level);
  // Not a scissor: some drivers would still walk the whole target.
  glViewport(area.low.x, area.low.y, area.size().x, area.size().y);
  if (pass.opacity < 1) {
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, static_cast<float>(pass.opacity));
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  }
  glBindVertexArray(vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

void Device::copy(const Texture& from, const Rect& source, const Texture* to, const Rect& target) {
  const Attachment reading(GL_READ_FRAMEBUFFER, reading_, {&from});
  const Attachment drawing(GL_DRAW_FRAMEBUFFER, drawing_, std::vector(to != nullptr ? 1 : 0, to));
  glBlitFramebuffer(source.low.x, source.low.y, source.high.x, source.high.y, target.low.x,
                    target.low.y, target.high.x, target.high.y, GL_COLOR_BUFFER_BIT,
                    source.size() == target.size() ? GL_NEAREST : GL_LINEAR);
}

void Device::read(const Texture& from, const Rect& area, int channels, int stride, uint8_t* bytes) {
  readAs(from, area, channels, stride, GL_UNSIGNED_BYTE, bytes);
}

void Device::read(const Texture& from, const Rect& area, int channels, int stride, float* floats) {
  readAs(from, area, channels, stride, GL_FLOAT, floats);
}

void Device::readAs(const Texture& from, const Rect& area, int channels, int stride, unsigned type,
                    void* out) {
  constexpr std::array<GLenum, 4> kLayouts = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
  // Bound for drawing too, or NVIDIA reads a compute shader's results 500 times slower.
  const Attachment attached(GL_FRAMEBUFFER, reading_, {&from});
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ROW_LENGTH, stride);
  glReadPixels(area.low.x, area.low.y, area.size().x, area.size().y, kLayouts.at(channels - 1),
               type, out);
}

void Device::wait() {
  glFinish();
}

std::string Device::name() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool Device::hasCompute() {
  return GLAD_GL_VERSION_4_3 != 0;
}

}  // namespace scree
