#include "scree/render/vista_view.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/base/limits.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kNearShare = 0.1;  // of the clearance
constexpr double kBakeShare = 0.3;  // of a draw's progress
// Flight keeps the clouds and the reflection, which are soft, until they may have moved this far.
constexpr double kCloudSlip = 0.0015;  // image heights
constexpr double kMirrorSlip = 0.003;
constexpr double kMirroredAway = 20;   // clearances to the nearest thing that is mirrored
constexpr double kMirrorDetail = 0.6;  // the mesh and the trees of a reflection reach this far

// The bits of the stencil buffer: what is shaded at a pixel. The sky has neither, and shallows
// both.
constexpr unsigned kGround = 1;
constexpr unsigned kWater = 2;

/// The texels that hold some pixels in an image that is smaller by a factor, and a rim.
Rect shrunk(const Rect& pixels, int factor) {
  return Rect{roundedDown(pixels.low, Size(factor)) / factor,
              -roundedDown(-pixels.high, Size(factor)) / factor}
      .grown(1);
}

/// uv = gl_FragCoord * xy + zw, from one shot into another of the same view.
Value mappingInto(const Shot& from, const Shot& to) {
  const double shrink = to.image().y / from.image().y;
  const glm::dvec2 size(to.pixels().size());
  const glm::dvec2 corner = (glm::dvec2(from.pixels().low) + from.jitter()) * shrink -
                            glm::dvec2(to.pixels().low) - to.jitter();
  return {shrink / size, corner / size};
}

/// The steps through the clouds, and where within a step this sample starts.
Value cloudMarch(const Frame& frame, int sample) {
  return {isFinal(frame) ? 32 : 24, (sample + 0.5) / frame.samples, 0.25 / frame.samples, 0};
}

/// How far the picture of what lies `nearest` away or further may have moved, in image heights.
double movedBetween(const Motion& from, const Motion& to, double nearest, const Camera& camera) {
  constexpr double kCloudsAway = 2;  // world units
  const double angle = glm::radians(std::abs(to.bearing - from.bearing)) +
                       glm::distance(from.middle, to.middle) / std::min(nearest, kCloudsAway) +
                       kWindSpeed * glm::distance(from.wind, to.wind) / kCloudsAway;
  return angle / glm::length(camera.up);
}

Recipe treeRecipe(const Scene& scene) {
  return viewRecipe(scene, "vista/trees").withVertices("vista/trees.vertex");
}

}  // namespace

void VistaView::compile(const Scene& scene) {
  compileLand(gpu_, scene);
  gpu_.program(viewRecipe(scene, "vista/land"));
}

bool VistaView::isBaked(const Scene& scene, const Frame& frame) {
  return clipmap_.nearlyCovers(Land(gpu_, scene), ClipmapLayout(scene, frame));
}

Work VistaView::bake(const Scene& scene, Frame frame) {
  const Land land(gpu_, scene);
  if (!land.sameShape(land_)) relief_ = land.relief();
  land_ = land;
  layout_ = ClipmapLayout(scene, frame);
  sea_.update(gpu_, scene, relief_);
  co_yield atmosphere_.update(scene);
  if (scene.terrain().look.shader->hasForest()) {
    constexpr int kRim = 18;  // nodes, for the crowns that shade the finer levels' margins
    const Rect nodes = layout_.wedge(Forest::kSpacing, layout_.treeReach * Forest::kSpacing);
    co_yield forestFloor_.cover(land, Forest::kSpacing, nodes.grown(kRim + 2),
                                Size(layout_.side + 4));
    co_yield forest_.cover(scene, forestFloor_, relief_, nodes.grown(kRim), Size(layout_.side));
  }
  co_yield clipmap_.cover(scene, land, relief_, forest_, layout_);

  const EyeLattice lattice(scene);
  Raster<float> around = clipmap_.read(lattice.spacing, lattice.nodes);
  for (float& height : around.cells) height = std::max(height, static_cast<float>(sea_.height()));
  sight.eyeHeight = eyeHeight(scene, around);
  sight.seaHeight = sea_.exists() ? std::optional(sea_.height()) : std::nullopt;
  // A land only states its usual relief, and a painting may go far past that.
  heights_ = {-layout_.far, layout_.far};
  heights_ += sight.eyeHeight;
  heights_.x = std::max(heights_.x, sea_.height());
}

Pass VistaView::passOf(const Scene& scene, const Recipe& recipe) const {
  Pass pass = lookPass(gpu_, scene, recipe);
  clipmap_.bind(pass);
  atmosphere_.bind(pass, scene, layout_.anchor);
  const auto& map = scene.terrain().heightmap;
  pass.uniforms["e_landEnds"] =
      Value(map && !sea_.mirrors() ? map->extent() / 2.0 : glm::dvec2(limits::kNumber), 0, 0);
  pass.uniforms["e_relief"] = Value(relief_, 0, 0);
  pass.uniforms["e_sea"] = Value(sea_.height());
  pass.uniforms["e_far"] = Value(layout_.far);
  pass.uniforms["e_eyeHeight"] = Value(sight.eyeHeight);
  return pass;
}

