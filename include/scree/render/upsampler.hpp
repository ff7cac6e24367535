#pragma once

#include <array>
#include <optional>

#include "scree/render/render_target.hpp"

namespace scree {

/// Rebuilds a whole picture from a run of smaller frames, each of which samples other points of it.
/// This is temporal upsampling, as in Brian Karis's "High-Quality Temporal Supersampling" (2014)
/// and in Yang, Liu and Salvi's "A Survey of Temporal Antialiasing Techniques" (2020).
class Upsampler {
public:
  /// Where a frame's positions are measured from, and the height of any sea that its mesh lacks.
  struct Place {
    glm::dvec2 anchor{0};
    double sea = 0;
  };

  /// Where in its pixels the next frame should be sampled.
  glm::dvec2 jitter() const;

  /// Adds a frame, and draws the picture over the whole canvas.
  Work add(Gpu& gpu, const RenderTarget& frame, Place place, double toe, Canvas canvas);
  /// The next picture will owe nothing to earlier frames.
  void forget() { last_.reset(); }

private:
  Work measure(Gpu& gpu, const RenderTarget& frame, Place place, Size image);

  std::optional<Camera> last_;  // of the picture in history_; its eye is from the world's origin
  int count_ = 0;
  // These five have the frame's size. perspective/surroundings.frag says what the last three hold.
  Texture colours_;
  Texture wet_;  // 1 on water
  Texture lows_;
  Texture highs_;
  Texture motion_;
  Texture history_;  // the last picture, with the weight of its samples in alpha
  Texture spare_;
};

}  // namespace scree
