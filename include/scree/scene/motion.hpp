#pragma once

#include <glm/vec3.hpp>

#include "scree/scene/scene.hpp"

namespace scree {

/// Drift carries the view around a circle of this radius in world units, so it never runs out of
/// precision. Speeds are per second at drift 1. Copied source gets all of these.
constexpr double kDriftRadius = 20;
constexpr double kDriftSpeed = 0.014;          // world units
constexpr double kSunSpeed = 0.045;            // radians
constexpr glm::dvec2 kDriftHeading(0.8, 0.6);  // as the circle leaves `center`
constexpr double kHighestSun = 1.4;            // radians, at `sun` 1

/// In the vista, the eye's height and speed are multiplied by `scale` over this.
constexpr double kUsualScale = 3;
constexpr double kFlightSpeed = 0.04;  // world units

constexpr double kWeatherTile = 32;  // world units after which the clouds repeat
constexpr double kWindSpeed = 0.06;  // world units

/// The key light casts the shadows, and is what a look knows as the sun. It is never lower than the
/// first of these, and below the second value of `sun` it is the moon.
constexpr double kLowestKey = 0.02;
constexpr double kMoonIsKey = -0.08;

/// Waves and plants move at their real pace at drift 0.3, and start again after so many seconds.
constexpr double kClockSpeed = 1 / 0.3;
constexpr double kClockPeriod = 512;

/// A step of 1 along a bearing in degrees, east and north.
glm::dvec2 toward(double bearing);

/// Of the view along its circle, and of the sun around the sky. The vista's sun stands still.
double driftSpeedOf(const Scene& scene);
double sunSpeedOf(const Scene& scene);

/// The place in the weather's tile that lies over the origin before any wind.
glm::dvec2 weatherStartOf(const Scene& scene);

/// Where drift has brought the scene at its time.
struct Motion {
  glm::dvec2 middle{0};  ///< of the view, in world units
  glm::dvec3 toSun{0};   ///< the key light
  glm::dvec3 trueSun{0};
  glm::dvec2 clock{0};  ///< the share of its period that has passed, and that period in seconds
  double bearing = 0;   ///< that the camera faces, in degrees
  double sunBearing = 0;
  glm::dvec2 wind{0};  ///< how far the air has moved, in seconds of wind at drift 1

  bool operator==(const Motion&) const = default;
};

Motion motionOf(const Scene& scene);

/// phase + drift * time.
double travelOf(const Scene& scene);

}  // namespace scree
