#include "scree/gl/device.hpp"

#include <array>

#include <glad/gl.h>

#include "framebuffer.hpp"
#include "validation.hpp"

namespace scree {
namespace {

Handle newVertexArray() {
  GLuint id = 0;
  glGenVertexArrays(1, &id);
  return {id, [](unsigned old) { glDeleteVertexArrays(1, &old); }};
}

void dispatch(const Pass& pass, const Rect& area) {
  GLuint unit = 0;
  for (const Texture* target : pass.targets) {
    glBindImageTexture(unit++, target->id(), 0, GL_FALSE, 0, GL_WRITE_ONLY,
                       target->internalFormat());
  }
  const Size group = pass.program->groupSize();
  const Size groups = (area.size() + group - 1) / group;
  glDispatchCompute(groups.x, groups.y, 1);
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

/// While it lives, a pass that draws to a smaller level of a texture can read only the level before
/// that one. Both stay within the texture's range of levels, as the specification asks of a target.
class SourceLevel {
public:
  explicit SourceLevel(const Pass& pass) : texture_(pass.level > 0 ? pass.targets[0] : nullptr) {
    if (texture_ != nullptr) show(pass.level - 1, GL_LINEAR);
  }
  ~SourceLevel() {
    if (texture_ != nullptr) show(0, GL_LINEAR_MIPMAP_LINEAR);
  }
  SourceLevel(const SourceLevel&) = delete;
  SourceLevel& operator=(const SourceLevel&) = delete;

private:
  void show(int level, GLint filter) const {
    glBindTexture(texture_->target(), texture_->id());
    glTexParameteri(texture_->target(), GL_TEXTURE_BASE_LEVEL, level);
    glTexParameteri(texture_->target(), GL_TEXTURE_MIN_FILTER, filter);
  }

  const Texture* texture_;
};

void setViewport(const Rect& area) {
  glViewport(area.low.x, area.low.y, area.size().x, area.size().y);
}

}  // namespace

Device::Device()
    : vertices_(newVertexArray()),
      instanced_(newVertexArray()),
      streamed_(newBuffer()),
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
  checkPass(pass);
  scrambleState();
  pass.program->use(pass.uniforms);
  GLint unit = 0;
  for (const Program::Input& input : pass.program->inputs()) {
    if (!input.isSampler()) continue;
    const auto texture = pass.textures.find(input.name);
    const bool fits = texture != pass.textures.end() && texture->second != nullptr &&
                      texture->second->target() == input.textureTarget;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(input.textureTarget, fits ? texture->second->id() : 0);
    const auto sampling = pass.samplings.find(input.name);
    glBindSampler(unit, sampling != pass.samplings.end() ? samplerFor(sampling->second) : 0);
    glUniform1i(input.location, unit++);
  }
  checkBindings(pass);
}

void Device::draw(const Pass& pass, const Rect& area) {
  if (pass.program->isCompute()) {
    Pass overArea = pass;
    overArea.uniforms["e_area"] = Value(area.low, area.high);
    use(overArea);
    dispatch(pass, area);
    return checkErrors("running a compute shader");
  }
  const SourceLevel source(pass);
  use(pass);
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  setRasterState(pass);
  setViewport(area);  // not a scissor: some drivers would still walk the whole target
  glBindVertexArray(vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  checkErrors("drawing");
}

void Device::draw(const Pass& pass, const IndexMesh& mesh, std::span<const glm::vec4> instances) {
  use(pass);
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  setRasterState(pass);
  setViewport(Rect::ofSize(pass.targetSize()));
  glBindVertexArray(instanced_.id());
  glBindBuffer(GL_ARRAY_BUFFER, streamed_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
               GL_STREAM_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
  glVertexAttribDivisor(0, 1);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.id());
  glDrawElementsInstanced(GL_TRIANGLES, mesh.count(), GL_UNSIGNED_SHORT, nullptr,
                          static_cast<GLsizei>(instances.size()));
  checkErrors("drawing a mesh");
}

void Device::draw(const Pass& pass, std::span<const uint32_t> indices) {
  use(pass);
  const Attachment attached(GL_DRAW_FRAMEBUFFER, drawing_, pass);
  setRasterState(pass);
  setViewport(Rect::ofSize(pass.targetSize()));
  glBindVertexArray(vertices_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, streamed_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()),
               indices.data(), GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
  checkErrors("drawing triangles");
}

void Device::clear(const Pass& pass) {
  scrambleState();
  clearTargets(drawing_, pass, 0, 1, 0);
  checkErrors("clearing");
}

void Device::clear(const Texture& texture) {
  for (int layer = 0; layer < texture.spec().layers; ++layer) clear(passOnto(texture, layer));
}

void Device::copy(const Texture& from, const Rect& source, const Texture& to, const Rect& target) {
  scrambleState();
  const Pass onto = passOnto(to);
  const Attachment drawing(GL_DRAW_FRAMEBUFFER, drawing_, onto);
  const Attachment reading(GL_READ_FRAMEBUFFER, reading_, passOnto(from));
  setRasterState(onto);
  glBlitFramebuffer(source.low.x, source.low.y, source.high.x, source.high.y, target.low.x,
                    target.low.y, target.high.x, target.high.y, GL_COLOR_BUFFER_BIT,
                    source.size() == target.size() ? GL_NEAREST : GL_LINEAR);
  checkErrors("copying");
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
  scrambleState();
  // Bound for drawing too, or NVIDIA reads a compute shader's results 500 times slower.
  const Attachment attached(GL_FRAMEBUFFER, reading_, passOnto(from, layer));
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ROW_LENGTH, stride);
  glReadPixels(area.low.x, area.low.y, area.size().x, area.size().y, kLayouts.at(channels - 1),
               type, out);
  checkErrors("reading back");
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