Work VistaView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  co_yield bake(scene, frame);
  Camera camera = vistaCamera(scene, sight.eyeHeight);
  camera.eye -= glm::dvec3(layout_.anchor, 0);
  const Motion motion = motionOf(scene);
  const auto keeps = [&](std::optional<Motion>& at, double nearest, double slip) {
    if (!frame.follows || (at && movedBetween(*at, motion, nearest, camera) > slip)) at.reset();
    return at.has_value();
  };
  const bool keepsClouds = keeps(cloudsAt_, limits::kNumber, kCloudSlip);
  const bool keepsMirror = keeps(mirrorAt_, kMirroredAway * layout_.clearance, kMirrorSlip);
  // Slow flight takes two samples in turn, one in each frame, and shows their mean.
  const bool mixes = keeps(frameAt_, kMirroredAway * layout_.clearance, kMirrorSlip);
  frameAt_.reset();
  direct_.shot.mixWithLast(mixes);
  turn_ = 1 - turn_;
  for (int sample = 0; sample < frame.samples; ++sample) {
    progress = kBakeShare + (1 - kBakeShare) * sample / frame.samples;
    direct_.shot.aim(camera, kNearShare * layout_.clearance, frame.image, frame.region,
                     mixes ? samplePoint(turn_, 2) : samplePoint(sample, frame.samples));
    co_yield drawMesh(scene, direct_, layout_);
    const int coarseness = isFinal(frame) ? 2 : std::clamp((frame.image.y + 150) / 300, 2, 4);
    if (!keepsClouds) co_yield drawClouds(scene, direct_, coarseness, cloudMarch(frame, sample));
    const Rect sea = sea_.exists() ? direct_.shot.groundward() : Rect();
    const Rect wet = land_.watered() ? direct_.shot.texels() : sea;
    co_yield markWater(scene, wet);
    co_yield drawSky(scene, direct_);
    co_yield drawLand(scene, direct_);
    if (!sea.empty() && !keepsMirror) co_yield drawMirror(scene, frame, sample);
    co_yield drawWater(scene, frame, sample, wet);
    co_yield drawTrees(scene, direct_, 1);
    co_yield direct_.shot.develop(gpu_, canvas, sample);
  }
  frameAt_ = motion;
  if (!keepsClouds) cloudsAt_ = motion;
  if (!keepsMirror) mirrorAt_ = motion;
  direct_.shot.keepDepths(gpu_, canvas, scene.number("scale"),
                          sea_.exists() ? sea_.height() : -limits::kNumber);
  keepSight(frame);
}

Work VistaView::drawMesh(const Scene& scene, Take& take, ClipmapLayout layout) {
  take.depths.ensure({take.shot.pixels().size(), Format::R32f});
  Pass pass = passOf(scene, stageRecipe("vista/depth").withVertices("vista/depth.vertex"));
  take.shot.bind(pass, DepthTest::Nearest);
  pass.targets = {&take.depths};
  pass.stencil = Stencil::writing(kGround);
  pass.uniforms["e_meshReach"] = Value(layout.meshReach);
  // From below, this also lets the mirrored camera see through the water.
  pass.cull = &take == &mirror_ ? Cull::Anticlockwise : Cull::Clockwise;
  gpu_.clear(pass);
  gpu_.clear(take.shot.light());  // deep water is blended over it, where no bed is drawn
  co_yield mesh_.draw(gpu_, pass, take.shot, layout, clipmap_, sea_.height());
}

Work VistaView::markWater(const Scene& scene, Rect wet) {
  if (wet.empty()) co_return;
  hidesBed_.ensure({direct_.depths.size(), Format::R8});
  Pass pass = passOf(scene, viewRecipe(scene, "vista/sort"));
  direct_.shot.bind(pass, DepthTest::None);
  pass.textures["t_depths"] = &direct_.depths;
  pass.targets = {&hidesBed_};
  pass.stencil = Stencil::writing(kGround | kWater);
  co_yield gpu_.paint(pass, wet);

  pass.program = gpu_.program(stageRecipe("stencil"));
  pass.textures["t_mask"] = &hidesBed_;
  pass.targets = {};
  pass.stencil = {.value = kWater, .mask = kWater, .writes = true};
  co_yield gpu_.paint(pass, wet);
}

Work VistaView::drawLand(const Scene& scene, const Take& take) {
  Pass pass = passOf(scene, viewRecipe(scene, "vista/land"));
  take.shot.bind(pass, DepthTest::None);
  pass.stencil = Stencil::whereSet(kGround);
  pass.textures["t_depths"] = &take.depths;
  co_yield gpu_.paint(pass, take.shot.texels());
}

