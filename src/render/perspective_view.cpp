#include "scree/render/perspective_view.hpp"

#include <algorithm>

namespace scree {
namespace {

constexpr double kBakeShare = 0.3;  // of a draw's progress
constexpr double kMirrorSlip =
    0.003;  // image heights that a kept reflection or frame may be off by
constexpr double kMirrorDetail = 0.5;  // a factor on the fineness of a reflection's mesh and trees
constexpr glm::dvec2 kRippleShift(0.012, 0.05);  // image heights that ripples may move a reflection

Stage landStage(bool quick) {
  Stage stage{{"perspective/land.frag"}};
  if (quick) stage.macros.emplace_back("QUICK");
  return stage;
}

}  // namespace

PerspectiveView::PerspectiveView(Gpu& gpu, std::string folder)
    : gpu_(gpu),
      folder_(std::move(folder)),
      patch_(patchGrid(kPatchSide)),
      keptMirror_(kMirrorSlip),
      keptFrame_(kMirrorSlip) {
  for (const ScatterKind& kind : scatterKinds()) scatters_.emplace_back(gpu, kind);
}

Recipe PerspectiveView::recipeOf(const Scene& scene, Stage stage) const {
  stage.fragment.insert(stage.fragment.begin(), folder_ + "/surface.glsl");
  if (!stage.vertex.empty()) stage.vertex.insert(stage.vertex.begin(), folder_ + "/geometry.glsl");
  return viewRecipe(scene, stage);
}

Pass PerspectiveView::passOf(const Recipe& recipe) const {
  Pass pass = shared_;
  pass.program = gpu_.program(recipe);
  return pass;
}

void PerspectiveView::compile(const Scene& scene) {
  compileLand(gpu_, scene);
  gpu_.program(recipeOf(scene, landStage(false)));
}

ScatterArea PerspectiveView::shownArea(const Scatter& scatter, const Scene& scene,
                                       const Frame& frame, double rows) const {
  if (!scatter.kind().growsUnder(*scene.terrain().look.shader)) return {};
  return scatterArea(scatter.kind(), scene, frame, rows);
}

Work PerspectiveView::placeScatter(const Scene& scene, Frame frame) {
  for (Scatter& scatter : scatters_) {
    const ScatterArea area = shownArea(scatter, scene, frame, frame.image.y);
    if (!area.nodes.empty()) co_yield scatter.place(scene, land_, relief_, area);
  }
}

Work PerspectiveView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const Land land(gpu_, scene);
  if (land.shapeKey() != land_.shapeKey()) relief_ = land.relief();
  land_ = land;
  sea_.update(gpu_, scene, relief_);
  co_yield prepare(scene, frame);
  shared_ = lookPass(gpu_, scene, recipeOf(scene, landStage(setup_.quick)));
  shared_.uniforms["e_relief"] = Value(relief_, 0, 0);
  setup_.mesh.bind(shared_);
  sea_.bind(shared_, scene);
  bind(shared_, scene);

  const Motion motion = motionOf(scene);
  const bool keepsMirror = keptMirror_.serves(frame, motion, setup_.camera, setup_.nearestMirrored);
  const bool mixes = keptFrame_.serves(frame, motion, setup_.camera, setup_.nearestMirrored);
  keptFrame_.forget();
  earlierLight_ = mixes ? std::exchange(direct_.light, std::move(earlierLight_)) : Texture();
  lateSample_ = 1 - lateSample_;
  bool hasMirror = keepsMirror;
  for (int sample = 0; sample < frame.samples; ++sample) {
    progress = kBakeShare + (1 - kBakeShare) * sample / frame.samples;
    const glm::dvec2 jitter =
        mixes ? samplePoint(lateSample_, 2) : samplePoint(sample, frame.samples);
    direct_.aim({setup_.camera, setup_.near, frame.image, frame.region, jitter});
    const Rect sea = sea_.exists() ? seaTexels(direct_.projection) : Rect();
    const Rect wet = land_.watered() ? direct_.projection.texels() : sea;
    co_yield drawGround(scene, frame, sample, direct_,
                        setup_.openSea > 0 || land_.watered() ? wet : Rect());
    if (!sea.empty() && sea_.mirrors() && !keepsMirror) {
      co_yield drawMirror(scene, frame, sample, sea);
      hasMirror = true;
    }
    if (!wet.empty()) co_yield drawWater(scene, (sample + 0.5) / frame.samples, wet, hasMirror);
    co_yield direct_.toneMap(gpu_, mixes ? &earlierLight_ : nullptr, canvas, sample);
  }
  keptFrame_.drawnAt(motion);
  if (hasMirror && !keepsMirror) keptMirror_.drawnAt(motion);
  if (canvas.depths != nullptr) {
    canvas.depths->subject = setup_.subjectDepth;
    direct_.resolveDepths(gpu_, canvas.depths->texture,
                          setup_.openSea > 0 ? sea_.height() : Sea::kNone);
  }
  finish(scene, frame);
}

