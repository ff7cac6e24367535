#include "scree/render/clipmap.hpp"

#include <algorithm>

#include "scree/base/limits.hpp"
#include "scree/render/view_renderer.hpp"
#include "scree/render/wrapping.hpp"

namespace scree {

Work Clipmap::cover(const Scene& scene, const Land& land, glm::dvec2 relief, const Forest& forest,
                    ClipmapLayout layout) {
  layout_ = layout;
  co_yield bake(land);

  const auto passOf = [&](const char* stage) {
    Pass pass = lookPass(gpu_, scene, viewRecipe(scene, stage));
    pass.uniforms["e_relief"] = Value(relief, 0, 0);
    return pass;
  };
  const Pass dressing = passOf("vista/dress");
  const Pass lighting = passOf("vista/light");
  PassKey dressKey(dressing);
  dressKey.values.emplace_back(layout.side, layout.finest, layout.coarsest, 0);
  for (const Value& value : forest.key().values) dressKey.values.push_back(value);
  bool redress = std::exchange(dressKey_, dressKey) != dressKey;
  for (auto& [number, level] : levels_) {
    redress |= std::exchange(level.revision, level.field.revision()) != level.field.revision();
  }
  const bool relight = std::exchange(lightKey_, PassKey(lighting)) != PassKey(lighting);
  for (auto& [number, level] : levels_) {
    if (redress) level.dressed = {};
    if (redress || relight) level.lit = {};
  }
  const int layers = layout.coarsest - layout.finest + 1;
  ground_.ensure({Size(layout.side), Format::Rg32f, 1, true, Stacking::Array, layers});
  shape_.ensure({Size(layout.side), Format::Rgba16f, 1, true, Stacking::Array, layers});
  marks_.ensure({Size(layout.side), Format::Rgba8, 1, true, Stacking::Array, layers});
  water_.ensure(
      {Size(land.watered() ? layout.side : 1), Format::Rgba16f, 1, true, Stacking::Array, layers});
  co_yield dress(dressing, forest);
  co_yield light(lighting);
}

Work Clipmap::bake(const Land& land) {
  std::erase_if(levels_, [&](const auto& entry) {
    return entry.first < layout_.finest || entry.first > layout_.coarsest;
  });
  for (int number = layout_.finest; number <= layout_.coarsest; ++number) {
    FieldCache& field = levels_.try_emplace(number, gpu_).first->second.field;
    co_yield field.cover(land, ClipmapLayout::spacingOf(number), layout_.dressed(number).grown(1),
                         Size(layout_.side));
  }
}

Work Clipmap::dress(Pass pass, const Forest& forest) {
  pass.targets = {&ground_};
  forest.bind(pass, layout_.anchor);
  for (auto& [number, level] : levels_) {
    pass.layer = number - layout_.finest;
    const Rect nodes = layout_.dressed(number);
    const std::vector<WrappedPart> parts = missingParts(level.dressed, nodes, ground_.size());
    for (const WrappedPart& part : parts) {
      level.field.bindNodes(pass, level.field.spacing(), part.shift);
      co_yield gpu_.paint(pass, part.texels);
      co_yield measure(level, pass.layer, part.texels);
    }
    level.dressed = nodes;
  }
}

Work Clipmap::measure(Level& level, int layer, Rect texels) {
  const Size side = ground_.size() / ClipmapLayout::kPatchSide;
  const Rect patches{texels.low / ClipmapLayout::kPatchSide,
                     texels.high / ClipmapLayout::kPatchSide};
  bounds_.ensure({side, Format::Rg32f});
  if (level.bounds.size != side) level.bounds = Raster<glm::vec2>(side);
  const Pass pass{gpu_.program(stageRecipe("vista/bounds")),
                  {{"e_layer", Value(layer)}, {"e_patchSide", Value(ClipmapLayout::kPatchSide)}},
                  {{"t_levelGround", &ground_}},
                  {&bounds_}};
  co_yield gpu_.paint(pass, patches);
  gpu_.read(bounds_, patches, 2, side.x, &level.bounds[patches.low].x);
}

std::optional<glm::dvec2> Clipmap::boundsOf(glm::ivec2 patch, int level) const {
  // Its last vertices are its neighbours' first, and it morphs into the level above.
  const Rect own{patch, patch + 2};
  const Rect above{roundedDown(patch, Size(2)) / 2, roundedDown(patch + 1, Size(2)) / 2 + 1};
  glm::dvec2 ends(limits::kNumber, -limits::kNumber);
  for (const auto& [number, patches] : {std::pair{level, own}, {level + 1, above}}) {
    if (number > layout_.coarsest) break;
    const Level& held = levels_.at(number);
    if (!held.dressed.contains(
            {patches.low * ClipmapLayout::kPatchSide, patches.high * ClipmapLayout::kPatchSide}))
      return std::nullopt;
    for (int y = patches.low.y; y < patches.high.y; ++y) {
      for (int x = patches.low.x; x < patches.high.x; ++x) {
        const glm::dvec2 one(held.bounds[Size(x, y) - roundedDown({x, y}, held.bounds.size)]);
        ends = {std::min(ends.x, one.x), std::max(ends.y, one.y)};
      }
    }
  }
  return ends;
}

Work Clipmap::light(Pass pass) {
  bind(pass);
  pass.uniforms["e_shadowReach"] = Value(layout_.shadowReach);
  // From the coarsest, since each level takes its far shadows from the one above.
  for (int number = layout_.coarsest; number >= layout_.finest; --number) {
    Level& level = levels_.at(number);
    level.shadows.ensure({ground_.size(), Format::Rg32f, 1, true});
    pass.layer = number - layout_.finest;
    pass.targets = {&shape_, &marks_, &level.shadows};
    if (water_.size() == shape_.size()) pass.targets.push_back(&water_);
    pass.uniforms["e_layer"] = Value(pass.layer);
    // The coarsest has none above it, and ignores what it is given.
    pass.textures["t_coarserShadows"] =
        number < layout_.coarsest ? &levels_.at(number + 1).shadows : &level.field.heights();
    const Rect nodes = layout_.lit(number);
    const std::vector<WrappedPart> parts = missingParts(level.lit, nodes, ground_.size());
    for (const WrappedPart& part : parts) {
      level.field.bindNodes(pass, level.field.spacing(), part.shift);
      co_yield gpu_.paint(pass, part.texels);
    }
    level.lit = nodes;
  }
}

bool Clipmap::nearlyCovers(const Land& land, const ClipmapLayout& layout) const {
  const auto isCovered = [&](const auto& entry) {
    return entry.second.field.nearlyCovers(land, ClipmapLayout::spacingOf(entry.first),
                                           layout.dressed(entry.first));
  };
  return !levels_.empty() && layout.side == layout_.side && layout.finest == layout_.finest &&
         std::ranges::all_of(levels_, isCovered);
}

void Clipmap::bind(Pass& pass) const {
  pass.textures["t_levelGround"] = &ground_;
  pass.textures["t_levelShape"] = &shape_;
  pass.textures["t_levelMarks"] = &marks_;
  pass.textures["t_levelWater"] = &water_;
  pass.uniforms["e_anchor"] = Value(layout_.anchor, 0, 0);
  pass.uniforms["e_finest"] = Value(ClipmapLayout::spacingOf(layout_.finest));
  pass.uniforms["e_lastLayer"] = Value(layout_.coarsest - layout_.finest);
  pass.uniforms["e_side"] = Value(layout_.side);
  pass.uniforms["e_clearance"] = Value(layout_.clearance);
  pass.uniforms["e_reach"] = Value(layout_.reach);
  pass.uniforms["e_meshReach"] = Value(layout_.meshReach);
}

void Clipmap::bindShadows(Pass& pass, double spacing) const {
  const int number = std::clamp(std::ilogb(spacing), layout_.finest, layout_.coarsest);
  pass.textures["t_shadow"] = &levels_.at(number).shadows;
  pass.uniforms["e_toShadow"] =
      wrappedMapping(layout_.anchor, ClipmapLayout::spacingOf(number), ground_.size());
}

Raster<float> Clipmap::read(double spacing, const Rect& nodes) const {
  Raster<float> heights(nodes.size());
  for (const WrappedPart& part : wrapped(nodes, ground_.size())) {
    gpu_.read(ground_, part.texels, 1, heights.size.x,
              &heights[part.texels.low + part.shift - nodes.low],
              std::ilogb(spacing) - layout_.finest);
  }
  return heights;
}

}  // namespace scree
