#include "scree/render/orbit_view.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr double kBlockNearPlane = 0.005;  // in widths of the block

Footprint blockFootprint(const Scene& scene, const Frame& frame) {
  const double scale = scene.number("scale");
  const glm::dvec2 middle = motionOf(scene).middle;
  // Twice the image's rows keeps the near side crisp, up to a cache of 600 MB.
  const int most = std::min({2 * frame.bakedRows, 6144, maxTextureSide() - 16});
  const int nodes = std::max(static_cast<int>(most * frame.perspectiveCacheShare()), 64);
  return {middle - scale / 2, middle + scale / 2, scale / nodes};
}

int levelAbove(double spacing) {
  return static_cast<int>(std::ceil(std::log2(spacing)));
}

}  // namespace

OrbitView::OrbitView(Gpu& gpu)
    : PerspectiveView(gpu, "orbit"), field_(gpu, true), shadows_(gpu), strip_(patchGrid(1)) {}

bool OrbitView::isBaked(const Scene& scene, const Frame& frame) {
  const Footprint block = blockFootprint(scene, frame);
  return field_.nearlyCovers(Land(gpu_, scene), block.spacing, block.nodes());
}

Work OrbitView::prepare(const Scene& scene, Frame frame) {
  const Motion motion = motionOf(scene);
  const double scale = scene.number("scale");
  block_ = blockFootprint(scene, frame);
  co_yield field_.cover(land_, block_.spacing, block_.nodes());
  if (scene.number("shadows") > 0) {
    const double nodes = std::min(frame.image.y * 2 / 3, 2048) * frame.perspectiveCacheShare();
    const ShadowMap::Request request{.low = block_.low,
                                     .high = block_.high,
                                     .spacing = scale / std::max(nodes, 48.0),
                                     .longest = 2 * scale * limits::kReach,
                                     .toSun = motion.toSun,
                                     .isolated = true};
    co_yield shadows_.update(field_, request);
  }
  co_yield measureBlock();
  // A look that gives the colour to show has painted its own sea.
  glossySea_ = sea_.mirrors() && sea_.height() > scale * pickData.block.low &&
               !scene.terrain().look.shader->givesColour();

  const glm::dvec2 anchor = glm::round(motion.middle);
  Camera camera = OrbitCamera(scene, pickData.block);
  camera.eye = camera.eye * scale + glm::dvec3(motion.middle - anchor, 0);
  const glm::dvec3 aim(motion.middle - anchor + scale * scene.point("aim"),
                       scale * pickData.block.mean);
  const double toAim =
      std::max(glm::dot(aim - camera.eye, camera.forward), kBlockNearPlane * scale);
  setup_ = {.camera = camera,
            .mesh = meshLayout(frame, camera, anchor),
            .near = kBlockNearPlane * scale,
            .subjectDepth = toAim,
            .nearestMirrored = toAim / 2};
}

MeshLayout OrbitView::meshLayout(const Frame& frame, const Camera& camera,
                                 glm::dvec2 anchor) const {
  constexpr double kHeadroom = 0.1;  // widths of the block, for summits between the measured points
  constexpr double kLowestEye = 0.02;  // widths of the block
  constexpr double kRootPatches = 4;   // along a side, at the most
  const double width = block_.high.x - block_.low.x;
  MeshLayout mesh;
  mesh.anchor = anchor;
  mesh.far = limits::kNumber;
  mesh.heights = {width * pickData.block.base(),
                  std::max(width * (pickData.block.high + kHeadroom), sea_.height())};
  mesh.clearance = std::max(camera.eye.z - width * pickData.block.high, kLowestEye * width);
  // A small picture has few pixels to a summit, so its cells are narrower.
  constexpr double kFullRows = 1080;
  const double cellPixels =
      std::max(1.0, frame.budget().blockCellPixels * std::sqrt(frame.image.y / kFullRows));
  mesh.radius = std::max(frame.image.y / (kOrbitField * cellPixels), MeshLayout::kLeastRadius);
  mesh.finest = levelAbove(block_.spacing / 2);
  mesh.coarsest = std::max(levelAbove(width / (kRootPatches * kPatchSide)), mesh.finest);
  const double rootSide = kPatchSide * spacingOfLevel(mesh.coarsest);
  mesh.roots = Rect::around(block_.low / rootSide, block_.high / rootSide);
  return mesh;
}

void OrbitView::bind(Pass& pass, const Scene& scene) const {
  field_.bind(pass, setup_.mesh.anchor);
  if (scene.number("shadows") > 0) shadows_.bind(pass, setup_.mesh.anchor);
  pass.uniforms["e_middle"] = Value(motionOf(scene).middle, 0, 0);
  pass.uniforms["e_blockBase"] = Value(pickData.block.base());
}

std::optional<glm::dvec2> OrbitView::patchHeights(glm::ivec2 patch, int level) const {
  const double side = kPatchSide * spacingOfLevel(level);
  const glm::dvec2 low = glm::dvec2(patch) * side;
  const bool onBlock = glm::all(glm::lessThan(low, block_.high)) &&
                       glm::all(glm::greaterThan(low + side, block_.low));
  // From the block's base, since a cut side hangs from the patches along it.
  return onBlock ? std::optional(setup_.mesh.heights) : std::nullopt;
}

Footprint OrbitView::footprintOf(const glm::vec4& patch) const {
  const double spacing = spacingOfLevel(setup_.mesh.finest + static_cast<int>(patch.z));
  const glm::dvec2 low = glm::dvec2(patch) * spacing;
  return {low, low + kPatchSide * spacing, spacing};
}

