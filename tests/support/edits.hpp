#pragma once

#include <functional>
#include <random>

#include "scree/scene/controls.hpp"

namespace scree::test {

/// Calls `visit` with each variant of the scene in which one control is at an end of its range.
/// Only the controls whose names start with `prefix` are moved.
void forEachExtreme(const Scene& scene, const std::string& prefix,
                    const std::function<void(const std::string& name, const Scene&)>& visit);

/// A source of valid edits, the same on every run.
class RandomEdits {
public:
  explicit RandomEdits(unsigned seed) : random_(seed) {}

  int below(size_t count) { return static_cast<int>(random_() % count); }
  double between(double low, double high);

  void moveControl(Scene& scene);
  /// Replaces the land or the look, or adds, removes or switches a filter or an effect.
  void changeLayer(Scene& scene);
  void paint(Scene& scene);
  /// A preset with some of each kind of edit.
  Scene scene();

private:
  std::mt19937 random_;
};

}  // namespace scree::test
