#include "scree/render/render_target.hpp"

namespace scree {

void RenderTarget::aim(const Projection& next) {
  projection = next;
  light.ensure({next.pixels().size(), holdsRealSun ? Format::Rgba32f : Format::Rgba16f});
  depthStencil.ensure({next.pixels().size(), Format::DepthStencil});
  meshDepths.ensure({next.pixels().size(), Format::R32f});
}

void RenderTarget::bind(Pass& pass, Stencil stencil, DepthTest test) const {
  projection.bind(pass);
  pass.textures["t_depths"] = &meshDepths;
  pass.targets = {&light};
  pass.depthStencil = &depthStencil;
  pass.depthTest = test;
  pass.stencil = stencil;
}

Work RenderTarget::toneMap(Gpu& gpu, Canvas canvas, int index, double toe) const {
  Stage stage{{"perspective/tone-map.frag"}};
  if (canvas.transfer == Transfer::Light) stage.macros.emplace_back("GIVES_LIGHT");
  if (canvas.transfer == Transfer::Decoded) stage.macros.emplace_back("DECODES");
  Pass pass{gpu.program(plainRecipe(stage)),
            {{"u_seed", Value(0)},  // the dither is the same for every land
             {"e_toe", Value(toe)},
             {"e_corner", Value(canvas.corner, 0, 0)},
             {"e_toMiddle", Value(projection.jitter() - projection.image() / 2.0, 0, 0)},
             {"e_lightCorner", Value(projection.pixels().low, 0, 0)}},
            {{"t_light", &light}},
            {canvas.texture}};
  pass.opacity = 1.0 / (index + 1);
  co_yield gpu.paint(pass, projection.pixels().moved(-canvas.corner));
}

void RenderTarget::resolveDepths(Gpu& gpu, Texture& depths, double sea, bool alongRays) const {
  depths.ensure({light.size(), Format::R32f});
  Pass pass{gpu.program(plainRecipe("perspective/depths.frag")),
            {{"e_sea", Value(sea)}, {"e_alongRays", Value(alongRays ? 1 : 0)}},
            {{"t_buffer", &depthStencil}},
            {&depths}};
  projection.bind(pass);
  gpu.draw(pass, projection.texels());
}

}  // namespace scree