bool OrbitView::isFlooded(const glm::vec4& patch) const {
  if (!glossySea_) return false;
  const Footprint ground = footprintOf(patch);
  const glm::dvec2 toCells = glm::dvec2(lows_.size) / (block_.high - block_.low);
  // With the cells around it too, since each cell's lowest is found from a few points.
  const Rect cells =
      Rect::around((ground.low - block_.low) * toCells - 1.0, (ground.high - block_.low) * toCells)
          .within(Rect::ofSize(lows_.size));
  for (int y = cells.low.y; y < cells.high.y; ++y) {
    for (int x = cells.low.x; x < cells.high.x; ++x) {
      if (lows_[{x, y}] < sea_.height()) return true;
    }
  }
  return false;
}

Rect OrbitView::seaTexels(const Projection& projection) const {
  if (!glossySea_) return {};
  const glm::dvec2 anchor = setup_.mesh.anchor;
  return projection.texelsOf(block_.low - anchor, block_.high - anchor, sea_.height());
}

/// Instances give way to the ground's own paint where they would be too small or too many.
ScatterArea OrbitView::scatterArea(const ScatterKind& kind, const Scene& scene,
                                   const Frame& /*frame*/, double rows) const {
  constexpr glm::dvec2 kPixelsTall(2.5, 4);      // between which they grow to their full size
  constexpr glm::dvec2 kNodesAcross(768, 1024);  // between which they shrink away
  const double scale = scene.number("scale");
  const double pixels = kind.tallest / scale * rows * scene.number("zoom");
  const double nodes = scale / kind.spacing;
  const double size = glm::smoothstep(kPixelsTall.x, kPixelsTall.y, pixels) *
                      (1 - glm::smoothstep(kNodesAcross.x, kNodesAcross.y, nodes));
  if (size * pixels < 0.5 || &kind != &scatterKinds().front()) return {};
  return {Rect::around(block_.low / kind.spacing, block_.high / kind.spacing).grown(-2),
          static_cast<int>(nodes) + 8, limits::kNumber, size};
}

Work OrbitView::drawBackground(const Scene& scene, RenderTarget& target,
                               std::vector<glm::vec4> patches) {
  Stage backdrop{{"orbit/backdrop.frag"}};
  if (&target == &direct_) {
    const Stage sides{{"orbit/side.frag"}, {"orbit/side.vert"}};
    Pass pass = passOf(viewRecipe(scene, sides));
    target.bind(pass, Stencil::writing(kShowsOther), DepthTest::Nearest);
    co_yield gpu_.paint(pass, strip_, sideStrips(patches));
  } else {
    backdrop.macros.emplace_back("MIRRORED");
  }
  Pass pass = passOf(viewRecipe(scene, backdrop));
  target.bind(pass, Stencil::whereClear());
  co_yield gpu_.paint(pass, target.projection.texels());
}

std::vector<glm::vec4> OrbitView::sideStrips(const std::vector<glm::vec4>& patches) const {
  const glm::dvec2 eye = glm::dvec2(setup_.camera.eye) + setup_.mesh.anchor;
  std::vector<glm::vec4> strips;
  for (const glm::vec4& patch : patches) {
    const auto [low, high, spacing] = footprintOf(patch);
    // The sides are numbered east, north, west and south.
    for (const int axis : {0, 1}) {
      if (std::min(high[axis], eye[axis]) >= block_.high[axis])
        strips.emplace_back(glm::vec3(patch), axis);
      if (std::max(low[axis], eye[axis]) <= block_.low[axis])
        strips.emplace_back(glm::vec3(patch), axis + 2);
    }
  }
  return strips;
}

Work OrbitView::measureBlock() {
  const CacheKey key = field_.key().add(Value(block_.low, block_.high));
  if (key == measuredKey_) co_return;
  const double width = block_.high.x - block_.low.x;
  const Rect cells =
      Rect::ofSize(Size(std::clamp(static_cast<int>(width / block_.spacing) / 8, 32, 160)));
  extent_.ensure({cells.size(), Format::Rgba32f});
  const double cell = width / cells.size().x;
  const Pass pass{gpu_.program(plainRecipe("orbit/extent.frag")),
                  {{"e_toField", field_.mappingFrom(block_.low) * Value(cell, cell, 1, 1)}},
                  {{"t_heights", &field_.heights()}},
                  {&extent_}};
  co_yield gpu_.paint(pass, cells);

  Raster<glm::vec4> extents(cells.size());
  gpu_.read(extent_, cells, 4, cells.size().x, &extents.cells[0].x);
  pickData.block = {Raster<float>(cells.size()), extents.cells[0].x / width, 0,
                    extents.cells[0].z / width};
  lows_ = Raster<float>(cells.size());
  for (size_t i = 0; i < extents.cells.size(); ++i) {
    lows_.cells[i] = extents.cells[i].x;
    const glm::dvec4 extent = glm::dvec4(extents.cells[i]) / width;
    pickData.block.heights.cells[i] = static_cast<float>(extent.y);
    pickData.block.low = std::min(pickData.block.low, extent.x);
    pickData.block.mean += extent.y / static_cast<double>(cells.area());
    pickData.block.high = std::max(pickData.block.high, extent.z);
  }
  measuredKey_ = key;
}

}  // namespace scree
