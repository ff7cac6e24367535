#include "scree/render/clipmap.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

Work Clipmap::cover(const Scene& scene, const Land& land, glm::dvec2 relief, ClipmapLayout layout) {
  layout_ = layout;
  co_yield bake(land);

  const Size size(layout.side);
  const int layers = layout.mesh.coarsest - layout.mesh.finest + 1;
  ground_.ensure({size, Format::Rg32f, 1, true, Stacking::Array, layers});
  shape_.ensure({size, Format::Rgba16f, 1, true, Stacking::Array, layers});
  marks_.ensure({size, Format::Rgba8, 1, true, Stacking::Array, layers});
  water_.ensure(
      {land.watered() ? size : Size(1), Format::Rgba16f, 1, true, Stacking::Array, layers});

  const auto passOf = [&](const char* stage) {
    Pass pass = lookPass(gpu_, scene, viewRecipe(scene, {{stage}}));
    pass.uniforms["e_relief"] = Value(relief, 0, 0);
    return pass;
  };
  Pass displacing = passOf("vista/displace.frag");
  displacing.uniforms["e_bluntsCrests"] = Value(layout.bluntsCrests ? 1 : 0);
  CacheKey key =
      land.key().add(displacing).add(Value(layout.mesh.finest, layout.mesh.coarsest, 0, 0));
  co_yield displace(displacing, key);
  const Pass lighting = passOf("vista/light.frag");
  co_yield light(lighting, key.add(lighting));
  readBounds();
}

Work Clipmap::bake(const Land& land) {
  constexpr int kDisplacingReach = 2;  // nodes that vista/displace.frag reads on each side
  const MeshLayout& mesh = layout_.mesh;
  std::erase_if(levels_, [&](const auto& entry) {
    return entry.first < mesh.finest || entry.first > mesh.coarsest;
  });
  for (int number = mesh.finest; number <= mesh.coarsest; ++number) {
    FieldCache& field = levels_.try_emplace(number, gpu_).first->second.field;
    co_yield field.cover(land, spacingOfLevel(number),
                         layout_.displaced(number).grown(kDisplacingReach),
                         Size(layout_.sideOf(number)));
  }
}

Work Clipmap::displace(Pass pass, CacheKey key) {
  // All at once, since an abandoned pass leaves the levels that it has not reached in new textures.
  for (auto& [number, level] : levels_) {
    if (level.displaced.key() != key || level.displaced.size() != ground_.size()) level.lit = {};
    level.displaced.require(key, ground_.size());
  }
  pass.targets = {&ground_};
  pass.uniforms["e_anchor"] = Value(layout_.mesh.anchor, 0, 0);
  for (auto& [number, level] : levels_) {
    pass.layer = number - layout_.mesh.finest;
    const Rect nodes = layout_.displaced(number);
    const std::vector<WrappedPart> parts = level.displaced.missingParts(nodes);
    for (const WrappedPart& part : parts) {
      level.field.bindNodes(pass, part.shift);
      co_yield gpu_.paint(pass, part.texels);
      co_yield findBounds(level, pass.layer, part.texels);
    }
    level.displaced.hold(nodes);
  }
}

Work Clipmap::findBounds(Level& level, int layer, Rect texels) {
  const Size side = ground_.size() / kPatchSide;
  const Rect patches{texels.low / kPatchSide, texels.high / kPatchSide};
  if (level.drawnBounds.ensure({side, Format::Rg32f})) {
    level.bounds = Raster<glm::vec2>(side);
    level.unreadBounds = {};
  }
  const Pass pass{gpu_.program(plainRecipe("vista/bounds.frag")),
                  {{"e_layer", Value(layer)}, {"e_patchSide", Value(kPatchSide)}},
                  {{"t_levelGround", &ground_}},
                  {&level.drawnBounds}};
  co_yield gpu_.paint(pass, patches);
  level.unreadBounds = level.unreadBounds.joined(patches);
}

/// After all the drawing, since each read waits for the GPU.
void Clipmap::readBounds() {
  for (auto& [number, level] : levels_) {
    const Rect patches = std::exchange(level.unreadBounds, {});
    if (!patches.empty())
      gpu_.read(level.drawnBounds, patches, 2, level.bounds.size.x, &level.bounds[patches.low].x);
  }
}

