#pragma once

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
  std::string vertex = {};  ///< if empty, one triangle covers the target at the far plane
  /// A second vertex shader with the real `main`, which calls the first's as placeVertex().
  std::string vertexMain = {};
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

    bool isTexture() const;
  };

  /// Throws a CompileFailure.
  explicit Program(const ProgramText& text);

  /// Makes it current, and sets those of the uniforms that it reads.
  void use(const Uniforms& uniforms) const;

  const std::vector<Input>& inputs() const { return inputs_; }
  bool isCompute() const { return compute_; }
  bool hasOwnVertices() const { return ownVertices_; }
  /// Of a compute shader.
  Size groupSize() const;

  /// How many pixels it draws in a moment. Learnt by Gpu::paint, from a cautious start.
  double pace = 4096;
  int timings = 0;  ///< that it was learnt from

private:
  Handle handle_;
  bool compute_;
  bool ownVertices_;
  std::vector<Input> inputs_;
};

}  // namespace scree
