#include "scree/render/sea.hpp"

#include "scree/render/view_renderer.hpp"

namespace scree {

void Sea::update(Gpu& gpu, const Scene& scene, glm::dvec2 relief) {
  Pass pass = lookPass(gpu, scene, seaRecipe(scene));
  pass.uniforms["e_relief"] = Value(relief, 0, 0);
  const CacheKey key = CacheKey().add(pass);
  if (key == key_) return;
  const Rect texel = Rect::ofSize(Size(1));
  const Texture target({texel.size(), Format::Rg32f});
  pass.targets = {&target};
  gpu.draw(pass, texel);
  glm::vec2 answer(0);
  gpu.read(target, texel, 2, 1, &answer.x);
  height_ = answer.x;
  mirrors_ = answer.y > 0;
  key_ = key;
}

}  // namespace scree
