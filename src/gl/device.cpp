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

Handle newVertexArray() {
  GLuint id = 0;
  glGenVertexArrays(1, &id);
  return {id, [](unsigned old) { glDeleteVertexArrays(1, &old); }};
}

/// Binds a framebuffer with a pass's targets, and lets go of them again so that they can be freed.
class Attachment {
public:
  Attachment(GLenum role, const Handle& framebuffer, const Pass& pass)
      : role_(role), count_(static_cast<GLsizei>(pass.targets.size())) {
    constexpr std::array<GLenum, 4> kSlots = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                              GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3};
    glBindFramebuffer(role, count_ == 0 ? 0 : framebuffer.id());
    for (GLsizei i = 0; i < count_; ++i) {
      const Texture& texture = *pass.targets[i];
      if (texture.spec().stacking == Stacking::None) {
        glFramebufferTexture2D(role, kSlots.at(i), GL_TEXTURE_2D, texture.id(), pass.level);
      } else {
        glFramebufferTextureLayer(role, kSlots.at(i), texture.id(), pass.level, pass.layer);
      }
    }
    if (pass.depth != nullptr)
      glFramebufferTexture2D(role, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, pass.depth->id(), 0);
    if (role == GL_DRAW_FRAMEBUFFER && count_ > 0) glDrawBuffers(count_, kSlots.data());
  }
  ~Attachment() {
    for (GLsizei i = 0; i < count_; ++i)
      glFramebufferTexture2D(role_, GL_COLOR_ATTACHMENT0 + i, GL_TEXTURE_2D, 0, 0);
    if (count_ > 0) glFramebufferTexture2D(role_, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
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

Pass onto(const Texture* target, int layer = 0) {
  return {.program = {},
          .uniforms = {},
          .targets = std::vector(target != nullptr ? 1 : 0, target),
          .layer = layer};
}

/// Sets a pass's blending and tests, for as long as it lives.
struct RasterState {
  explicit RasterState(const Pass& pass) {
    if (pass.opacity < 1 || pass.adds) {
      glEnable(GL_BLEND);
      glBlendColor(0, 0, 0, static_cast<float>(pass.opacity));
      glBlendFunc(GL_CONSTANT_ALPHA, pass.adds ? GL_ONE : GL_ONE_MINUS_CONSTANT_ALPHA);
    } else if (pass.premultiplied) {
      glEnable(GL_BLEND);
      glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    if (pass.depth != nullptr) {
      constexpr std::array<GLenum, 5> kTests = {GL_LESS, GL_LEQUAL, GL_GREATER, GL_EQUAL,
                                                GL_ALWAYS};
      glEnable(GL_DEPTH_TEST);
      glDepthFunc(kTests.at(static_cast<size_t>(pass.depthTest)));
      const bool writes = pass.depthTest == DepthTest::Nearest || pass.depthTest == DepthTest::All;
      glDepthMask(writes ? GL_TRUE : GL_FALSE);
    }
    if (pass.cull != Cull::None) {
      glEnable(GL_CULL_FACE);
      glCullFace(pass.cull == Cull::Clockwise ? GL_BACK : GL_FRONT);
    }
  }
  ~RasterState() {
    for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST})
      glDisable(state);
    glDepthMask(GL_TRUE);
  }
  RasterState(const RasterState&) = delete;
  RasterState& operator=(const RasterState&) = delete;
};

void setViewport(const Rect& area) {
  glViewport(area.low.x, area.low.y, area.size().x, area.size().y);
}

}  // namespace

PassKey::PassKey(const Pass& pass) : program(pass.program) {
  for (const Program::Input& input : program->inputs()) {
    const auto found = pass.uniforms.find(input.name);
    if (found != pass.uniforms.end()) values.push_back(found->second);
  }
}

