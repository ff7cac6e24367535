#include "scree/render/perspective_view.hpp"

#include <algorithm>

#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kBakeShare = 0.3;     // of a draw's progress
constexpr double kMirrorSlip = 0.003;  // image heights that a kept reflection may be off by
constexpr double kMirrorDetail = 0.5;  // a factor on the fineness of a reflection's mesh and trees
constexpr glm::dvec2 kRippleShift(0.012, 0.08);  // image heights that ripples may move a reflection

}  // namespace

PerspectiveView::PerspectiveView(Gpu& gpu, std::string folder)
    : gpu_(gpu),
      folder_(std::move(folder)),
      patch_(patchGrid(kPatchSide)),
      keptMirror_(kMirrorSlip) {
  for (const ScatterKind& kind : scatterKinds()) scatters_.emplace_back(gpu, kind);
}

Stage PerspectiveView::forQuality(Stage stage) const {
  if (quick_) stage.macros.emplace_back("QUICK");
  if (plantShadows_.cascades().empty()) stage.macros.emplace_back("NO_PLANT_SHADOWS");
  return stage;
}

Stage PerspectiveView::withGeometry(Stage stage) const {
  if (!stage.vertex.empty()) stage.vertex.insert(stage.vertex.begin(), folder_ + "/geometry.glsl");
  return stage;
}

Recipe PerspectiveView::recipeOf(const Scene& scene, Stage stage) const {
  stage.fragment.insert(stage.fragment.begin(), folder_ + "/surface.glsl");
  return viewRecipe(scene, forQuality(withGeometry(stage)));
}

Pass PerspectiveView::passOf(const Recipe& recipe) const {
  Pass pass = shared_;
  pass.program = gpu_.program(recipe);
  return pass;
}

void PerspectiveView::compile(const Scene& scene) {
  compileLand(gpu_, scene);
  gpu_.program(recipeOf(scene, {{"perspective/land.frag"}, {}, {"QUICK"}}));  // as a draft needs it
}

ScatterArea PerspectiveView::shownArea(const Scatter& scatter, const Scene& scene,
                                       const Frame& frame, double rows) const {
  const auto index = static_cast<size_t>(&scatter - scatters_.data());
  if (!frame.scatters || index >= frame.budget().scatterKinds ||
      !scatter.kind().growsUnder(*scene.terrain().look.shader))
    return {};
  return scatterArea(scatter.kind(), scene, frame, rows);
}

Work PerspectiveView::drawBackground(const Scene& /*scene*/, RenderTarget& /*target*/,
                                     std::vector<glm::vec4> /*patches*/) {
  co_return;
}

Work PerspectiveView::drawAir(const Scene& /*scene*/, Frame /*frame*/, RenderTarget& /*target*/) {
  co_return;
}

Work PerspectiveView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const Land land(gpu_, scene);
  if (land.shapeKey() != land_.shapeKey()) relief_ = land.relief();
  land_ = land;
  sea_.update(gpu_, scene, relief_);
  co_yield prepare(scene, frame);
  for (Scatter& scatter : scatters_) {
    const ScatterArea area = shownArea(scatter, scene, frame, frame.image.y);
    if (!area.nodes.empty()) co_yield scatter.place(scene, land_, relief_, area);
  }
  quick_ = frame.budget().quick;
  aimPlantShadows(scene, frame);
  shared_ = lookPass(gpu_, scene, recipeOf(scene, {{"perspective/land.frag"}}));
  shared_.uniforms["e_relief"] = Value(relief_, 0, 0);
  setup_.mesh.bind(shared_);
  bind(shared_, scene);
  const Motion motion = motionOf(scene);
  shared_.uniforms["e_sea"] = Value(sea_.height());
  shared_.uniforms["e_clock"] = Value(motion.clock, 0, 0);
  shared_.uniforms["e_sampling"] = Value(0);
  co_yield castPlantShadows(scene, frame);

  const bool keepsMirror = keptMirror_.serves(frame, motion, setup_.camera, setup_.nearestMirrored);
  const double missingSea = setup_.openSea > 0 ? sea_.height() : Sea::kNone;
  if (!frame.drawn) upsampler_ = {};
  if (!frame.budget().reusesFrames) upsampler_.forget();
  bool hasMirror = keepsMirror;
  direct_.holdsRealSun = canvas.transfer == Transfer::Light;
  for (int sample = 0; sample < frame.samples; ++sample) {
    progress = kBakeShare + (1 - kBakeShare) * sample / frame.samples;
    aimSample(frame, sample);
    const Rect sea = sea_.exists() ? seaTexels(direct_.projection) : Rect();
    const Rect wet = land_.watered() ? direct_.projection.texels() : sea;
    co_yield drawGround(scene, frame, direct_,
                        setup_.openSea > 0 || land_.watered() ? wet : Rect());
    if (!sea.empty() && sea_.mirrors() && !keepsMirror) {
      co_yield drawMirror(scene, frame, sea);
      hasMirror = true;
    }
    if (!wet.empty()) co_yield drawWater(scene, frame, wet, hasMirror);
    co_yield drawAir(scene, frame, direct_);
    if (frame.drawn) {
      co_yield upsampler_.add(gpu_, direct_, {setup_.mesh.anchor, missingSea}, filmToeOf(scene),
                              canvas);
    } else {
      co_yield direct_.toneMap(gpu_, canvas, sample, filmToeOf(scene));
    }
  }
  if (hasMirror && !keepsMirror) keptMirror_.drawnAt(motion);
  if (canvas.depths != nullptr) {
    canvas.depths->subject = setup_.subjectDepth;
    direct_.resolveDepths(gpu_, canvas.depths->texture, missingSea,
                          canvas.transfer != Transfer::Display);
  }
  finish(scene, frame);
}

