#pragma once

#include <array>

#include "scree/render/frame.hpp"
#include "scree/render/gpu.hpp"

namespace scree {

/// The buffers of another tool's shader, as some frame left them.
struct Buffers {
  Foreign drawnWith;
  Palette palette{};
  std::vector<TextureSpec> specs;
  std::vector<std::array<Texture, 2>> textures;  ///< for even and for odd frames
  std::optional<double> time;                    ///< of the last whole frame
  bool repeatable = false;                       ///< the frame before that one is still there
};

/// Runs a shader's buffers. Frame N is what frames 0 to N leave, at fixed steps of time.
class PassRunner {
public:
  /// A `live` one is the window's. It goes on from what its buffers hold, even if the controls or
  /// the mouse have changed since.
  explicit PassRunner(Gpu& gpu, bool live = false) : gpu_(gpu), live_(live) {}

  /// Throws if a pass is broken, or needs what Scree lacks.
  void compile(const Scene& scene);

  /// Brings the buffers to a time, and raises `progress` toward 1.
  Work advance(const Scene& scene, Frame frame, double time, double& progress);

  /// One pass of the frame at that time, reading the buffers. The last pass has no target.
  Pass passAt(const Scene& scene, size_t index, Size image, double time);

private:
  /// Gets the buffers ready to run up to `time`. Returns the first frame that they still lack.
  int64_t resume(const Scene& posed, const Frame& frame, double time);
  void start(const Scene& scene, std::vector<TextureSpec> specs);
  void takeOver(const Buffers& other);
  const Texture* textureFor(const Scene& scene, const Channel& channel, size_t reader,
                            int64_t frame);

  Gpu& gpu_;
  bool live_;
  std::shared_ptr<Buffers> buffers_ = std::make_shared<Buffers>();
  std::set<std::shared_ptr<Texture>> inputs_;
  std::array<Texture, 2> keyboards_;
};

}  // namespace scree