Device::Device()
    : vertices_(newVertexArray()),
      instanced_(newVertexArray()),
      instances_(newBuffer()),
      drawing_(newFramebuffer()),
      reading_(newFramebuffer()) {
  glDisable(GL_DITHER);
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

unsigned Device::samplerFor(const Sampling& sampling) {
  constexpr std::array kFilters = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
  constexpr std::array kWraps = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
  Handle& sampler = samplers_[sampling];
  if (sampler.id() != 0) return sampler.id();
  GLuint id = 0;
  glGenSamplers(1, &id);
  sampler = {id, [](unsigned old) { glDeleteSamplers(1, &old); }};
  const auto filter = static_cast<size_t>(sampling.filter);
  glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, kFilters.at(filter));
  glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, filter == 0 ? GL_NEAREST : GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glSamplerParameteri(id, axis, kWraps.at(static_cast<size_t>(sampling.wrap)));
  return id;
}

void Device::use(const Pass& pass) {
  pass.program->use(pass.uniforms);
  GLint unit = 0;
  for (const Program::Input& input : pass.program->inputs()) {
    const auto texture = pass.textures.find(input.name);
    if (texture == pass.textures.end()) continue;
    glActiveTexture(GL_TEXTURE0 + unit);
    if (texture->second != nullptr) {
      glBindTexture(texture->second->target(), texture->second->id());
    } else {
      for (const GLenum target :
           {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP})
        glBindTexture(target, 0);
    }
    const auto sampling = pass.samplings.find(input.name);
    glBindSampler(unit, sampling != pass.samplings.end() ? samplerFor(sampling->second) : 0);
    glUniform1i(input.location, unit++);
  }
  glActiveTexture(GL_TEXTURE0);
}

void Device::draw(const Pass& pass, const Rect& area) {
  use(pass);
  if (pass.program->isCompute()) return dispatch(pass, area);
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  const RasterState state(pass);
  if (pass.program->hasOwnVertices()) {
    setViewport(Rect::ofSize(pass.targets[0]->size()));
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.low.x, area.low.y, area.size().x, area.size().y);
  } else {
    setViewport(area);  // not a scissor: some drivers would still walk the whole target
  }
  glBindVertexArray(vertices_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, pass.corners);
}

void Device::draw(const Pass& pass, const IndexMesh& mesh, std::span<const glm::vec4> instances) {
  use(pass);
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  const RasterState state(pass);
  setViewport(Rect::ofSize(pass.targets[0]->size()));
  glBindVertexArray(instanced_.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
               GL_STREAM_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
  glVertexAttribDivisor(0, 1);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.id());
  glDrawElementsInstanced(GL_TRIANGLES, mesh.count(), GL_UNSIGNED_SHORT, nullptr,
                          static_cast<GLsizei>(instances.size()));
}

void Device::clear(const Pass& pass) {
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Device::copy(const Texture& from, const Rect& source, const Texture* to, const Rect& target) {
  const Attachment reading(GL_READ_FRAMEBUFFER, reading_, onto(&from));
  const Attachment drawing(GL_DRAW_FRAMEBUFFER, drawing_, onto(to));
  glBlitFramebuffer(source.low.x, source.low.y, source.high.x, source.high.y, target.low.x,
                    target.low.y, target.high.x, target.high.y, GL_COLOR_BUFFER_BIT,
                    source.size() == target.size() ? GL_NEAREST : GL_LINEAR);
}

void Device::read(const Texture& from, const Rect& area, int channels, int stride, uint8_t* bytes) {
  readAs(from, area, channels, stride, GL_UNSIGNED_BYTE, bytes, 0);
}

void Device::read(const Texture& from, const Rect& area, int channels, int stride, float* floats,
                  int layer) {
  readAs(from, area, channels, stride, GL_FLOAT, floats, layer);
}

void Device::readAs(const Texture& from, const Rect& area, int channels, int stride, unsigned type,
                    void* out, int layer) {
  constexpr std::array<GLenum, 4> kLayouts = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
  // Bound for drawing too, or NVIDIA reads a compute shader's results 500 times slower.
  const Attachment attached(GL_FRAMEBUFFER, reading_, onto(&from, layer));
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ROW_LENGTH, stride);
  glReadPixels(area.low.x, area.low.y, area.size().x, area.size().y, kLayouts.at(channels - 1),
               type, out);
}

void Device::flush() {
  glFlush();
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
