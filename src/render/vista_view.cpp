#include "scree/render/vista_view.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kNearPlane = 0.1;       // in clearances
constexpr double kNearestMirrored = 20;  // in clearances
constexpr double kOpenSea = 0.006;       // the depth, in world units, past which no bed shows
constexpr double kCloudSlip = 0.0015;    // image heights that kept clouds may be off by

}  // namespace

VistaView::VistaView(Gpu& gpu)
    : PerspectiveView(gpu, "vista"), atmosphere_(gpu), clipmap_(gpu), keptClouds_(kCloudSlip) {}

bool VistaView::isBaked(const Scene& scene, const Frame& frame) {
  return clipmap_.nearlyCovers(Land(gpu_, scene), ClipmapLayout(scene, frame));
}

Work VistaView::prepare(const Scene& scene, Frame frame) {
  layout_ = ClipmapLayout(scene, frame);
  co_yield atmosphere_.update(scene);
  co_yield placeScatter(scene, frame);
  const Scatter& trees = scatters_.front();
  co_yield clipmap_.cover(scene, land_, relief_, layout_, trees,
                          shownArea(trees, scene, frame, frame.image.y));

  const EyeLattice lattice(scene);
  Raster<float> around = clipmap_.read(lattice.spacing, lattice.nodes);
  for (float& height : around.cells) height = std::max(height, static_cast<float>(sea_.height()));
  pickData.eyeHeight = eyeHeight(scene, around);
  pickData.seaHeight = sea_.exists() ? std::optional(sea_.height()) : std::nullopt;

  const MeshLayout& mesh = layout_.mesh;
  setup_ = {.camera = vistaCamera(scene, pickData.eyeHeight),
            .mesh = mesh,
            .near = kNearPlane * mesh.clearance,
            .subjectDepth = scene.number("scale"),
            .nearestMirrored = kNearestMirrored * mesh.clearance,
            .openSea = kOpenSea};
  setup_.camera.eye -= glm::dvec3(mesh.anchor, 0);
  // A land only states its usual relief, and a painting may go far past that.
  setup_.mesh.heights = {std::max(pickData.eyeHeight - 2 * mesh.far, sea_.height()),
                         pickData.eyeHeight + 2 * mesh.far};
}

void VistaView::bind(Pass& pass, const Scene& scene) const {
  clipmap_.bind(pass);
  atmosphere_.bind(pass, scene, layout_.mesh.anchor);
  const auto& map = scene.terrain().heightmap;
  pass.uniforms["e_landEnds"] =
      Value(map && !sea_.mirrors() ? map->extent() / 2.0 : glm::dvec2(limits::kNumber), 0, 0);
  pass.uniforms["e_far"] = Value(layout_.mesh.far);
  pass.uniforms["e_eyeHeight"] = Value(pickData.eyeHeight);
}

void VistaView::bindScatterShadows(Pass& pass, const ScatterKind& kind) const {
  clipmap_.bindShadows(pass, kind.spacing);
}

std::optional<glm::dvec2> VistaView::patchHeights(glm::ivec2 patch, int level) const {
  if (!clipmap_.holds(patch, level)) return std::nullopt;
  const glm::dvec2 heights = clipmap_.boundsOf(patch, level).value_or(setup_.mesh.heights);
  if (heights.y < sea_.height() - kOpenSea) return std::nullopt;
  return glm::max(heights, sea_.height());
}

Rect VistaView::seaTexels(const Projection& projection) const {
  return projection.groundward();
}

ScatterArea VistaView::scatterArea(const ScatterKind& kind, const Scene& /*scene*/,
                                   const Frame& frame, double /*rows*/) const {
  constexpr double kLeastRadius = 110;  // nodes
  constexpr int kRim = 18;  // nodes, for the crowns that shade the finer levels' margins
  const double most = layout_.shadingRadius;
  const double range =
      kind.spacing * std::min(most, std::max(frame.budget().scatterShare * most, kLeastRadius));
  return {layout_.wedge(kind.spacing, range).grown(kRim), layout_.side, range};
}

Work VistaView::drawBackground(const Scene& scene, Frame frame, int sample, RenderTarget& target,
                               std::vector<glm::vec4> /*patches*/) {
  const bool mirrored = &target != &direct_;
  Clouds& clouds = mirrored ? mirroredClouds_ : clouds_;
  const Motion motion = motionOf(scene);
  if (mirrored || !keptClouds_.serves(frame, motion, setup_.camera, limits::kNumber)) {
    co_yield drawClouds(scene, frame, sample, target, clouds);
    if (!mirrored) keptClouds_.drawnAt(motion);
  }
  Pass pass = passOf(plainRecipe("sky/sky.frag"));
  target.bind(pass, Stencil::whereClear());
  pass.textures["t_clouds"] = &clouds.light;
  pass.uniforms["e_toClouds"] = target.projection.mappingInto(clouds.projection);
  const bool overSea = sea_.exists() && !mirrored;
  co_yield gpu_.paint(pass, overSea ? target.projection.skyward() : target.projection.texels());
}

Work VistaView::drawClouds(const Scene& scene, Frame frame, int sample, const RenderTarget& target,
                           Clouds& clouds) {
  constexpr double kEnoughRows = 300;
  const Projection& fine = target.projection;
  const int coarseness = std::clamp(static_cast<int>(std::lround(fine.image().y / kEnoughRows)), 2,
                                    frame.budget().mostCloudCoarseness);
  clouds.projection = fine.coarser(fine.camera(), coarseness, fine.pixels());
  clouds.light.ensure({clouds.projection.pixels().size(), Format::Rgba16f});
  gpu_.clear(clouds.light);
  if (scene.number("clouds") == 0) co_return;
  Pass pass = passOf(plainRecipe("sky/clouds.frag"));
  clouds.projection.bind(pass);
  pass.targets = {&clouds.light};
  pass.textures["t_depths"] = &target.meshDepths;
  pass.uniforms["e_toDepths"] = clouds.projection.mappingInto(fine);
  pass.uniforms["e_steps"] = Value(frame.budget().cloudSteps);
  pass.uniforms["e_firstStep"] = Value((sample + 0.5) / frame.samples);
  pass.uniforms["e_dither"] = Value(0.25 / frame.samples);
  co_yield gpu_.paint(pass, clouds.projection.skyward());
}

/// Keeps a small copy of the depths, for the mouse.
void VistaView::finish(const Scene& /*scene*/, const Frame& frame) {
  constexpr int kRows = 180;
  // Over the whole image, though only the frame's region is known.
  const double shrink = std::min(1.0, static_cast<double>(kRows) / frame.image.y);
  pickData.depths = Raster<float>(glm::max(Size(glm::dvec2(frame.image) * shrink), 1));
  const Rect part{Size(glm::dvec2(frame.region.low) * shrink),
                  Size(glm::dvec2(frame.region.high) * shrink)};
  if (part.empty()) return;
  coarseDepths_.ensure({part.size(), Format::R32f});
  gpu_.copy(direct_.meshDepths, direct_.projection.texels(), coarseDepths_,
            Rect::ofSize(part.size()));
  gpu_.read(coarseDepths_, Rect::ofSize(part.size()), 1, pickData.depths.size.x,
            &pickData.depths[part.low]);
}

}  // namespace scree
