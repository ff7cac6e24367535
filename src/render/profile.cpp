#include "scree/render/profile.hpp"

#include "scree/render/map_sampler.hpp"

namespace scree {
namespace {

/// A bake fills a rectangle, so this takes the diagonal of the one around the line.
Work measureLine(Gpu& gpu, Scene scene, Section section, std::vector<float>& heights) {
  constexpr int kSamples = 320;
  constexpr double kLeastStep = 1e-7;
  const glm::dvec2 along = section.to - section.from;
  const Lattice lattice{glm::min(section.from, section.to),
                        glm::max(glm::abs(along) / (kSamples - 1.0), kLeastStep)};
  Samples samples{{Map::Height, {}}};
  MapSampler sampler(gpu, scene, kSamples);
  co_yield sampler.read(lattice, Rect::ofSize(Size(kSamples)), samples);
  for (int i = 0; i < kSamples; ++i) {
    const Size node(along.x < 0 ? kSamples - 1 - i : i, along.y < 0 ? kSamples - 1 - i : i);
    heights.push_back(samples[Map::Height][node.y * kSamples + node.x]);
  }
}

}  // namespace

Work measureProfile(Gpu& gpu, Scene scene, Section section, Profile& profile) {
  const std::vector<Step> steps = stepsOf(scene);
  profile = {};
  co_yield measureLine(gpu, atStep(scene, steps.at(section.step)), section, profile.heights);
  if (section.step > 0)
    co_yield measureLine(gpu, atStep(scene, steps.at(section.step - 1)), section, profile.before);
}

}  // namespace scree