/// All but the water. `wet` holds the texels that must be asked whether they show some. The land
/// comes last, since it costs the most for each pixel, and the others hide some of it.
Work PerspectiveView::drawGround(const Scene& scene, Frame frame, int sample, RenderTarget& target,
                                 Rect wet) {
  const MeshLayout mesh = setup_.mesh.coarser(&target == &mirror_ ? kMirrorDetail : 1);
  const std::vector<glm::vec4> patches =
      visiblePatches(mesh, target.projection,
                     [&](glm::ivec2 patch, int level) { return patchHeights(patch, level); });
  co_yield drawMesh(target, mesh, patches);
  if (!wet.empty()) co_yield markWater(scene, wet);
  co_yield drawScatter(scene, frame, target);
  co_yield drawBackground(scene, frame, sample, target, patches);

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
  const auto wet = std::ranges::stable_partition(
      patches, [&](const glm::vec4& patch) { return !isFlooded(patch); });
  std::vector<glm::vec4> flooded(wet.begin(), wet.end());
  patches.erase(wet.begin(), wet.end());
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
  co_yield gpu_.paint(pass, wet);
}

/// A second, smaller picture, through the same passes, from under the sea.
Work PerspectiveView::drawMirror(const Scene& scene, Frame frame, int sample, Rect sea) {
  const Size ripples(glm::ceil(kRippleShift * static_cast<double>(frame.image.y)));
  const Rect seen = Rect{sea.low - ripples, sea.high + ripples}
                        .moved(frame.region.low)
                        .within(Rect::ofSize(frame.image));
  mirror_.aim(direct_.projection.coarser(setup_.camera.mirroredIn(sea_.height()),
                                         frame.budget().mirrorCoarseness, seen));
  co_yield drawGround(scene, frame, sample, mirror_, Rect());
}

Work PerspectiveView::drawWater(const Scene& scene, double sampleShare, Rect wet, bool hasMirror) {
  const Stage water{{"water/water.frag"}};
  Pass pass = passOf(recipeOf(scene, water));
  direct_.bind(pass, Stencil::whereSet(kShowsWater));
  pass.premultiplied = true;
  pass.textures["t_mirror"] = hasMirror ? &mirror_.light : nullptr;
  pass.uniforms["e_toMirror"] =
      hasMirror ? direct_.projection.mappingInto(mirror_.projection) : Value(0);
  pass.uniforms["e_rippleShift"] = Value(kRippleShift, 0, 0);
  pass.uniforms["e_imageSize"] = Value(direct_.projection.image(), 0, 0);
  pass.uniforms["e_openSea"] = Value(setup_.openSea);
  pass.uniforms["e_sampleShare"] = Value(sampleShare);
  co_yield gpu_.paint(pass, wet);
}

Work PerspectiveView::drawScatter(const Scene& scene, Frame frame, const RenderTarget& target) {
  // Ripples blur a reflection, so it shows no more than a smaller image would.
  const double detail = &target == &mirror_ ? kMirrorDetail : 1;
  for (const Scatter& scatter : scatters_) {
    ScatterArea area = shownArea(scatter, scene, frame, detail * target.projection.image().y);
    if (area.nodes.empty()) continue;
    area.range *= detail;
    std::vector<std::vector<uint32_t>> indices =
        scatter.visible(target.projection, setup_.mesh, area, frame.budget());
    for (size_t shape = indices.size(); shape-- > 0;) {
      if (indices[shape].empty()) continue;
      Pass pass = passOf(recipeOf(scene, scatter.kind().shapes[shape].stage));
      target.bind(pass, Stencil::writing(kShowsOther), DepthTest::Nearest);
      scatter.bind(pass, area);
      bindScatterShadows(pass, scatter.kind());
      co_yield gpu_.paint(pass, std::move(indices[shape]));
    }
  }
}

}  // namespace scree
