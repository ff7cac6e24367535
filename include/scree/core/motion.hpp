#pragma once

#include <glm/vec3.hpp>

#include "scree/core/scene.hpp"

namespace scree {

/// Drift carries the view around a circle of this radius in world units, so it never runs out of
/// precision. The other two are per second at drift 1. Copied source gets the same three.
constexpr double kDriftRadius = 20;
constexpr double kDriftSpeed = 0.014;  // world units
constexpr double kSunSpeed = 0.045;    // radians

/// Where drift has brought the scene at its time.
struct Motion {
  glm::dvec2 middle{0};  ///< of the view, in world units
  glm::dvec3 toSun{0};
};

Motion motionOf(const Scene& scene);

/// phase + drift * time.
double travelOf(const Scene& scene);

/// Seconds after which the animated effects repeat.
double effectPeriod(const Scene& scene);

/// Whether the picture changes with time.
bool isAnimated(const Scene& scene);

/// Whether one of its effects does.
bool hasAnimatedEffect(const Scene& scene);

/// Whether a shader reads a host input made from `value`, such as "@time" or "@hover".
bool readsHostValue(const Shader& shader, std::string_view value);

/// The world position under a point of the map, given in image heights from the middle.
glm::dvec2 mapToWorld(const Scene& scene, glm::dvec2 point);

/// Multiplies the map's scale, keeping the ground under `point` where it is.
void zoomMap(Scene& scene, glm::dvec2 point, double factor);

}  // namespace scree
