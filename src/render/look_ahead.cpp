#include "scree/render/look_ahead.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "scree/render/map_sampler.hpp"
#include "scree/render/view_renderer.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

/// The ball, and the nodes of a lattice of the world that lie under it. Lengths are world units.
struct Ball {
  explicit Ball(const Scene& scene)
      : middle(motionOf(scene).middle),
        radius(std::clamp(kInClearances * clearanceOf(scene), kRadii.x, kRadii.y)),
        reach(kReach * radius),
        spacing(std::exp2(std::ceil(std::log2(reach / kNodesAcrossReach)))),
        nodes(Rect::around((middle - reach) / spacing, (middle + reach) / spacing)) {}

  static constexpr double kInClearances = 15;
  static constexpr glm::dvec2 kRadii{0.04, 0.4};
  static constexpr double kReach = 2.5;            // in radii
  static constexpr double kNodesAcrossReach = 32;  // at most

  glm::dvec2 middle;
  double radius;
  double reach;
  double spacing;
  Rect nodes;
};

/// 0 for an eye at rest. It grows to 1 over a flight's first seconds, so that a flight starts from
/// the picture that was composed.
double airborneShare(const Scene& scene) {
  constexpr double kTakeOffSeconds = 10;
  constexpr double kCrawl = 0.05;  // a drift
  if (scene.loop > 0 && scene.loopKind == LoopKind::Tour) return 1;
  const double drift = scene.number("drift");
  if (drift == 0) return 0;
  const double travel = scene.loop > 0 ? scene.phase : travelOf(scene);
  return glm::smoothstep(0.0, kCrawl, drift) *
         glm::smoothstep(0.0, kTakeOffSeconds * drift, std::abs(travel));
}

}  // namespace

Work LookAhead::update(const Scene& scene, const Land& land, double seaHeight) {
  constexpr float kCanopy = 0.035F;  // world units: above the tallest trees
  constexpr int kSlack = 8;          // nodes that the eye may move before the land is read again
  if (airborneShare(scene) == 0) co_return;
  const Ball ball(scene);
  const bool wooded = scene.terrain().look.shader->hasForest();
  CacheKey key = land.key();
  key.add(Value(ball.spacing, seaHeight, 0, 0));
  if (wooded) key.add(lookPass(gpu_, scene, mapRecipe(scene, Map::Trees)));
  if (key == key_ && nodes_.contains(ball.nodes)) co_return;

  const Rect nodes = ball.nodes.grown(kSlack);
  Samples samples;
  std::vector<float>& heights = samples[Map::Height];
  if (wooded) samples[Map::Trees];
  MapSampler sampler(gpu_, scene, nodes.size().x);
  const Lattice lattice{glm::dvec2(0), glm::dvec2(ball.spacing), ball.spacing};
  co_yield sampler.read(lattice, nodes, samples);
  tops_ = Raster<float>(nodes.size());
  for (size_t i = 0; i < heights.size(); ++i) {
    const float trees = wooded ? glm::smoothstep(0.01F, 0.12F, samples[Map::Trees][i]) : 0;
    tops_.cells[i] = std::max(heights[i] + kCanopy * trees, static_cast<float>(seaHeight));
  }
  nodes_ = nodes;
  key_ = key;
}

double LookAhead::lifted(const Scene& scene, double standing) const {
  constexpr double kSoftness = 0.05;  // in radii: a top this much lower counts little
  constexpr double kLargestExponent = 600;
  const double airborne = airborneShare(scene);
  if (airborne == 0) return standing;
  const Ball ball(scene);
  const double soft = kSoftness * ball.radius;
  // A soft maximum of the tops, each less the height of the ball's underside over it.
  double sum = 0;
  double level = 0;  // what that sum is over level ground
  for (int y = ball.nodes.low.y; y < ball.nodes.high.y; ++y) {
    for (int x = ball.nodes.low.x; x < ball.nodes.high.x; ++x) {
      const double away = glm::distance(glm::dvec2(x, y) * ball.spacing, ball.middle);
      if (away >= ball.reach) continue;
      const double underside =
          away * away / (2 * ball.radius * (1 - std::pow(away / ball.reach, 8)));
      const double top = tops_[glm::ivec2(x, y) - nodes_.low] - standing;
      sum += std::exp(std::min((top - underside) / soft, kLargestExponent));
      level += std::exp(-underside / soft);
    }
  }
  const double clearance = clearanceOf(scene);
  const double wanted = soft * std::log(sum / level) + kLeastClearance * clearance;
  // The lift sets in along a parabola, which over level ground has yet to leave 0.
  const double onset = (1 - kLeastClearance) * clearance;
  if (!(wanted > -onset)) return standing;
  return standing +
         airborne * (wanted < onset ? (wanted + onset) * (wanted + onset) / (4 * onset) : wanted);
}

}  // namespace scree
