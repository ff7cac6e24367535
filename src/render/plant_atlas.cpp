#include "scree/render/plant_atlas.hpp"

#include "scree/render/gpu.hpp"
#include "scree/render/plant_models.hpp"
#include "scree/render/scatter_kinds.hpp"

namespace scree {
namespace {

// scatter/trees/models.glsl and cards.glsl read these layouts.
constexpr int kViews = 4;
constexpr int kLayers = kModels * 2 * kViews;
constexpr int kCardsInRow = 256;
constexpr Size kPicture(128, 256);

Texture grownCards() {
  std::vector<Card> all;
  for (int model = 0; model < kModels; ++model)
    std::ranges::copy(growModel(model), std::back_inserter(all));
  const Size size(3 * kCardsInRow, kModels * kCardsInModel / kCardsInRow);
  return Texture({size, Format::Rgba32f}, &all[0].base.x);
}

}  // namespace

Work PlantAtlas::bake(Gpu& gpu) {
  if (baked_ == kLayers) co_return;
  if (cards_.id() == 0) cards_ = grownCards();
  pictures_.ensure(
      {kPicture, Format::Rgba8, allLevelsOf(kPicture) - 1, false, Stacking::Array, kLayers});
  const Texture depths({kPicture, Format::DepthStencil});
  const Stage stage{{"scatter/trees/bake.frag"}, {"scatter/trees/bake.vert"}};
  Pass pass{gpu.program(plainRecipe(stage)),
            {{"u_seed", Value(0)}},
            {{"t_cards", &cards_}},
            {&pictures_}};
  pass.depthStencil = &depths;
  pass.depthTest = DepthTest::Nearest;
  const std::vector<uint16_t> grid = gridIndices({1, 1}, kCardsInModel);
  const std::vector<uint32_t> indices(grid.begin(), grid.end());
  while (baked_ < kLayers) {
    pass.layer = baked_;
    pass.uniforms["e_picture"] =
        Value(baked_ / (2 * kViews), baked_ / kViews % 2, baked_ % kViews, 0);
    gpu.clear(pass);
    gpu.draw(pass, indices);
    if (++baked_ == kLayers) pictures_.makeMipmaps();
    co_yield Work::Pause{};
  }
}

void PlantAtlas::bind(Pass& pass) const {
  pass.textures["t_cards"] = &cards_;
  pass.textures["t_atlas"] = &pictures_;
}

}  // namespace scree
