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
  std::optional<double> moonBearing = {};  ///< none leaves the moon where it is

  bool operator==(const Viewpoint&) const = default;
};

/// Shows the vista from there, by the scene's ordinary controls. Plain drift starts afresh.
void standAt(Scene& scene, const Viewpoint& viewpoint);

/// Sets out on a tour from where the camera is, in the place of any keys of its place and bearing.
void startTour(Scene& scene, Tour tour);

/// Whether keys say where the camera stands or which way it faces.
bool cameraIsKeyed(const Scene& scene);

}  // namespace scree
