#pragma once

#include "scree/scene/scene.hpp"

/// A terrain as it is built up, layer by layer and octave by octave.
namespace scree {

struct Step {
  std::string title;
  std::string description;
  size_t filters = 0;  ///< how many of the stack have run
  int octaves = 0;     ///< of the last layer so far; 0 if it has no such control

  bool operator==(const Step&) const = default;
};

/// The last gives the scene's own land.
std::vector<Step> stepsOf(const Scene& scene);
Scene atStep(Scene scene, const Step& step);

/// A line across the ground at one of the steps, in world units.
struct Section {
  size_t step = 0;
  glm::dvec2 from{0};
  glm::dvec2 to{0};

  bool operator==(const Section&) const = default;
};

/// Even samples of the height along it.
struct Profile {
  std::vector<float> heights;
  std::vector<float> before;  ///< at the step before; empty at the first
};

}  // namespace scree
