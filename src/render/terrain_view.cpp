#include "scree/render/terrain_view.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"

namespace scree {
namespace {

int landRowsOf(const Frame& frame) {
  return frame.landRows > 0 ? frame.landRows : frame.image.y;
}

/// How far to either side, in texels, the map's two reads go when they fall `offset` past a
/// texel. Their blur then has the same variance as one read halfway between two texels. Near
/// halfway they close up again, or they would land on texels and blur along one diagonal only.
glm::dvec2 evenBlurSpread(glm::dvec2 offset) {
  const glm::dvec2 toNearest = glm::abs(offset - glm::round(offset));
  return glm::min(0.27 + 0.92 * toNearest * toNearest, 0.72 - toNearest);
}

/// How far the ground falls below a cone hung from any point of it, in widths of the block. The
/// cone has the slope that the orbit stage marches by.
double tallestCrag(const Raster<float>& heights) {
  const float drop = 1.3F / static_cast<float>(heights.size.x);
  Raster<float> cones = heights;
  const Size last = heights.size - 1;
  for (const int way : {1, -1}) {
    for (int y = 0; y <= last.y; ++y) {
      for (int x = 0; x <= last.x; ++x) {
        const Size at = way > 0 ? Size(x, y) : last - Size(x, y);
        for (const Size back : {Size(1, 0), Size(1, 1), Size(0, 1), Size(-1, 1)}) {
          const float neighbour = cones[glm::clamp(at - way * back, Size(0), last)];
          cones[at] = std::max(cones[at], neighbour - drop * (back.x * back.y != 0 ? 1.414F : 1));
        }
      }
    }
  }
  float tallest = 0;
  for (size_t i = 0; i < cones.cells.size(); ++i)
    tallest = std::max(tallest, cones.cells[i] - heights.cells[i]);
  return tallest;
}

}  // namespace

TerrainView::Footprint TerrainView::footprint(const Scene& scene, const Frame& frame) {
  const double scale = scene.number("scale");
  const glm::dvec2 middle = motionOf(scene).middle;
  if (scene.terrain().view == View::Orbit) {
    // Twice the image's rows keeps the near side crisp, up to a cache of 600 MB.
    const int nodes = std::clamp(2 * landRowsOf(frame), 64, std::min(6144, maxTextureSide() - 16));
    return {middle - scale / 2, middle + scale / 2, scale / nodes};
  }
  const auto worldAt = [&](glm::ivec2 pixel) {
    return middle + (glm::dvec2(pixel) - glm::dvec2(frame.image) / 2.0) * (scale / frame.image.y);
  };
  return {worldAt(frame.region.low), worldAt(frame.region.high),
          scale / (landRowsOf(frame) * density(frame))};
}

bool TerrainView::isBaked(const Scene& scene, const Frame& frame) {
  const Footprint ground = footprint(scene, frame);
  return field_.nearlyCovers(Land(gpu_, scene), ground.spacing, ground.nodes());
}

Work TerrainView::prepare(const Scene& scene, Frame frame, Pass& pass) {
  land_ = Land(gpu_, scene);
  const bool orbit = scene.terrain().view == View::Orbit;
  const Motion motion = motionOf(scene);
  const Footprint ground = footprint(scene, frame);
  pass.program = gpu_.program(lookRecipe(scene, orbit ? "orbit" : "map"));
  pass.uniforms = uniformsOf(scene, {placeAlone(scene.terrain().look)});
  pass.uniforms["e_toSun"] = Value(motion.toSun, 0);
  pass.uniforms["e_rows"] = Value(frame.image.y);

  co_yield field_.cover(land_, ground.spacing, ground.nodes());
  field_.bind(pass, motion.middle);
  if (scene.number("shadows") > 0) {
    co_yield castShadows(scene, frame, ground);
    shadows_.bind(pass, motion.middle);
  }
  if (orbit) {
    co_yield measureBlock(ground);
    const OrbitCamera camera(scene, block_);
    pass.uniforms["e_eye"] = Value(camera.eye, 0);
    pass.uniforms["e_forward"] = Value(camera.forward, 0);
    pass.uniforms["e_right"] = Value(camera.right, 0);
    pass.uniforms["e_up"] = Value(camera.up, 0);
    pass.uniforms["e_crag"] = Value(frame.draft ? 0 : crag_);
    // The margin is for summits that stand between the points that were measured.
    pass.uniforms["e_span"] = Value(block_.base(), block_.high + 0.004, 0, 0);
  } else {
    const double pixel = scene.number("scale") / frame.image.y;
    const glm::dvec2 spread =
        evenBlurSpread(motion.middle / ground.spacing - glm::dvec2(frame.image) / 2.0);
    // The shape lies half a texel off the nodes.
    const Value first = field_.mappingFrom(motion.middle - (0.5 + spread) * ground.spacing);
    const glm::dvec2 uv(first.z, first.w);
    pass.uniforms["e_reads"] = Value(uv, uv + 2.0 * spread * ground.spacing * glm::dvec2(first));
    pass.uniforms["e_uvPerPixel"] = first * pixel;
  }
}

Work TerrainView::castShadows(const Scene& scene, const Frame& frame, Footprint ground) {
  const double scale = scene.number("scale");
  const bool orbit = scene.terrain().view == View::Orbit;
  const auto spacingFor = [&](int rows) {
    return scale / (orbit ? std::clamp(rows * 2 / 3, 48, 2048)
                          : std::clamp(rows / 3, std::min(rows, 120), 720));
  };
  ShadowMap::Request request{ground.low,
                             ground.high,
                             spacingFor(frame.image.y),
                             scale * limits::kReach * (orbit ? 2 : 1),
                             motionOf(scene).toSun,
                             orbit};
  if (!orbit) {
    const double margin = ShadowMap::margin(request);
    const Footprint wider{ground.low - margin, ground.high + margin, spacingFor(landRowsOf(frame))};
    co_yield coarse_.cover(land_, wider.spacing, wider.nodes());
  }
  const FieldCache& field = orbit ? field_ : coarse_;
  request.revision = field.revision();
  co_yield shadows_.update(field, request);
}

Work TerrainView::measureBlock(Footprint ground) {
  const Value key(ground.low, ground.spacing, field_.revision());
  if (key == blockKey_) co_return;
  const double scale = ground.high.x - ground.low.x;
  const Rect cells =
      Rect::ofSize(Size(std::clamp(static_cast<int>(scale / ground.spacing) / 8, 32, 160)));
  extent_.ensure({cells.size(), Format::Rgba32f});
  const double cell = scale / cells.size().x;
  const Pass pass{gpu_.program(stageRecipe("extent")),
                  {{"e_toField", field_.mappingFrom(ground.low) * Value(cell, cell, 1, 1)}},
                  {{"t_heights", &field_.heights()}},
                  {&extent_}};
  co_yield gpu_.paint(pass, cells);

  Raster<glm::vec4> extents(cells.size());
  gpu_.read(extent_, cells, 4, cells.size().x, &extents.cells[0].x);
  block_ = {Raster<float>(cells.size()), extents.cells[0].x / scale, 0, extents.cells[0].z / scale};
  for (size_t i = 0; i < extents.cells.size(); ++i) {
    const glm::dvec4 extent = glm::dvec4(extents.cells[i]) / scale;
    block_.heights.cells[i] = static_cast<float>(extent.y);
    block_.low = std::min(block_.low, extent.x);
    block_.mean += extent.y / static_cast<double>(cells.area());
    block_.high = std::max(block_.high, extent.z);
  }
  crag_ = tallestCrag(block_.heights) + 0.01;  // the cells' means blunt a crest
  blockKey_ = key;
}

}  // namespace scree
