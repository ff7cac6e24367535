#include "scree/render/orbit_view.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr float kUsualSteepest = 1.3F;  // the slope that rays stride by, away from crags
constexpr double kNearWidths = 0.005;   // of the block

/// From 0, where trees would be too small to see or too many to draw, to 1.
double treeSizeOf(const Scene& scene, const Frame& frame) {
  if (!scene.terrain().look.shader->hasForest()) return 0;
  const double scale = scene.number("scale");
  const double pixels = Forest::kTallest / scale * frame.image.y * scene.number("zoom");
  return glm::smoothstep(2.5, 4.0, pixels) * (1 - glm::smoothstep(6.0, 8.0, scale));
}

Footprint blockFootprint(const Scene& scene, const Frame& frame) {
  const double scale = scene.number("scale");
  const glm::dvec2 middle = motionOf(scene).middle;
  // Twice the image's rows keeps the near side crisp, up to a cache of 600 MB.
  const int nodes = std::clamp(2 * frame.bakedRows(), 64, std::min(6144, maxTextureSide() - 16));
  return {middle - scale / 2, middle + scale / 2, scale / nodes};
}

/// How far the ground falls below a cone hung from any point of it, in widths of the block. The
/// cone has the usual steepest slope.
double tallestCrag(const Raster<float>& heights) {
  const float drop = kUsualSteepest / static_cast<float>(heights.size.x);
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

void OrbitView::compile(const Scene& scene) {
  compileLand(gpu_, scene);
  gpu_.program(viewRecipe(scene, "orbit/land"));
}

bool OrbitView::isBaked(const Scene& scene, const Frame& frame) {
  const Footprint ground = blockFootprint(scene, frame);
  return field_.nearlyCovers(Land(gpu_, scene), ground.spacing, ground.nodes());
}

Work OrbitView::draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) {
  const Land land(gpu_, scene);
  const Motion motion = motionOf(scene);
  const double scale = scene.number("scale");
  const Footprint ground = blockFootprint(scene, frame);
  co_yield field_.cover(land, ground.spacing, ground.nodes());
  if (scene.number("shadows") > 0) {
    const ShadowMap::Request request{ground.low,
                                     ground.high,
                                     scale / std::clamp(frame.image.y * 2 / 3, 48, 2048),
                                     2 * scale * limits::kReach,
                                     motion.toSun,
                                     true,
                                     field_.revision()};
    co_yield shadows_.update(field_, request);
  }
  co_yield measureBlock(ground);
  sea_.update(gpu_, scene, field_.relief());
  const double treeSize = treeSizeOf(scene, frame);
  if (treeSize > 0) {
    const Rect nodes =
        Rect::around(ground.low / Forest::kSpacing, ground.high / Forest::kSpacing).grown(-2);
    co_yield forest_.cover(scene, field_, field_.relief(), nodes,
                           Size(static_cast<int>(scale / Forest::kSpacing) + 8));
  }

  const glm::dvec2 anchor = glm::round(motion.middle);
  Camera camera = OrbitCamera(scene, sight.block);
  camera.eye = camera.eye * scale + glm::dvec3(motion.middle - anchor, 0);
  // Only a look that gives radiance leaves its water to the engine.
  const bool mirrors = sea_.mirrors() && scene.terrain().look.shader->givesRadiance() &&
                       camera.eye.z > sea_.height();
  Pass pass = sharedPass(scene, frame);
  for (int sample = 0; sample < frame.samples; ++sample) {
    progress = (sample + 1.0) / (frame.samples + 1);
    shot_.aim(camera, kNearWidths * scale, frame.image, frame.region,
              samplePoint(sample, frame.samples));
    co_yield rays_.trace(scene, pass, shot_, frame.passing);
    co_yield drawBlock(scene, pass);
    if (mirrors) co_yield drawWater(scene, pass, (sample + 0.5) / frame.samples);
    if (treeSize > 0) {
      pass.program =
          gpu_.program(viewRecipe(scene, "orbit/trees").withVertices("orbit/trees.vertex"));
      pass.uniforms["e_treeSize"] = Value(treeSize);
      co_yield forest_.draw(pass, shot_, anchor, limits::kNumber,
                            glm::dvec2(sight.block.low, sight.block.high) * scale);
    }
    co_yield shot_.develop(gpu_, canvas, sample);
  }
  const glm::dvec3 aim(motion.middle - anchor + scale * scene.point("aim"),
                       scale * sight.block.mean);
  shot_.keepDepths(gpu_, canvas,
                   std::max(glm::dot(aim - camera.eye, camera.forward), kNearWidths * scale),
                   -limits::kNumber);
}

