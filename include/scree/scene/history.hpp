#pragma once

#include <deque>

#include "scree/scene/scene.hpp"

namespace scree {

/// Undo and redo: a stack of Scenes.
class History {
public:
  explicit History(const Scene& first) : steps_{first} {}

  /// Call when a gesture is over. Adds a step, and returns true, if the scene was edited.
  bool record(const Scene& scene);

  bool canUndo(const Scene& scene) const { return at_ > 0 || !scene.sameWork(steps_[at_]); }
  bool canRedo() const { return at_ + 1 < steps_.size(); }

  void undo(Scene& scene);
  void redo(Scene& scene);

  /// Gives the scene a name and a file. That is no edit, so the steps before and after it that had
  /// its old ones get them too.
  void rename(Scene& scene, const std::string& name, const Path& file);

private:
  void restore(Scene& scene) const;

  std::deque<Scene> steps_;
  size_t at_ = 0;
};

}  // namespace scree
