#include "scree/render/plant_shadows.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace scree {

void PlantShadows::aim(const Camera& camera, double clearance, double reach, glm::dvec3 toSun,
                       int count, int side) {
  constexpr double kAhead = 0.7;       // of the eye that a map's middle lies, in half widths
  constexpr double kSmallest = 0.025;  // half a width, in world units
  cascades_.clear();
  if (count == 0 || reach <= clearance) return;
  maps_.ensure({Size(side), Format::R32f, 1, false, Stacking::Array, count});
  depths_.ensure({Size(side), Format::DepthStencil});
  sunward_ = glm::normalize(glm::dvec2(toSun));
  const glm::dvec3 across(sunward_.y, -sunward_.x, 0);
  const glm::dvec3 upward = glm::cross(across, toSun);
  const double largest = reach / (1 + kAhead);
  const double smallest = std::min(std::max(kSmallest, 2.5 * clearance), largest / 2);
  for (int index = 0; index < count; ++index) {
    const double half = smallest * std::pow(largest / smallest, index / std::max(count - 1.0, 1.0));
    glm::dvec3 middle = camera.eye + camera.forward * (kAhead * half);
    middle.z = std::max(middle.z, camera.eye.z - std::max(clearance, half / 4));
    // On whole texels, or the shadows' edges would crawl in flight.
    for (const glm::dvec3& axis : {across, upward})
      middle -= axis * std::remainder(glm::dot(middle, axis), 2 * half / side);
    cascades_.emplace_back(middle, half);
  }
}

bool PlantShadows::mayShade(int index, glm::dvec3 low, glm::dvec3 high) const {
  constexpr double kLongestShadow = 0.25;  // world units
  const Cascade& cascade = cascades_.at(index);
  const glm::dvec2 offset = glm::dvec2(low + high) / 2.0 - glm::dvec2(cascade);
  const double along = std::clamp(glm::dot(offset, sunward_), 0.0, kLongestShadow);
  return glm::length(offset - along * sunward_) <
         cascade.w + glm::length(glm::dvec2(high - low)) / 2;
}

void PlantShadows::bindTarget(Pass& pass, int index) const {
  pass.targets = {&maps_};
  pass.layer = index;
  pass.depthStencil = &depths_;
  pass.depthTest = DepthTest::Nearest;
  pass.uniforms["e_cascade"] = cascades_.at(index);
}

void PlantShadows::bind(Pass& pass) const {
  pass.textures["t_plantShadows"] = cascades_.empty() ? nullptr : &maps_;
  pass.uniforms["e_cascadeCount"] = Value(static_cast<double>(cascades_.size()));
  // The shader takes the last for the largest, and passes over any of no width.
  for (size_t i = 0; i < kCascades; ++i) {
    const bool last = i + 1 == kCascades && !cascades_.empty();
    pass.uniforms[fmt::format("e_cascades[{}]", i)] = last                       ? cascades_.back()
                                                      : i + 1 < cascades_.size() ? cascades_[i]
                                                                                 : Cascade(0);
  }
}

}  // namespace scree
