#include "scree/gl/program.hpp"

#include <algorithm>
#include <array>

#include <glad/gl.h>
#include <glm/vec3.hpp>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "validation.hpp"

namespace scree {
namespace {

std::string coveringTriangle(const std::string& declarations, const std::string& statements) {
  return fmt::format(
      "#version 330 core\n{}void main() {{\n{}"
      "gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);\n}}\n",
      declarations, statements);
}

/// Throws unless a shader or a program reports success.
void checkStatus(GLuint id, bool linked) {
  GLint succeeded = 0;
  (linked ? glGetProgramiv : glGetShaderiv)(id, linked ? GL_LINK_STATUS : GL_COMPILE_STATUS,
                                            &succeeded);
  if (succeeded != 0) return;
  std::string log(16384, '\0');
  GLsizei length = 0;
  (linked ? glGetProgramInfoLog : glGetShaderInfoLog)(id, static_cast<GLsizei>(log.size()), &length,
                                                      log.data());
  log.resize(length);
  throw CompileFailure("{}", log);
}

struct SamplerTypes {
  GLenum target;
  std::array<GLenum, 4> types;  // of floats, integers, unsigned integers and shadows
};

constexpr std::array<SamplerTypes, 10> kSamplerTypes = {{
    {GL_TEXTURE_2D,
     {GL_SAMPLER_2D, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D, GL_SAMPLER_2D_SHADOW}},
    {GL_TEXTURE_2D_ARRAY,
     {GL_SAMPLER_2D_ARRAY, GL_INT_SAMPLER_2D_ARRAY, GL_UNSIGNED_INT_SAMPLER_2D_ARRAY,
      GL_SAMPLER_2D_ARRAY_SHADOW}},
    {GL_TEXTURE_3D, {GL_SAMPLER_3D, GL_INT_SAMPLER_3D, GL_UNSIGNED_INT_SAMPLER_3D}},
    {GL_TEXTURE_CUBE_MAP,
     {GL_SAMPLER_CUBE, GL_INT_SAMPLER_CUBE, GL_UNSIGNED_INT_SAMPLER_CUBE, GL_SAMPLER_CUBE_SHADOW}},
    {GL_TEXTURE_1D,
     {GL_SAMPLER_1D, GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_1D, GL_SAMPLER_1D_SHADOW}},
    {GL_TEXTURE_1D_ARRAY,
     {GL_SAMPLER_1D_ARRAY, GL_INT_SAMPLER_1D_ARRAY, GL_UNSIGNED_INT_SAMPLER_1D_ARRAY,
      GL_SAMPLER_1D_ARRAY_SHADOW}},
    {GL_TEXTURE_RECTANGLE,
     {GL_SAMPLER_2D_RECT, GL_INT_SAMPLER_2D_RECT, GL_UNSIGNED_INT_SAMPLER_2D_RECT,
      GL_SAMPLER_2D_RECT_SHADOW}},
    {GL_TEXTURE_BUFFER, {GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER, GL_UNSIGNED_INT_SAMPLER_BUFFER}},
    {GL_TEXTURE_2D_MULTISAMPLE,
     {GL_SAMPLER_2D_MULTISAMPLE, GL_INT_SAMPLER_2D_MULTISAMPLE,
      GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE}},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
     {GL_SAMPLER_2D_MULTISAMPLE_ARRAY, GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY,
      GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY}},
}};

unsigned textureTargetOf(GLenum type) {
  for (const auto& [target, types] : kSamplerTypes) {
    if (std::ranges::count(types, type) > 0) return target;
  }
  return 0;
}

std::vector<Program::Input> activeInputs(GLuint program, const ProgramText& text) {
  std::vector<Program::Input> inputs;
  GLint count = 0;
  glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 1100> letters{};
    GLint elements = 0;
    GLenum type = 0;
    glGetActiveUniform(program, index, letters.size(), nullptr, &elements, &type, letters.data());
    if (type == GL_IMAGE_2D) continue;  // a compute shader's target, which states its own unit
    const std::string first = letters.data();
    const bool initialised = text.initialised.contains(first.substr(0, first.find_first_of("[.")));
    for (GLint element = 0; element < elements; ++element) {
      const std::string name = replaceAll(first, "[0]", fmt::format("[{}]", element));
      inputs.push_back({name, glGetUniformLocation(program, name.c_str()), type,
                        textureTargetOf(type), initialised});
    }
  }
  return inputs;
}

void setUniform(const Program::Input& input, const Value& value) {
  const glm::vec4 floats(value);
  const auto ints = [&] { return glm::ivec4(value); };
  switch (input.type) {
    case GL_FLOAT:
      return glUniform1fv(input.location, 1, &floats.x);
    case GL_FLOAT_VEC2:
      return glUniform2fv(input.location, 1, &floats.x);
    case GL_FLOAT_VEC3:
      return glUniform3fv(input.location, 1, &floats.x);
    case GL_FLOAT_VEC4:
      return glUniform4fv(input.location, 1, &floats.x);
    case GL_UNSIGNED_INT:
      return glUniform1ui(input.location, ints().x);
    case GL_INT:
    case GL_BOOL:
      return glUniform1i(input.location, ints().x);
    case GL_INT_VEC2:
    case GL_BOOL_VEC2:
      return glUniform2i(input.location, ints().x, ints().y);
    case GL_INT_VEC3:
    case GL_BOOL_VEC3:
      return glUniform3i(input.location, ints().x, ints().y, ints().z);
    case GL_INT_VEC4:
    case GL_BOOL_VEC4:
      return glUniform4i(input.location, ints().x, ints().y, ints().z, ints().w);
    default:
      return;
  }
}

}  // namespace

Program::Program(const ProgramText& text)
    : handle_(glCreateProgram(), [](unsigned id) { glDeleteProgram(id); }), compute_(text.compute) {
  const auto attach = [&](GLenum stage, const char* source) {
    const Handle shader(glCreateShader(stage), [](unsigned id) { glDeleteShader(id); });

    glShaderSource(shader.id(), 1, &source, nullptr);
    glCompileShader(shader.id());
    checkStatus(shader.id(), false);
    glAttachShader(handle_.id(), shader.id());
  };

  const std::string vertex =
      text.vertex.empty() ? coveringTriangle(text.varyings, text.copies) : text.vertex;
  if (!compute_) attach(GL_VERTEX_SHADER, vertex.c_str());
  attach(compute_ ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, text.shader.c_str());
  glLinkProgram(handle_.id());
  checkStatus(handle_.id(), true);
  inputs_ = activeInputs(handle_.id(), text);
  checkLimits(text, *this);
}

Size Program::groupSize() const {
  glm::ivec3 size(1);
  glGetProgramiv(handle_.id(), GL_COMPUTE_WORK_GROUP_SIZE, &size.x);
  return size;
}

void Program::use(const Uniforms& uniforms) const {
  glUseProgram(handle_.id());
  for (const Input& input : inputs_) {
    const auto found = uniforms.find(input.name);
    if (found != uniforms.end()) setUniform(input, found->second);
  }
}

}  // namespace scree
