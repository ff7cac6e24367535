#include "scree/render/map_sampler.hpp"

namespace scree {

MapSampler::MapSampler(Gpu& gpu, const Scene& scene)
    : gpu_(gpu), scene_(scene), land_(gpu, scene) {}

Work MapSampler::read(Map map, Lattice lattice, Rect nodes, std::vector<float>& values) {
  const Size block = glm::min(nodes.size(), Size(4000, 1024));
  const int channels = channelsOf(map);
  values.resize(static_cast<size_t>(nodes.area()) * channels);
  baked_.ensure(block + 2, false, land_.watered());
  Pass pass;
  if (map != Map::Height) {
    result_.ensure({block, Format::Rgba32f});
    pass = {gpu_.program(mapRecipe(scene_, map)),
            uniformsOf(scene_, {placeAlone(scene_.terrain().look)}),
            {},
            {&result_}};
    baked_.bind(pass);
    pass.uniforms["e_origin"] = Value(lattice.origin, 0, 0);
    pass.uniforms["e_step"] = Value(lattice.step, 0, 0);
    pass.uniforms["e_relief"] = Value(land_.relief(), 0, 0);
  }
  const std::vector<Rect> parts = tilesOf(nodes, block);
  for (const Rect& part : parts) {
    const Rect texels = Rect::ofSize(part.size());
    if (map == Map::Height) {
      co_yield land_.bake(lattice, baked_, texels, part.low);
    } else {
      co_yield land_.bake(lattice, baked_, Rect::ofSize(part.size() + 2), part.low - 1);
      pass.uniforms["e_shift"] = Value(part.low, 0, 0);
      co_yield gpu_.paint(pass, texels);
    }
    const glm::ivec2 corner = part.low - nodes.low;
    gpu_.read(map == Map::Height ? baked_.heights : result_, texels, channels, nodes.size().x,
              &values[(static_cast<size_t>(corner.y) * nodes.size().x + corner.x) * channels]);
  }
}

}  // namespace scree
