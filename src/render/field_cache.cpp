#include "scree/render/field_cache.hpp"

namespace scree {

Work FieldCache::cover(const Land& land, double spacing, Rect nodes, Size reserve) {
  // The slack absorbs the one node by which a moving view's count wavers.
  const Size room = baked_.heights.size();
  const Size needed = glm::max(nodes.size(), reserve);
  const bool fits = land.watered() == land_.watered() && needed.x <= room.x && needed.y <= room.y &&
                    4 * Rect::ofSize(needed).area() > Rect::ofSize(room).area();
  if (!fits || spacing != spacing_ || !land.sameShape(land_)) {
    held_ = stale_ = {};
    origin_ = nodes.low;
    ++revision_;
  } else if (land.paintings() != land_.paintings()) {
    const Rect changed = changedGround(land_.paintings(), land.paintings(), spacing);
    const int around = static_cast<int>(std::ceil(land.influence() / spacing));
    if (!changed.empty()) stale_ = stale_.joined(changed.grown(around));
    ++revision_;
  }
  if (slopes_ && !land.sameShape(land_)) relief_ = land.relief();
  land_ = land;
  spacing_ = spacing;
  if (!fits) {
    baked_.ensure(needed + 2, true, land.watered());
    if (slopes_) shape_.ensure({needed + 2, Format::Rgba16f, 1, true});
  }

  if (!held_.contains(nodes)) held_ = held_.within(nodes);
  std::vector<Rect> missing = without(nodes, held_);
  if (const Rect repainted = stale_.within(held_); !repainted.empty()) missing.push_back(repainted);
  const Rect whole = held_.contains(nodes) ? held_ : nodes;
  for (const Rect& part : missing) co_yield bake(part);
  // A slope needs the nodes to its north and east, so new ground changes the slopes south-west of
  // it.
  for (const Rect& part : missing) {
    const Rect slopes = Rect{part.low - 1, part.high}.within(whole);
    if (slopes_) co_yield deriveShape(slopes);
  }
  held_ = whole;
  stale_ = {};
}

bool FieldCache::nearlyCovers(const Land& land, double spacing, const Rect& nodes) const {
  return spacing == spacing_ && land.sameShape(land_) &&
         8 * held_.within(nodes).area() > 7 * nodes.area();
}

Work FieldCache::bake(Rect nodes) {
  const Lattice lattice{glm::dvec2(0), glm::dvec2(spacing_), spacing_};
  const auto parts = partsOf(nodes);
  for (const auto& part : parts) co_yield land_.bake(lattice, baked_, part.texels, part.shift);
}

Work FieldCache::deriveShape(Rect nodes) {
  const Pass pass{gpu_.program(stageRecipe("shape")),
                  {{"e_spacing", Value(spacing_)}, {"e_relief", Value(relief_, 0, 0)}},
                  {{"t_heights", &baked_.heights}, {"t_marks", &baked_.marks}},
                  {&shape_}};
  const auto parts = partsOf(nodes);
  for (const auto& part : parts) co_yield gpu_.paint(pass, part.texels);
}

Value FieldCache::mappingFrom(glm::dvec2 point) const {
  return wrappedMapping(point - glm::dvec2(origin_) * spacing_, spacing_, baked_.heights.size());
}

std::vector<WrappedPart> FieldCache::partsOf(const Rect& nodes) const {
  std::vector<WrappedPart> parts = wrapped(nodes.moved(-origin_), baked_.heights.size());
  for (WrappedPart& part : parts) part.shift += origin_;
  return parts;
}

void FieldCache::bindNodes(Pass& pass, double spacing, glm::ivec2 shift) const {
  const glm::dvec2 corner = (glm::dvec2(shift) - 0.5) * spacing;
  baked_.bind(pass);
  pass.uniforms["e_toField"] = mappingFrom(corner) * Value(spacing, spacing, 1, 1);
  pass.uniforms["e_shift"] = Value(shift, 0, 0);
  pass.uniforms["e_spacing"] = Value(spacing);
}

void FieldCache::bind(Pass& pass, glm::dvec2 middle) const {
  baked_.bind(pass);
  pass.textures["t_shape"] = &shape_;
  pass.uniforms["e_toField"] = mappingFrom(middle);
  pass.uniforms["e_halfTexel"] = Value(0.5 / glm::dvec2(shape_.size()), 0, 0);
  pass.uniforms["e_relief"] = Value(relief_, 0, 0);
  pass.uniforms["e_middle"] = Value(middle, 0, 0);
}

}  // namespace scree
