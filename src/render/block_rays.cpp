#include "scree/render/block_rays.hpp"

namespace scree {

Work BlockRays::trace(const Scene& scene, Pass pass, const Shot& shot, bool hasty) {
  constexpr int kBeamWidth = 4;  // pixels
  constexpr double kFins = 5;    // the slope that rays stride by among crags
  constexpr double kHastyFins = 2.2;
  // On the whole image's grid, so that they do not depend on the region.
  const glm::ivec2 first = roundedDown(shot.pixels().low, Size(kBeamWidth)) - shot.pixels().low;
  const Size squares = (shot.pixels().size() - first + kBeamWidth - 1) / kBeamWidth;
  beams_.ensure({squares + 1, Format::R32f});
  starts_.ensure({squares, Format::R32f});
  distances_.ensure({shot.pixels().size(), Format::R32f});
  pass.uniforms["e_beamWidth"] = Value(kBeamWidth);
  pass.uniforms["e_firstBeam"] = Value(first, 0, 0);
  pass.uniforms["e_fins"] = Value(hasty ? kHastyFins : kFins);
  pass.uniforms["e_hasty"] = Value(hasty ? 1 : 0);
  shot.bind(pass, DepthTest::Always);

  if (hasty) {
    Pass beams = pass;
    beams.program = gpu_.program(viewRecipe(scene, "orbit/beam"));
    beams.targets = {&beams_};
    beams.depthStencil = nullptr;
    co_yield gpu_.paint(beams, Rect::ofSize(beams_.size()));
    const Pass starts{
        gpu_.program(stageRecipe("orbit/start")), {}, {{"t_beams", &beams_}}, {&starts_}};
    co_yield gpu_.paint(starts, Rect::ofSize(squares));
  }

  pass.program = gpu_.program(viewRecipe(scene, "orbit/march"));
  pass.textures["t_starts"] = &starts_;
  pass.targets = {&distances_};
  co_yield gpu_.paint(pass, shot.texels());
}

}  // namespace scree
