#include "scree/render/map_sampler.hpp"

namespace scree {
namespace {

/// Samples that export/surroundings.glsl reads on each side, of the ground and of the far ground.
constexpr int kSurroundings = 32;

int marginFor(Map map) {
  if (map == Map::Occlusion || map == Map::Flow) return kSurroundings;
  return map == Map::Height ? 0 : 1;
}

}  // namespace

MapSampler::MapSampler(Gpu& gpu, const Scene& scene, int cells, bool detail)
    : gpu_(gpu),
      scene_(scene),
      land_(gpu, scene),
      farStride_(std::max(2, cells / 4 / kSurroundings)),
      detail_(detail && scene.terrain().look.shader->hasCrags()) {}

Pass MapSampler::passOver(const Baked& baked, const Lattice& lattice, int margin) const {
  Pass pass{{}, uniformsOf(scene_, {placeAlone(scene_.terrain().look)})};
  baked.bind(pass);
  pass.uniforms["e_origin"] = Value(lattice.origin, 0, 0);
  pass.uniforms["e_step"] = Value(lattice.step, 0, 0);
  pass.uniforms["e_relief"] = Value(land_.relief(), 0, 0);
  pass.uniforms["e_toSun"] = Value(0, 0, 1, 0);
  pass.uniforms["e_margin"] = Value(margin);
  const bool displaced = detail_ && &baked != &smooth_;
  pass.textures["t_smoothHeights"] = displaced ? &smooth_.heights : &baked.heights;
  pass.uniforms["e_smoothMargin"] = Value(margin + (displaced ? 1 : 0));
  return pass;
}

Work MapSampler::bake(Lattice lattice, const Baked& target, Rect nodes) {
  const Rect texels = Rect::ofSize(nodes.size());
  if (!detail_) {
    co_yield land_.bake(lattice, target, texels, nodes.low);
    co_return;
  }
  // The crags depend on the slope, which needs one more node on every side.
  const Rect around = nodes.grown(1);
  smooth_.ensure(glm::max(smooth_.heights.size(), around.size()), false, land_.watered());
  co_yield land_.bake(lattice, smooth_, Rect::ofSize(around.size()), around.low);
  Pass pass = passOver(smooth_, lattice, 1);
  pass.program = gpu_.program(detailRecipe(scene_));
  pass.uniforms["e_shift"] = Value(nodes.low, 0, 0);
  pass.targets = {&target.heights, &target.marks};
  if (land_.watered()) pass.targets.push_back(&target.water);
  co_yield gpu_.paint(pass, texels);
}

Work MapSampler::bakeFarGround(Lattice lattice, Rect nodes, Pass& pass) {
  const Size stride(farStride_);
  const Rect far =
      Rect{roundedDown(nodes.low, stride) / stride, roundedDown(nodes.high, stride) / stride + 2}
          .grown(kSurroundings);
  far_.ensure(far.size(), false, land_.watered());
  pass.textures["t_farHeights"] = &far_.heights;
  pass.uniforms["e_toFar"] = Value(nodes.low - far.low * stride, farStride_, 0);
  lattice.step *= farStride_;
  co_yield bake(lattice, far_, far);
}

Work MapSampler::read(Lattice lattice, Rect nodes, Samples& samples) {
  const Size block = glm::min(nodes.size(), Size(4000, 1024));
  int margin = 0;
  for (auto& [map, values] : samples) {
    margin = std::max(margin, marginFor(map));
    values.resize(static_cast<size_t>(nodes.area()) * channelsOf(map));
  }
  baked_.ensure(block + 2 * margin, false, land_.watered());
  Pass pass;
  if (margin > 0) {
    result_.ensure({block, Format::Rgba32f});
    pass = passOver(baked_, lattice, margin);
    pass.targets = {&result_};
  }
  const std::vector<Rect> parts = tilesOf(nodes, block);
  for (const Rect& part : parts) {
    const Rect texels = Rect::ofSize(part.size());
    if (samples.contains(Map::Occlusion)) co_yield bakeFarGround(lattice, part, pass);
    co_yield bake(lattice, baked_, part.grown(margin));  // last, since the maps also read smooth_
    pass.uniforms["e_shift"] = Value(part.low, 0, 0);
    const glm::ivec2 corner = part.low - nodes.low;
    const size_t first = static_cast<size_t>(corner.y) * nodes.size().x + corner.x;
    for (auto& [map, values] : samples) {
      if (map == Map::Height) {
        gpu_.read(baked_.heights, texels.moved(Size(margin)), 1, nodes.size().x, &values[first]);
        continue;
      }
      pass.program = gpu_.program(mapRecipe(scene_, map));
      co_yield gpu_.paint(pass, texels);
      gpu_.read(result_, texels, channelsOf(map), nodes.size().x, &values[first * channelsOf(map)]);
    }
  }
}

}  // namespace scree
