#include "scree/viewer/playhead.hpp"

#include <utility>

#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/timeline.hpp"

namespace scree {

Playhead::Run Playhead::runOf(const Scene& scene, Size pixels) {
  if (!keepsState(scene)) return {};
  return {scene.foreign().layer.shader.hash(), scene.foreign().channels, pixels};
}

void Playhead::keep(const Scene& scene, Size pixels) {
  run_ = runOf(scene, pixels);
  time_ = scene.time;
}

void Playhead::advance(Scene& scene, Size pixels, double seconds) {
  constexpr double kStep = 1.0 / kFramesASecond;
  const Run run = runOf(scene, pixels);
  // To catch up with any other time would take every frame before it.
  if (std::exchange(run_, run) != run || scene.time == 0) time_ = 0;
  if (run.shader == 0) {
    scene.time += seconds;
    return followKeys(scene);
  }
  owed_ = std::min(owed_ + seconds, 2 * kStep);
  if (seconds > 0 && owed_ >= kStep && shown_ == time_) {
    time_ += kStep;
    owed_ -= kStep;
  }
  scene.time = time_;
  followKeys(scene);
}

}  // namespace scree
