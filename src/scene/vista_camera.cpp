#include "scree/scene/vista_camera.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/scene/motion.hpp"

namespace scree {

double unitsPerAltitude(const Scene& scene) {
  constexpr double kUnitsPerMetre = 0.001;  // whatever `metres` is, which changes no picture
  // An imported land has real metres, and its `scale` is whatever fits it into the map.
  if (scene.isTerrain() && scene.terrain().heightmap) return 1 / scene.terrain().heightmap->unit;
  return kUnitsPerMetre * scene.number("scale") / kUsualScale;
}

double clearanceOf(const Scene& scene) {
  constexpr double kLowest = 0.0015;
  constexpr double kHighest = 30;
  return std::clamp(scene.number("altitude") * unitsPerAltitude(scene), kLowest, kHighest);
}

double furthestOf(const Scene& scene) {
  return std::max(64.0, 24 * clearanceOf(scene));
}

double filmToeOf(const Scene& scene) {
  constexpr double kToe = 0.016;
  return scene.shows(View::Vista) && scene.terrain().look.shader->givesMaterial() ? kToe : 0;
}

double walkingSpeedOf(const Scene& scene) {
  constexpr double kOnTheGround = 0.02;
  constexpr double kClearancesASecond = 2;
  return kOnTheGround * scene.number("scale") / kUsualScale +
         kClearancesASecond * clearanceOf(scene);
}

Camera vistaCamera(const Scene& scene, double eyeHeight) {
  const Motion motion = motionOf(scene);
  Camera camera = Camera::facing(motion.bearing, scene.number("tilt"),
                                 2 * std::tan(glm::radians(scene.number("fov") / 2)));
  camera.eye = {motion.middle, eyeHeight};
  return camera;
}

EyeLattice::EyeLattice(const Scene& scene) {
  constexpr double kNodesAcrossRadius = 16;  // at most
  const double radius = kEyeRadius * clearanceOf(scene);
  spacing = std::exp2(std::ceil(std::log2(radius / kNodesAcrossRadius)));
  const glm::dvec2 middle = motionOf(scene).middle;
  nodes = Rect::around((middle - radius) / spacing, (middle + radius) / spacing);
}

double eyeHeight(const Scene& scene, const Raster<float>& heights) {
  const EyeLattice lattice(scene);
  const double clearance = clearanceOf(scene);
  const glm::dvec2 middle =
      motionOf(scene).middle / lattice.spacing - glm::dvec2(lattice.nodes.low);
  const double below = heights.bilinear(middle);
  // A soft maximum, under a window that closes before a node leaves it.
  constexpr double kLargestExponent = 600;
  double sum = 0;
  double total = 0;
  for (int y = 0; y < heights.size.y; ++y) {
    for (int x = 0; x < heights.size.x; ++x) {
      const double away =
          glm::distance(glm::dvec2(x, y), middle) * lattice.spacing / (kEyeRadius * clearance);
      const double weight = std::pow(std::max(1 - away * away, 0.0), 3);
      sum += weight * std::exp(std::min((heights[{x, y}] - below) / (kEyeSoftness * clearance),
                                        kLargestExponent));
      total += weight;
    }
  }
  return below + clearance * std::max(1 + kEyeSoftness * std::log(sum / total), kLeastClearance);
}

}  // namespace scree