Work OrbitView::drawBlock(const Scene& scene, Pass pass) {
  // These two lie at the far plane, which tells the block from the sky.
  pass.textures["t_distances"] = &rays_.distances();
  pass.program = gpu_.program(viewRecipe(scene, "orbit/land"));
  shot_.bind(pass, DepthTest::Behind);
  co_yield gpu_.paint(pass, shot_.texels());
  pass.program = gpu_.program(viewRecipe(scene, "orbit/sky"));
  shot_.bind(pass, DepthTest::InFront);
  co_yield gpu_.paint(pass, shot_.texels());

  constexpr double kJustBehind = 1.002;
  constexpr double kMargin = 0.02;  // widths of the block
  pass.program = gpu_.program(viewRecipe(scene, "orbit/side").withVertices("orbit/face.vertex"));
  shot_.bind(pass, DepthTest::Behind);
  const double base = sight.block.base();
  const double halfHeight =
      (std::max(sight.block.high, sea_.height() / scene.number("scale")) - base) / 2;
  const glm::dvec2 eye(OrbitCamera(scene, sight.block).eye);
  for (const glm::dvec2 outward : {glm::dvec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
    if (glm::dot(eye, outward) <= 0.5) continue;
    const Face side{{0.5 * outward, base + halfHeight},
                    (0.5 + kMargin) * glm::dvec3(outward.y, outward.x, 0),
                    {0, 0, halfHeight + kMargin}};
    co_yield drawFace(scene, pass, side, kJustBehind);
  }
}

Work OrbitView::drawWater(const Scene& scene, Pass pass, double sampleShare) {
  constexpr double kJustBefore = 0.99;  // for rays that stop short of the shore
  pass.program = gpu_.program(viewRecipe(scene, "orbit/water").withVertices("orbit/face.vertex"));
  sea_.bind(pass, scene, sampleShare);
  shot_.bind(pass, DepthTest::InFront);
  const Face sea{{0, 0, sea_.height() / scene.number("scale")}, {0.5, 0, 0}, {0, 0.5, 0}};
  co_yield drawFace(scene, pass, sea, kJustBefore);
}

Work OrbitView::drawFace(const Scene& scene, Pass pass, Face face, double depth) {
  const double scale = scene.number("scale");
  const glm::dvec2 middle = motionOf(scene).middle;
  pass.uniforms["e_faceMiddle"] =
      Value(face.middle * scale + glm::dvec3(middle - glm::round(middle), 0), 0);
  pass.uniforms["e_faceAcross"] = Value(face.across * scale, 0);
  pass.uniforms["e_faceAlong"] = Value(face.along * scale, 0);
  pass.uniforms["e_faceDepth"] = Value(depth);
  co_yield gpu_.paint(pass, quad_, std::vector<glm::vec4>(1));
}

Pass OrbitView::sharedPass(const Scene& scene, const Frame& frame) const {
  const glm::dvec2 middle = motionOf(scene).middle;
  Pass pass = lookPass(gpu_, scene, viewRecipe(scene, "orbit/land"));
  field_.bind(pass, middle);
  if (scene.number("shadows") > 0) shadows_.bind(pass, middle);
  pass.uniforms["e_anchor"] = Value(glm::round(middle), 0, 0);
  pass.uniforms["e_steepest"] = Value(kUsualSteepest);
  pass.uniforms["e_fins"] = Value(kUsualSteepest);
  pass.uniforms["e_crag"] = Value(frame.draft ? 0 : crag_);
  // The margin is for summits that stand between the points that were measured.
  pass.uniforms["e_span"] = Value(sight.block.base(), sight.block.high + 0.004, 0, 0);
  return pass;
}

Work OrbitView::measureBlock(Footprint ground) {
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
  sight.block = {Raster<float>(cells.size()), extents.cells[0].x / scale, 0,
                 extents.cells[0].z / scale};
  for (size_t i = 0; i < extents.cells.size(); ++i) {
    const glm::dvec4 extent = glm::dvec4(extents.cells[i]) / scale;
    sight.block.heights.cells[i] = static_cast<float>(extent.y);
    sight.block.low = std::min(sight.block.low, extent.x);
    sight.block.mean += extent.y / static_cast<double>(cells.area());
    sight.block.high = std::max(sight.block.high, extent.z);
  }
  crag_ = tallestCrag(sight.block.heights) + 0.01;  // the cells' means blunt a crest
  blockKey_ = key;
}

}  // namespace scree
