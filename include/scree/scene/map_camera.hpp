#pragma once

#include "scree/scene/scene.hpp"

namespace scree {

/// The world position under a point of the map, given in image heights from the middle.
glm::dvec2 mapToWorld(const Scene& scene, glm::dvec2 point);

/// Multiplies the map's scale, keeping the ground under `point` where it is.
void zoomMap(Scene& scene, glm::dvec2 point, double factor);

}  // namespace scree
