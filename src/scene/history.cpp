#include "scree/scene/history.hpp"

#include "scree/scene/timeline.hpp"

namespace scree {

bool History::record(const Scene& scene) {
  constexpr size_t kSteps = 200;
  if (scene.sameWork(steps_[at_])) {
    steps_[at_].time = scene.time;
    followKeys(steps_[at_]);
    return false;
  }
  steps_.resize(at_ + 1);
  steps_.push_back(scene);
  if (steps_.size() > kSteps + 1) steps_.pop_front();  // and the scene before the first
  at_ = steps_.size() - 1;
  return true;
}

void History::undo(Scene& scene) {
  record(scene);
  if (at_ > 0) --at_;
  restore(scene);
}

void History::redo(Scene& scene) {
  record(scene);
  if (canRedo()) ++at_;
  restore(scene);
}

void History::rename(Scene& scene, const std::string& name, const Path& file) {
  record(scene);
  const auto isSameDocument = [&](size_t step) {
    return steps_[step].name == scene.name && steps_[step].file == scene.file;
  };
  size_t step = at_;
  while (step > 0 && isSameDocument(step - 1)) --step;
  for (; step < steps_.size() && isSameDocument(step); ++step) {
    steps_[step].name = name;
    steps_[step].file = file;
  }
  scene.name = name;
  scene.file = file;
}

void History::restore(Scene& scene) const {
  Scene step = steps_[at_];
  // Time runs on through an undo, unless the motion itself is what changes.
  if (step.phase == scene.phase && step.name == scene.name &&
      (step.number("drift") == scene.number("drift") || step.shared.tracks.contains("drift"))) {
    step.time = scene.time;
    followKeys(step);
  }
  step.paused = scene.paused;
  if (step.isForeign() && scene.isForeign()) step.foreign().pointer = scene.foreign().pointer;
  scene = std::move(step);
}

}  // namespace scree