void PerspectiveView::aimSample(const Frame& frame, int sample) {
  const Size size = frame.drawn.value_or(frame.image);
  direct_.aim({setup_.camera, setup_.near, size, frame.drawn ? Rect::ofSize(size) : frame.region,
               frame.drawn ? upsampler_.jitter() : samplePoint(sample, frame.samples)});
  // The shares go round by another stride than the jitter, so that the two do not go together.
  const int stride = frame.samples % 3 == 0 ? 1 : 3;
  shared_.uniforms["e_sampling"] =
      Value(std::min(std::sqrt(frame.samples), 3.0) - 1,
            (sample * stride % frame.samples + 0.5) / frame.samples - 0.5,
            static_cast<double>(frame.image.y) / size.y - 1, 0);
}

/// All but the water. `wet` holds the texels that must be asked whether they show some. The land
/// comes last, since it costs the most for each pixel, and the others hide some of it.
Work PerspectiveView::drawGround(const Scene& scene, Frame frame, RenderTarget& target, Rect wet) {
  const MeshLayout mesh = setup_.mesh.coarser(&target == &mirror_ ? kMirrorDetail : 1);
  const std::vector<glm::vec4> patches =
      visiblePatches(mesh, target.projection,
                     [&](glm::ivec2 patch, int level) { return patchHeights(patch, level); });
  gpu_.clear(target.light);
  co_yield drawMesh(target, mesh, patches);
  if (!wet.empty()) co_yield markWater(scene, wet);
  co_yield drawStones(scene, frame, target);
  co_yield drawPlants(scene, frame, target);
  co_yield drawBackground(scene, target, patches);

  Pass pass = shared_;
  target.bind(pass, Stencil::whereSet(kShowsGround));
  co_yield gpu_.paint(pass, target.projection.texels());
}

Work PerspectiveView::drawMesh(const RenderTarget& target, MeshLayout mesh,
                               std::vector<glm::vec4> patches) {
  const Stage stage{{"mesh/mesh.frag"}, {folder_ + "/geometry.glsl", "mesh/mesh.vert"}};
  Pass pass = passOf(plainRecipe(stage));
  mesh.bind(pass);
  target.bind(pass, Stencil::writing(kShowsGround), DepthTest::Nearest);
  pass.targets = {&target.meshDepths};
  // From below, this also lets the mirrored camera see through the sea.
  pass.cull = &target == &mirror_ ? Cull::Anticlockwise : Cull::Clockwise;
  gpu_.clear(pass);
  const auto wet = std::stable_partition(patches.begin(), patches.end(),
                                         [&](const glm::vec4& patch) { return !isFlooded(patch); });
  std::vector<glm::vec4> flooded(wet, patches.end());
  patches.erase(wet, patches.end());
  co_yield gpu_.paint(pass, patch_, std::move(patches));
  pass.stencil.value |= kShowsWater;
  co_yield gpu_.paint(pass, patch_, std::move(flooded));
}

Work PerspectiveView::markWater(const Scene& scene, Rect wet) {
  hidesBed_.ensure({direct_.light.size(), Format::R8});
  const Stage classify{{"water/classify.frag"}};
  Pass pass = passOf(recipeOf(scene, classify));
  direct_.bind(pass, Stencil::writing(kShowsGround | kShowsWater));
  pass.targets = {&hidesBed_};
  co_yield gpu_.paint(pass, wet);
  if (setup_.openSea == 0) co_return;

  pass.program = gpu_.program(plainRecipe("water/deep.frag"));
  pass.textures["t_hidesBed"] = &hidesBed_;
  direct_.bind(pass, {.value = kShowsWater, .mask = kShowsWater, .writes = true});
  pass.targets = {};
  co_yield gpu_.paint(pass, wet);
}

