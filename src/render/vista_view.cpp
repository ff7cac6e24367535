#include "scree/render/vista_view.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/scene/vista_camera.hpp"

namespace scree {
namespace {

constexpr double kNearPlane = 0.1;         // in clearances
constexpr double kNearestMirrored = 20;    // in clearances
constexpr double kOpenSea = 0.006;         // the depth, in world units, past which no bed shows
constexpr double kPlantShadowReach = 2.4;  // world units, in a final picture
constexpr double kCloudSlip = 0.0015;      // image heights that kept clouds may be off by

}  // namespace

VistaView::VistaView(Gpu& gpu)
    : PerspectiveView(gpu, "vista"), atmosphere_(gpu), clipmap_(gpu), keptClouds_(kCloudSlip) {}

bool VistaView::isBaked(const Scene& scene, const Frame& frame) {
  return clipmap_.nearlyCovers(Land(gpu_, scene), ClipmapLayout(scene, frame));
}

Work VistaView::prepare(const Scene& scene, Frame frame) {
  layout_ = ClipmapLayout(scene, frame);
  co_yield atmosphere_.update(scene);
  co_yield clipmap_.cover(scene, land_, relief_, layout_);

  const EyeLattice lattice(scene);
  Raster<float> around = clipmap_.read(lattice.spacing, lattice.nodes);
  for (float& height : around.cells) height = std::max(height, static_cast<float>(sea_.height()));
  co_yield lookAhead_.update(scene, land_, sea_.height());
  pickData.eyeHeight = lookAhead_.lifted(scene, eyeHeight(scene, around));
  pickData.seaHeight = sea_.exists() ? std::optional(sea_.height()) : std::nullopt;

  const MeshLayout& mesh = layout_.mesh;
  setup_ = {.camera = vistaCamera(scene, pickData.eyeHeight),
            .mesh = mesh,
            .near = kNearPlane * mesh.clearance,
            .subjectDepth = scene.number("scale"),
            .nearestMirrored = kNearestMirrored * mesh.clearance,
            .openSea = kOpenSea,
            .plantShadowReach = kPlantShadowReach * frame.budget().scatterShare};
  if (frame.face) {
    const glm::dvec3 eye = setup_.camera.eye;
    setup_.camera = frame.face->camera(motionOf(scene).bearing);
    setup_.camera.eye = eye;
  }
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
  constexpr int kRim = 18;              // nodes, for what shades the picture from outside it
  const double share = frame.budget().scatterShare * layout_.fineness;
  const double radius = std::min(layout_.shadingRadius, std::max(share * kind.reach, kLeastRadius));
  const double range = radius * kind.spacing;
  if (range < layout_.mesh.clearance) return {};
  return {layout_.wedge(kind.spacing, range).grown(kRim),
          static_cast<int>(radius * layout_.diameter) + 2 * kRim + 4, range};
}

Pass VistaView::airPass(const Scene& scene, const char* fragment,
                        const RenderTarget& target) const {
  constexpr double kShadowsReach = 10;  // world units, at the least
  const double spacing = std::exp2(std::ceil(std::log2(kShadowsReach / layout_.shadingRadius)));
  Stage stage{{fragment}};
  // A moon that is not full may show by day.
  if (scene.number("sun") >= kLowestKey && scene.number("moon") == 1)
    stage.macros.emplace_back("NO_NIGHT");
  if (target.holdsRealSun) stage.macros.emplace_back("REAL_SUN");
  Pass pass = passOf(plainRecipe(forQuality(stage)));
  target.projection.bind(pass);
  clipmap_.bindShadows(pass, spacing);
  pass.textures["t_buffer"] = &target.depthStencil;
  pass.uniforms["e_shadowsReach"] = Value(spacing * layout_.shadingRadius);
  return pass;
}

Work VistaView::drawAir(const Scene& scene, Frame frame, RenderTarget& target) {
  constexpr double kNearestLowCloud = 0.5;  // world units
  const bool mirrored = &target != &direct_;
  Clouds& clouds = mirrored ? mirroredClouds_ : clouds_;
  const Motion motion = motionOf(scene);
  const double nearest = scene.number("cloudBase") < 1 ? kNearestLowCloud : limits::kNumber;
  if (mirrored || !keptClouds_.serves(frame, motion, setup_.camera, nearest)) {
    co_yield drawClouds(scene, frame, target, clouds);
    if (!mirrored) keptClouds_.drawnAt(motion);
  }
  clouds.spare.ensure(target.light.spec());
  Pass pass = airPass(scene, "sky/air.frag", target);
  pass.targets = {&clouds.spare};
  pass.textures["t_light"] = &target.light;
  pass.textures["t_clouds"] = &clouds.light;
  pass.textures["t_cloudDistances"] = &clouds.distances;
  pass.uniforms["e_toClouds"] = target.projection.mappingInto(clouds.projection);
  co_yield gpu_.paint(pass, target.projection.texels());
  std::swap(target.light, clouds.spare);
}

Work VistaView::drawClouds(const Scene& scene, Frame frame, const RenderTarget& target,
                           Clouds& clouds) {
  constexpr double kEnoughRows = 220;
  const Projection& fine = target.projection;
  const int most = frame.budget().mostCloudCoarseness;
  const int coarseness = std::clamp(static_cast<int>(std::lround(fine.image().y / kEnoughRows)),
                                    std::min(2, most), most);
  clouds.projection = fine.coarser(fine.camera(), coarseness, fine.pixels());
  if (frame.drawn) clouds.projection = clouds.projection.centred();
  const Size size = clouds.projection.pixels().size();
  clouds.light.ensure({size, Format::Rgba16f});
  clouds.distances.ensure({size, Format::R32f});
  Pass pass = airPass(scene, "sky/clouds.frag", target);
  pass.targets = {&clouds.light, &clouds.distances};
  gpu_.clear(pass);
  if (scene.number("clouds") == 0) co_return;
  clouds.projection.bind(pass);
  pass.uniforms["e_toBuffer"] = clouds.projection.mappingInto(fine);
  pass.uniforms["e_overlap"] = Value(coarseness > 1 ? 1 : 0);
  const bool overhead = scene.number("cloudBase") >= 1.5;
  co_yield gpu_.paint(pass, overhead ? clouds.projection.skyward() : clouds.projection.texels());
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
