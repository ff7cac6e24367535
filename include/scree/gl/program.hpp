#pragma once

#include <set>
#include <string>
#include <vector>

#include "scree/base/error.hpp"
#include "scree/base/rect.hpp"
#include "scree/base/uniforms.hpp"
#include "scree/gl/handle.hpp"

namespace scree {

struct ProgramText {
  std::string shader;  ///< a fragment shader, or a compute shader
  bool compute = false;
  std::string vertex = {};  ///< if empty, one triangle covers the target
  /// What that triangle's vertex shader also declares, and the statements that it also runs.
  std::string varyings = {};
  std::string copies = {};
  /// The uniforms that have an initialiser, and so need not be set. Only strict mode asks.
  std::set<std::string, std::less<>> initialised = {};
};

/// Its message is the driver's log.
class CompileFailure : public Error {
public:
  using Error::Error;
};

/// A linked program.
class Program {
public:
  /// A uniform that the shader really reads; each element of an array is one.
  struct Input {
    std::string name;
    int location = -1;
    unsigned type = 0;
    unsigned textureTarget = 0;  ///< what a sampler's texture is bound as, such as GL_TEXTURE_2D
    bool hasInitialiser = false;

    bool isSampler() const { return textureTarget != 0; }
  };

  /// Throws a CompileFailure.
  explicit Program(const ProgramText& text);

  /// Makes it current, and sets those of the uniforms that it reads.
  void use(const Uniforms& uniforms) const;

  const std::vector<Input>& inputs() const { return inputs_; }
  bool isCompute() const { return compute_; }
  unsigned id() const { return handle_.id(); }
  /// Of a compute shader.
  Size groupSize() const;

  /// How many pixels it draws in one slice of time. Gpu::paint learns it, from a cautious start.
  double pace = 4096;
  int timings = 0;  ///< how many draws the pace was learnt from

private:
  Handle handle_;
  bool compute_;
  std::vector<Input> inputs_;
};

}  // namespace scree