/// A second, smaller picture, through the same passes, from under the sea.
Work PerspectiveView::drawMirror(const Scene& scene, Frame frame, Rect sea) {
  const Size image(direct_.projection.image());
  const Size ripples(glm::ceil(kRippleShift * static_cast<double>(image.y)));
  const Rect seen = Rect{sea.low - ripples, sea.high + ripples}
                        .moved(direct_.projection.pixels().low)
                        .within(Rect::ofSize(image));
  mirror_.aim(direct_.projection.coarser(setup_.camera.mirroredIn(sea_.height()),
                                         frame.budget().mirrorCoarseness, seen));
  if (frame.drawn) mirror_.projection = mirror_.projection.centred();
  co_yield drawGround(scene, frame, mirror_, Rect());
  co_yield drawAir(scene, frame, mirror_);
}

Work PerspectiveView::drawWater(const Scene& scene, Frame frame, Rect wet, bool hasMirror) {
  constexpr double kLeastSurf = 0.35;  // a value of `waves`, as in water/breakers.glsl
  Stage water{{"water/water.frag"}};
  if (scene.number("waves") <= kLeastSurf) water.macros.emplace_back("NO_SURF");
  const Scatter& boulders = scatters_.at(kBoulders);
  const ScatterArea strewn = shownArea(boulders, scene, frame, frame.image.y);
  const bool stirred = !quick_ && land_.watered() && !strewn.nodes.empty();
  if (stirred) water.macros.emplace_back("BOULDERS");
  Pass pass = passOf(recipeOf(scene, water));
  if (stirred) boulders.bind(pass, strewn);
  direct_.bind(pass, Stencil::whereSet(kShowsWater));
  pass.premultiplied = true;
  pass.textures["t_mirror"] = hasMirror ? &mirror_.light : nullptr;
  pass.uniforms["e_toMirror"] =
      hasMirror ? direct_.projection.mappingInto(mirror_.projection) : Value(0);
  pass.uniforms["e_rippleShift"] = Value(kRippleShift, 0, 0);
  pass.uniforms["e_imageSize"] = Value(direct_.projection.image(), 0, 0);
  pass.uniforms["e_openSea"] = Value(setup_.openSea);
  co_yield gpu_.paint(pass, wet);
}

std::vector<PerspectiveView::Batch> PerspectiveView::visibleBatches(const Scene& scene,
                                                                    const Frame& frame,
                                                                    const RenderTarget& target,
                                                                    bool stones) {
  // Ripples blur a reflection, so it shows no more than a smaller image would.
  const double detail = &target == &mirror_ ? kMirrorDetail : 1;
  const Projection& projection = target.projection;
  const ScatterViewer viewer{
      projection.camera().eye, projection.pixelAngle() * frame.budget().shapeCoarseness / detail,
      [&](glm::dvec3 low, glm::dvec3 high) { return projection.sees(low, high); }, quick_};
  std::vector<Batch> batches;
  for (Scatter& scatter : scatters_) {
    ScatterArea area = shownArea(scatter, scene, frame, detail * projection.image().y);
    if (scatter.kind().isStone != stones || area.nodes.empty()) continue;
    area.range *= detail;
    std::vector<Scatter::Instances> instances = scatter.visible(viewer, setup_.mesh, area);
    for (size_t shape = instances.size(); shape-- > 0;) {
      if (!instances[shape].empty())
        batches.push_back({&scatter, shape, area, viewer.pixelAngle, std::move(instances[shape])});
    }
  }
  return batches;
}

/// The stones' triangles only note what each pixel shows, and one pass then shades them all.
Work PerspectiveView::drawStones(const Scene& scene, Frame frame, RenderTarget& target) {
  std::vector<Batch> batches = visibleBatches(scene, frame, target, true);
  if (batches.empty()) co_return;
  target.stoneFaces.ensure({target.light.size(), Format::Rgba16f});
  target.stonePlaces.ensure({target.light.size(), Format::Rgba32f});
  for (Batch& batch : batches) {
    Pass pass = passOf(plainRecipe(withGeometry(batch.scatter->kind().shapes[batch.shape].stage)));
    target.bind(pass, Stencil::writing(kShowsStone), DepthTest::Nearest);
    pass.targets = {&target.stoneFaces, &target.stonePlaces};
    co_yield batch.scatter->draw(pass, batch.shape, batch.area, std::move(batch.instances));
  }
  const Stage shade{{"scatter/stones/shade.frag"}};
  Pass pass = passOf(recipeOf(scene, shade));
  target.bind(pass, Stencil::whereSet(kShowsStone));
  pass.textures["t_stoneFaces"] = &target.stoneFaces;
  pass.textures["t_stonePlaces"] = &target.stonePlaces;
  co_yield gpu_.paint(pass, target.projection.texels());
}

