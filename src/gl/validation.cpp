#include "validation.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <glad/gl.h>

#include "framebuffer.hpp"
#include "scree/base/system.hpp"
#include "scree/gl/strict.hpp"

namespace scree {
namespace {

// What every driver must offer, from tables 6.38 to 6.45 of the OpenGL 3.3 core specification.
constexpr int kLeastVolumeSide = 256;
constexpr int kLeastLayers = 256;
constexpr int kLeastTextureUnits = 16;
constexpr int kLeastUniformComponents = 1024;
constexpr int kLeastVaryingComponents = 60;

void requireWithin(int count, int least, const char* what) {
  if (count > least)
    throw StrictFailure("strict mode: {} {}, and OpenGL 3.3 promises {}", count, what, least);
}

/// How many numbers a uniform or a varying of a type takes up. A matrix counts as a mat4.
int componentsOf(GLenum type) {
  switch (type) {
    case GL_FLOAT:
    case GL_INT:
    case GL_UNSIGNED_INT:
    case GL_BOOL:
      return 1;
    case GL_FLOAT_VEC2:
    case GL_INT_VEC2:
    case GL_UNSIGNED_INT_VEC2:
    case GL_BOOL_VEC2:
      return 2;
    case GL_FLOAT_VEC3:
    case GL_INT_VEC3:
    case GL_UNSIGNED_INT_VEC3:
    case GL_BOOL_VEC3:
      return 3;
    case GL_FLOAT_VEC4:
    case GL_INT_VEC4:
    case GL_UNSIGNED_INT_VEC4:
    case GL_BOOL_VEC4:
      return 4;
    default:
      return 16;
  }
}

/// How many numbers a vertex shader hands on. Only a program of that stage alone will tell.
int outputComponentsOf(const std::string& vertex) {
  const char* source = vertex.c_str();
  const Handle alone(glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &source),
                     [](unsigned id) { glDeleteProgram(id); });
  GLint outputs = 0;
  glGetProgramInterfaceiv(alone.id(), GL_PROGRAM_OUTPUT, GL_ACTIVE_RESOURCES, &outputs);
  int components = 0;
  for (GLint index = 0; index < outputs; ++index) {
    constexpr std::array<GLenum, 3> kAsked = {GL_TYPE, GL_ARRAY_SIZE, GL_LOCATION};
    std::array<GLint, kAsked.size()> answers{};
    glGetProgramResourceiv(alone.id(), GL_PROGRAM_OUTPUT, index, kAsked.size(), kAsked.data(),
                           answers.size(), nullptr, answers.data());
    components += componentsOf(answers[0]) * answers[1];
  }
  constexpr int kOfPosition = 4;  // gl_Position is no varying
  return components - kOfPosition;
}

}  // namespace

bool& strictMode() {
  static bool strict = environment("SCREE_STRICT") == "1";
  return strict;
}

int64_t& strictMemoryBytes() {
  static int64_t bytes = std::numeric_limits<int64_t>::max();
  return bytes;
}

void poison(const Texture& texture) {
  if (!strictMode()) return;
  constexpr float kRubbish = 0.7F;
  constexpr int kRubbishStencil = 0xa7;
  const TextureSpec& spec = texture.spec();
  const float colour =
      holdsFloats(spec.format) ? std::numeric_limits<float>::quiet_NaN() : kRubbish;
  const Handle framebuffer = newFramebuffer();
  for (int level = 0; level < spec.levels; ++level) {
    for (int layer = 0; layer < spec.layers; ++layer)
      clearTargets(framebuffer, passOnto(texture, layer, level), colour, kRubbish, kRubbishStencil);
  }
}