Work Clipmap::light(Pass pass, CacheKey key) {
  const MeshLayout& mesh = layout_.mesh;
  mesh.bind(pass);
  bind(pass);
  pass.uniforms["e_shadowNodes"] = Value(layout_.shadowNodes);
  // From the coarsest, since each level takes its far shadows from the one above.
  for (int number = mesh.coarsest; number >= mesh.finest; --number) {
    Level& level = levels_.at(number);
    level.lit.require(key, ground_.size());
    level.shadows.ensure({ground_.size(), Format::Rg32f, 1, true});
    pass.layer = number - mesh.finest;
    pass.targets = {&shape_, &marks_, &level.shadows};
    if (water_.size() == shape_.size()) pass.targets.push_back(&water_);
    pass.uniforms["e_layer"] = Value(pass.layer);
    pass.textures["t_coarserShadows"] =
        number < mesh.coarsest ? &levels_.at(number + 1).shadows : nullptr;
    const Rect nodes = layout_.lit(number);
    const std::vector<WrappedPart> parts = level.lit.missingParts(nodes);
    for (const WrappedPart& part : parts) {
      level.field.bindNodes(pass, part.shift);
      co_yield gpu_.paint(pass, part.texels);
    }
    level.lit.hold(nodes);
  }
}

bool Clipmap::holds(glm::ivec2 patch, int level) const {
  const Rect nodes = Rect::ofSize(Size(kPatchSide + 1)).moved(patch * kPatchSide);
  return levels_.at(level).displaced.held().contains(nodes);
}

std::optional<glm::dvec2> Clipmap::boundsOf(glm::ivec2 patch, int level) const {
  // Its last vertices are its neighbours' first, and it morphs into the level above.
  const Rect own{patch, patch + 2};
  const Rect above{roundedDown(patch, Size(2)) / 2, roundedDown(patch + 1, Size(2)) / 2 + 1};
  glm::dvec2 ends(limits::kNumber, -limits::kNumber);
  for (const auto& [number, patches] : {std::pair{level, own}, {level + 1, above}}) {
    if (number > layout_.mesh.coarsest) break;
    const Level& source = levels_.at(number);
    if (!source.displaced.held().contains({patches.low * kPatchSide, patches.high * kPatchSide}))
      return std::nullopt;
    for (int y = patches.low.y; y < patches.high.y; ++y) {
      for (int x = patches.low.x; x < patches.high.x; ++x) {
        const Size texel = source.displaced.texelOf(Size(x, y) * kPatchSide);
        const glm::dvec2 one(source.bounds[texel / kPatchSide]);
        ends = {std::min(ends.x, one.x), std::max(ends.y, one.y)};
      }
    }
  }
  return ends;
}

bool Clipmap::nearlyCovers(const Land& land, const ClipmapLayout& layout) const {
  const auto isCovered = [&](const auto& entry) {
    return entry.second.field.nearlyCovers(land, spacingOfLevel(entry.first),
                                           layout.displaced(entry.first));
  };
  return !levels_.empty() && layout.side == layout_.side &&
         layout.mesh.finest == layout_.mesh.finest && std::ranges::all_of(levels_, isCovered);
}

void Clipmap::bind(Pass& pass) const {
  pass.textures["t_levelGround"] = &ground_;
  pass.textures["t_levelShape"] = &shape_;
  pass.textures["t_levelMarks"] = &marks_;
  pass.textures["t_levelWater"] = &water_;
  pass.uniforms["e_side"] = Value(layout_.side);
  pass.uniforms["e_shadingRadius"] = Value(layout_.shadingRadius);
  const auto [low, high] = layout_.wedgeBox();
  pass.uniforms["e_wedgeBox"] = Value(low, high);
  pass.uniforms["e_wedgeMargin"] = Value(ClipmapLayout::leastMargin());
}

void Clipmap::bindShadows(Pass& pass, double spacing) const {
  const int number = std::clamp(std::ilogb(spacing), layout_.mesh.finest, layout_.mesh.coarsest);
  const Level& level = levels_.at(number);
  pass.textures["t_shadow"] = &level.shadows;
  pass.uniforms["e_toShadow"] = level.lit.mappingFrom(layout_.mesh.anchor, spacingOfLevel(number));
}

Raster<float> Clipmap::read(double spacing, const Rect& nodes) const {
  const int level = std::ilogb(spacing);
  Raster<float> heights(nodes.size());
  if (level < layout_.mesh.finest) {
    const double finest = spacingOfLevel(layout_.mesh.finest);
    const auto inCoarseNodes = [&](glm::ivec2 node) { return glm::dvec2(node) * spacing / finest; };
    const Rect around = Rect::around(inCoarseNodes(nodes.low), inCoarseNodes(nodes.high));
    const Raster<float> coarse = read(finest, around);
    for (int y = 0; y < heights.size.y; ++y) {
      for (int x = 0; x < heights.size.x; ++x) {
        heights[{x, y}] = static_cast<float>(
            coarse.bilinear(inCoarseNodes(nodes.low + Size(x, y)) - glm::dvec2(around.low)));
      }
    }
    return heights;
  }
  for (const WrappedPart& part : levels_.at(level).displaced.partsOf(nodes)) {
    gpu_.read(ground_, part.texels, 1, heights.size.x,
              &heights[part.texels.low + part.shift - nodes.low], level - layout_.mesh.finest);
  }
  return heights;
}

}  // namespace scree