/// Trees, shrubs, grass and logs, each of which is shaded as its triangles are drawn.
Work PerspectiveView::drawPlants(const Scene& scene, Frame frame, const RenderTarget& target) {
  std::vector<Batch> batches = visibleBatches(scene, frame, target, false);
  bool unmarked = false;
  for (Batch& batch : batches) {
    const ScatterKind& kind = batch.scatter->kind();
    Pass pass = passOf(recipeOf(scene, kind.shapes[batch.shape].stage));
    // A driver shades even hidden fragments if they may be discarded and would write the stencil.
    const bool discards = kind.isGrown && batch.shape > 0;
    unmarked = unmarked || discards;
    target.bind(pass, discards ? Stencil() : Stencil::writing(kShowsOther), DepthTest::Nearest);
    bindScatterShadows(pass, kind);
    pass.uniforms["e_shapePixel"] = Value(batch.pixelAngle);
    co_yield batch.scatter->draw(pass, batch.shape, batch.area, std::move(batch.instances));
  }
  if (!unmarked) co_return;
  Pass pass{
      gpu_.program(plainRecipe("perspective/covered.frag")), {}, {{"t_light", &target.light}}};
  pass.depthStencil = &target.depthStencil;
  pass.stencil = Stencil::writing(kShowsOther);
  co_yield gpu_.paint(pass, target.projection.texels());
}

void PerspectiveView::aimPlantShadows(const Scene& scene, const Frame& frame) {
  const bool casts = scene.number("shadows") > 0 && scene.terrain().look.shader->hasForest();
  // Maps that lay ahead of each face of a panorama would give it other shadows than its neighbours.
  Camera viewer = setup_.camera;
  if (frame.face) viewer.forward = glm::dvec3(0);
  plantShadows_.aim(viewer, setup_.mesh.clearance, setup_.plantShadowReach, motionOf(scene).toSun,
                    casts ? frame.budget().shadowCascades : 0,
                    std::clamp((quick_ ? 1 : 3) * frame.image.y, 128, 2048));
}

Work PerspectiveView::castPlantShadows(const Scene& scene, Frame frame) {
  constexpr double kLeastTexels = 2;  // that a kind must be tall, to be drawn in a map
  plantShadows_.bind(shared_);
  const Projection whole(setup_.camera, setup_.near, frame.image, frame.region, glm::dvec2(0));
  for (int index = 0; index < std::ssize(plantShadows_.cascades()); ++index) {
    Pass pass = shared_;
    whole.bind(pass);
    plantShadows_.bindTarget(pass, index);
    pass.uniforms["e_shapePixel"] = Value(plantShadows_.texelOf(index));
    gpu_.clear(pass);
    // Each instance casts the shadow of the shape that the camera sees.
    const ScatterViewer sun{
        setup_.camera.eye, whole.pixelAngle() * frame.budget().shapeCoarseness,
        [&](glm::dvec3 low, glm::dvec3 high) { return plantShadows_.mayShade(index, low, high); },
        quick_};
    for (Scatter& scatter : scatters_) {
      const ScatterKind& kind = scatter.kind();
      const ScatterArea area = shownArea(scatter, scene, frame, frame.image.y);
      if (kind.shapes[0].caster.empty() || area.nodes.empty() ||
          kind.tallest < kLeastTexels * plantShadows_.texelOf(index))
        continue;
      std::vector<Scatter::Instances> instances = scatter.visible(sun, setup_.mesh, area);
      for (size_t shape = 0; shape < instances.size(); ++shape) {
        if (instances[shape].empty()) continue;
        Stage stage = withGeometry(kind.shapes[shape].stage);
        stage.fragment = {kind.shapes[shape].caster};
        stage.macros.emplace_back("CASTS_SHADOW");
        pass.program = gpu_.program(plainRecipe(stage));
        co_yield scatter.draw(pass, shape, area, std::move(instances[shape]));
      }
    }
  }
}

}  // namespace scree
