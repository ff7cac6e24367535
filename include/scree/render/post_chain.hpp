#pragma once

#include <array>

#include "scree/render/frame.hpp"
#include "scree/render/gpu.hpp"

namespace scree {

/// Runs a scene's effects in order.
class PostChain {
public:
  explicit PostChain(Gpu& gpu) : gpu_(gpu) {}

  static std::vector<const Layer*> effectsOf(const Scene& scene);

  /// How many pixels beyond a region its effects read, all told.
  static int margin(const Scene& scene, Size image);

  /// `input` holds the frame's region and its margin. The result goes to `output`.
  Work run(const Scene& scene, Frame frame, Canvas input, Canvas output);

private:
  /// Builds the blur pyramid, and gives it to the effect's pass.
  Work blur(Canvas input, double reachInPixels, Pass& effect);

  Gpu& gpu_;
  std::array<Texture, 2> between_;
  Texture pyramid_;
};

}  // namespace scree
