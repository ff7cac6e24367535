#include "scree/render/map_view.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr double kMostOwed = 0.5;  // of the rows; past it, shading each pixel is as quick

/// How many nodes of the cache go to a pixel's side.
int nodesPerPixel(const Frame& frame) {
  return frame.samples > 1 ? 2 : 1;
}

Footprint mapFootprint(const Scene& scene, const Frame& frame) {
  const double scale = scene.number("scale");
  const glm::dvec2 middle = motionOf(scene).middle;
  const auto worldAt = [&](glm::ivec2 pixel) {
    return middle + (glm::dvec2(pixel) - glm::dvec2(frame.image) / 2.0) * (scale / frame.image.y);
  };
  return {worldAt(frame.region.low), worldAt(frame.region.high),
          scale / (frame.cacheShare * frame.bakedRows * nodesPerPixel(frame))};
}

/// How far to either side, in texels, the map's two reads go when they fall `offset` past a
/// texel. Their blur then has the same variance as one read halfway between two texels. Near
/// halfway they close up again, or they would land on texels and blur along one diagonal only.
glm::dvec2 evenBlurSpread(glm::dvec2 offset) {
  const glm::dvec2 toNearest = glm::abs(offset - glm::round(offset));
  return glm::min(0.27 + 0.92 * toNearest * toNearest, 0.72 - toNearest);
}

/// Draws a pass once for each sample, and leaves their mean. That adds `share` to `progress`.
Work drawSamples(Gpu& gpu, Pass pass, Frame frame, Canvas canvas, double& progress, double share) {
  pass.targets = {canvas.texture};
  pass.uniforms["e_rows"] = Value(frame.image.y);
  const glm::dvec2 fromMiddle = glm::dvec2(canvas.corner) - glm::dvec2(frame.image) / 2.0;
  for (int sample = 0; sample < frame.samples; ++sample) {
    pass.uniforms["e_fromMiddle"] = Value(fromMiddle + samplePoint(sample, frame.samples), 0, 0);
    pass.opacity = 1.0 / (sample + 1);
    progress += share / (frame.samples + 1);
    co_yield gpu.paint(pass, frame.region.moved(-canvas.corner));
  }
}

}  // namespace

void MapView::compile(const Scene& scene) {
  compileLand(gpu_, scene);
  gpu_.program(viewRecipe(scene, {{"map/shade.frag"}}));
}

bool MapView::isBaked(const Scene& scene, const Frame& frame) {
  const Footprint ground = mapFootprint(scene, frame);
  return field_.nearlyCovers(Land(gpu_, scene), ground.spacing, ground.nodes());
}

Work MapView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const Land land(gpu_, scene);
  const Motion motion = motionOf(scene);
  const int side = std::min(cacheSide_, maxTextureSide() - 16) / nodesPerPixel(frame);
  const std::vector<Rect> parts = tilesOf(frame.region, Size(side));
  const double owed =
      LitMap::shareOwed(std::exchange(motion_, motion), motion, mapFootprint(scene, frame).spacing);
  const bool slides = frame.budget().reusesFrames && parts.size() == 1 && owed < kMostOwed;
  if (!slides) lit_.forget();
  for (const Rect& part : parts) {
    frame.region = part;
    const Footprint ground = mapFootprint(scene, frame);
    Pass pass =
        lookPass(gpu_, scene, viewRecipe(scene, {{slides ? "map/light.frag" : "map/shade.frag"}}));
    co_yield field_.cover(land, ground.spacing, ground.nodes());
    field_.bind(pass, motion.middle);
    if (scene.number("shadows") > 0) {
      if (lit_.startsRound()) co_yield castShadows(scene, frame, land, ground);
      shadows_.bind(pass, motion.middle);
    }
    if (slides) {
      co_yield lit_.update(field_, pass, ground.nodes(), owed);
      pass = {gpu_.program(plainRecipe("map/slide.frag")), {}, {{"t_colours", &lit_.colours()}}};
    }
    const glm::dvec2 spread =
        evenBlurSpread(motion.middle / ground.spacing - glm::dvec2(frame.image) / 2.0);
    // The shape lies half a texel off the nodes.
    const Value first = field_.mappingFrom(motion.middle - (0.5 + spread) * ground.spacing);
    const glm::dvec2 uv(first.z, first.w);
    pass.uniforms["e_reads"] = Value(uv, uv + 2.0 * spread * ground.spacing * glm::dvec2(first));
    pass.uniforms["e_uvPerPixel"] = first * (scene.number("scale") / frame.image.y);
    co_yield drawSamples(gpu_, pass, frame, canvas, progress,
                         1 / static_cast<double>(parts.size()));
  }
}

Work MapView::castShadows(const Scene& scene, const Frame& frame, const Land& land,
                          Footprint ground) {
  const double scale = scene.number("scale");
  const auto spacingFor = [&](int rows) {
    return scale / std::clamp(rows / 3, std::min(rows, 120), 720);
  };
  ShadowMap::Request request{ground.low, ground.high, spacingFor(frame.image.y),
                             scale * limits::kReach, motionOf(scene).toSun};
  const double margin = ShadowMap::margin(request);
  const Footprint wider{ground.low - margin, ground.high + margin, spacingFor(frame.bakedRows)};
  co_yield coarse_.cover(land, wider.spacing, wider.nodes());
  co_yield shadows_.update(coarse_, request);
}

}  // namespace scree
