#include "scree/scene/orbit_camera.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/scene/motion.hpp"

namespace scree {

double Block::heightAt(glm::dvec2 position) const {
  return heights.bilinear((position + 0.5) * glm::dvec2(heights.size) - 0.5);
}

OrbitCamera::OrbitCamera(const Scene& scene, const Block& block)
    : Camera(facing(motionOf(scene).bearing, -scene.number("pitch"), kOrbitField)) {
  const double pitch = glm::radians(scene.number("pitch"));
  // At zoom 1 the whole block fits, however tall it is and from whichever side it is seen.
  const double span = 1.3 * std::sin(pitch) + (0.2 + block.high - block.low) * std::cos(pitch);
  const double distance = std::max(span, 1.0) / kOrbitField / scene.number("zoom");
  const glm::dvec3 target(scene.point("aim"), block.mean);
  // Perspective enlarges the near corner, so the block is centred by looking a little lower.
  eye = target - forward * distance -
        up * (0.11 * std::cos(pitch) / kOrbitField / std::pow(scene.number("zoom"), 2));
  if (std::max(std::abs(eye.x), std::abs(eye.y)) < 0.52) eye.z = std::max(eye.z, block.high + 0.01);
}

std::optional<glm::dvec2> OrbitCamera::pick(const Block& block, glm::dvec2 point) const {
  constexpr double kStep = 1.0 / 1024;
  const glm::dvec3 ray = glm::normalize(rayThrough(point));
  const double start = std::max(0.0, glm::length(eye - glm::dvec3(0, 0, block.mean)) - 2);
  for (int step = 0; step < 4096; ++step) {
    const glm::dvec3 at = eye + ray * (start + step * kStep);
    if (std::max(std::abs(at.x), std::abs(at.y)) > 0.5 || at.z > block.heightAt(at)) continue;
    if (at.z < block.base()) break;
    return glm::dvec2(at);
  }
  return std::nullopt;
}

}  // namespace scree
