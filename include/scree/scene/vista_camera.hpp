#pragma once

#include "scree/base/raster.hpp"
#include "scree/scene/camera.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// The eye rides on a soft maximum of the ground around it. These three are in clearances.
constexpr double kEyeRadius = 2;      ///< of the ground that lifts the eye
constexpr double kEyeSoftness = 0.4;  ///< ground this much lower than its neighbours counts little
constexpr double kLeastClearance = 0.6;

/// The world units that each 1 of `altitude` stands for.
double unitsPerAltitude(const Scene& scene);

/// How far the vista's eye is above the ground or the water, in world units.
double clearanceOf(const Scene& scene);

/// Where the land has faded into the air, in world units.
double furthestOf(const Scene& scene);

/// The light below which the film falls away to black. Only a vista that the engine lights has one.
double filmToeOf(const Scene& scene);

/// How fast the keys move it, in world units a second.
double walkingSpeedOf(const Scene& scene);

/// The vista's camera, in world units, with its eye at this height.
Camera vistaCamera(const Scene& scene, double eyeHeight);

/// The nodes that eyeHeight() needs around the camera. They depend on nothing but the scene.
struct EyeLattice {
  explicit EyeLattice(const Scene& scene);
  double spacing = 0;  ///< a power of two
  Rect nodes;
};

/// Where the eye rides over ground with these heights at those nodes: a smooth function of its
/// place, and always clear of the ground.
double eyeHeight(const Scene& scene, const Raster<float>& heights);

}  // namespace scree