Work VistaView::drawClouds(const Scene& scene, Take& take, int coarseness, Value march) {
  const Shot& shot = take.shot;
  take.sky.aim(shot.camera(), 1, shot.image() / static_cast<double>(coarseness),
               shrunk(shot.pixels(), coarseness), shot.jitter());
  Pass pass = passOf(scene, stageRecipe("vista/clouds"));
  take.sky.bind(pass, DepthTest::None);
  pass.depthStencil = nullptr;
  pass.uniforms["e_march"] = march;
  pass.textures["t_depths"] = &take.depths;
  pass.uniforms["e_toDepths"] = mappingInto(take.sky, shot);
  gpu_.clear(pass);
  if (scene.number("clouds") > 0) co_yield gpu_.paint(pass, take.sky.skyward());
}

Work VistaView::drawSky(const Scene& scene, const Take& take) {
  const Shot& shot = take.shot;
  Pass pass = passOf(scene, stageRecipe("vista/sky"));
  shot.bind(pass, DepthTest::None);
  pass.stencil = Stencil::whereClear();
  pass.textures["t_clouds"] = &take.sky.light();
  pass.uniforms["e_toClouds"] = mappingInto(shot, take.sky);
  co_yield gpu_.paint(pass, shot.texels());
}

Work VistaView::drawMirror(const Scene& scene, Frame frame, int sample) {
  const Shot& shot = direct_.shot;
  const Rect water = shot.groundward();
  if (!sea_.mirrors()) co_return;
  const int coarseness = isFinal(frame) ? 2 : 3;
  const Size ripples(glm::ceil(Sea::kRippleReach * shot.image().y));
  const Rect seen = Rect{water.low - ripples, water.high + ripples}
                        .moved(frame.region.low)
                        .within(Rect::ofSize(frame.image));
  mirror_.shot.aim(shot.camera().mirroredIn(sea_.height()), kNearShare * layout_.clearance,
                   shot.image() / static_cast<double>(coarseness), shrunk(seen, coarseness),
                   shot.jitter());
  co_yield drawMesh(scene, mirror_, layout_.coarser(kMirrorDetail));
  co_yield drawClouds(scene, mirror_, 2, cloudMarch(frame, sample));
  co_yield drawSky(scene, mirror_);
  co_yield drawLand(scene, mirror_);
  co_yield drawTrees(scene, mirror_, kMirrorDetail);
}

Work VistaView::drawWater(const Scene& scene, Frame frame, int sample, Rect water) {
  if (water.empty()) co_return;
  const Shot& shot = direct_.shot;
  Pass pass = passOf(scene, viewRecipe(scene, "vista/water"));
  sea_.bind(pass, scene, (sample + 0.5) / frame.samples);
  shot.bind(pass, DepthTest::None);
  pass.stencil = Stencil::whereSet(kWater);
  pass.textures["t_depths"] = &direct_.depths;
  // With no sea in sight, nothing reads what stands in for its mirror.
  const Shot& mirror = sea_.mirrors() && !shot.groundward().empty() ? mirror_.shot : direct_.sky;
  pass.textures["t_mirror"] = &mirror.light();
  pass.uniforms["e_toMirror"] = mappingInto(shot, mirror);
  pass.uniforms["e_rippleReach"] = Value(Sea::kRippleReach, 0, 0);
  pass.uniforms["e_imageSize"] = Value(shot.image(), 0, 0);
  co_yield gpu_.paint(pass, water);
}

Work VistaView::drawTrees(const Scene& scene, const Take& take, double share) {
  if (!scene.terrain().look.shader->hasForest()) co_return;
  Pass pass = passOf(scene, treeRecipe(scene));
  clipmap_.bindShadows(pass, Forest::kSpacing);
  co_yield forest_.draw(pass, take.shot, layout_.anchor,
                        share * layout_.treeReach * Forest::kSpacing, heights_);
}

void VistaView::keepSight(const Frame& frame) {
  constexpr int kRows = 180;
  // Over the whole image, though only the frame's region is known.
  const double shrink = std::min(1.0, static_cast<double>(kRows) / frame.image.y);
  sight.depths = Raster<float>(glm::max(Size(glm::dvec2(frame.image) * shrink), 1));
  const Rect part{Size(glm::dvec2(frame.region.low) * shrink),
                  Size(glm::dvec2(frame.region.high) * shrink)};
  if (part.empty()) return;
  coarseDepths_.ensure({part.size(), Format::R32f});
  gpu_.copy(direct_.depths, direct_.shot.texels(), coarseDepths_, Rect::ofSize(part.size()));
  gpu_.read(coarseDepths_, Rect::ofSize(part.size()), 1, sight.depths.size.x,
            &sight.depths[part.low]);
}

}  // namespace scree
