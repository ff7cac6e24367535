#pragma once

#include "scree/scene/scene.hpp"

namespace scree {

/// The viewfinder ranks at most so many views of a place.
constexpr int kMostViews = 24;

/// Where the vista's camera stands and faces, and where the sun is. Bearings are in degrees.
struct Viewpoint {
  glm::dvec2 place{0};
  double bearing = 0;
  double sunBearing = 0;

  bool operator==(const Viewpoint&) const = default;
};

/// Shows the vista from there, by the scene's ordinary controls. Drift starts afresh.
void standAt(Scene& scene, const Viewpoint& viewpoint);

}  // namespace scree