void scrambleState() {
  if (!strictMode()) return;
  for (const GLenum state :
       {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_SCISSOR_TEST})
    glEnable(state);
  glClearColor(1, 0, 1, 1);
  glClearDepth(0.25);
  glClearStencil(0xff);
  glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
  glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
  glBlendColor(1, 0, 1, 0.5);
  glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  glDepthFunc(GL_NEVER);
  glDepthMask(GL_FALSE);
  glStencilFunc(GL_NEVER, 0x55, 0xf0);
  glStencilOp(GL_INVERT, GL_INVERT, GL_INVERT);
  glStencilMask(0xf0);
  glCullFace(GL_FRONT_AND_BACK);
  glFrontFace(GL_CW);
  glScissor(1, 1, 1, 1);
  glViewport(1, 1, 1, 1);
  for (const GLenum alignment : {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT})
    glPixelStorei(alignment, 8);
  for (const GLenum length : {GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH}) glPixelStorei(length, 1);
  glActiveTexture(GL_TEXTURE0 + kLeastTextureUnits - 1);
  glBindVertexArray(0);
  glUseProgram(0);
}

void checkLimits(const TextureSpec& spec) {
  if (!strictMode()) return;
  const int side = std::max(spec.size.x, spec.size.y);
  if (spec.stacking == Stacking::Array) requireWithin(spec.layers, kLeastLayers, "layers");
  if (spec.stacking == Stacking::Cube) requireWithin(side, kLeastCubeSide, "texels along a cube");
  if (spec.stacking == Stacking::Volume)
    requireWithin(std::max(side, spec.layers), kLeastVolumeSide, "texels along a volume");
}

void checkLimits(const ProgramText& text, const Program& program) {
  if (!strictMode()) return;
  int samplers = 0;
  int components = 0;
  for (const Program::Input& input : program.inputs()) {
    if (input.isSampler()) {
      ++samplers;
    } else {
      components += componentsOf(input.type);
    }
  }
  requireWithin(samplers, kLeastTextureUnits, "samplers");
  requireWithin(components, kLeastUniformComponents, "components of uniforms");
  if (!text.vertex.empty() && GLAD_GL_VERSION_4_3 != 0)
    requireWithin(outputComponentsOf(text.vertex), kLeastVaryingComponents, "varying components");
}

void checkPass(const Pass& pass) {
  if (!strictMode()) return;
  for (const Program::Input& input : pass.program->inputs()) {
    if (!input.isSampler()) {
      if (!input.hasInitialiser && !pass.uniforms.contains(input.name))
        throw StrictFailure("strict mode: the uniform {} is not set", input.name);
      continue;
    }
    const auto bound = pass.textures.find(input.name);
    if (bound == pass.textures.end())
      throw StrictFailure("strict mode: the sampler {} is not set", input.name);
    const Texture* texture = bound->second;
    if (texture == nullptr) continue;
    if (texture->id() == 0 || texture->target() != input.textureTarget)
      throw StrictFailure("strict mode: the sampler {} has no texture of its type", input.name);
    const bool drawnTo = std::ranges::count(pass.targets, texture) > 0 && pass.level == 0;
    if (drawnTo || texture == pass.depthStencil)
      throw StrictFailure("strict mode: the sampler {} reads what the pass draws to", input.name);
  }
}

void checkBindings(const Pass& pass) {
  if (!strictMode()) return;
  std::map<GLint, unsigned> typeInUnit;
  for (const Program::Input& input : pass.program->inputs()) {
    if (!input.isSampler()) continue;
    GLint unit = 0;
    glGetUniformiv(pass.program->id(), input.location, &unit);
    if (typeInUnit.emplace(unit, input.type).first->second != input.type)
      throw StrictFailure("strict mode: unit {} has two types of sampler", unit);
  }
  glActiveTexture(GL_TEXTURE0 + kLeastTextureUnits);  // no sampler has it
  for (const Texture* target : pass.targets) {
    glm::ivec2 range(0);
    glBindTexture(target->target(), target->id());
    glGetTexParameteriv(target->target(), GL_TEXTURE_BASE_LEVEL, &range.x);
    glGetTexParameteriv(target->target(), GL_TEXTURE_MAX_LEVEL, &range.y);
    if (pass.level < range.x || pass.level > range.y) {
      throw StrictFailure("strict mode: the target's level {} is outside its range of {} to {}",
                          pass.level, range.x, range.y);
    }
  }
}

void checkErrors(const char* doing) {
  if (!strictMode()) return;
  if (const GLenum error = glGetError(); error != GL_NO_ERROR)
    throw StrictFailure("strict mode: OpenGL error {:#x} while {}", error, doing);
}

}  // namespace scree
