#include "scree/render/field_cache.hpp"

namespace scree {
namespace {

/// A painting is not in it, since a stroke makes only part of the window stale.
CacheKey windowKey(const Land& land, double spacing) {
  return CacheKey(land.shapeKey()).add(Value(spacing));
}

}  // namespace

Work FieldCache::cover(const Land& land, double spacing, Rect nodes, Size reserve) {
  constexpr int kSlack = 2;  // nodes; the count of a moving view's wavers by one
  const Size room = baked_.heights.size();
  const Size needed = glm::max(nodes.size(), reserve);
  const bool fits = land.watered() == land_.watered() && needed.x <= room.x && needed.y <= room.y &&
                    4 * Rect::ofSize(needed).area() > Rect::ofSize(room).area();
  if (!fits) {
    window_ = {};
    baked_.ensure(needed + kSlack, true, land.watered());
    if (slopes_) shape_.ensure({needed + kSlack, Format::Rgba16f, 1, true});
  }
  if (const CacheKey key = windowKey(land, spacing); key != window_.key()) {
    // Starting at the first texel, a whole bake is in one part.
    window_ = WrappingWindow(baked_.heights.size(), nodes.low, key);
  } else if (land.paintings() != land_.paintings()) {
    const Rect changed = changedGround(land_.paintings(), land.paintings(), spacing);
    const int around = static_cast<int>(std::ceil(land.influence() / spacing));
    if (!changed.empty()) window_.invalidate(changed.grown(around));
  }
  if (slopes_ && land.shapeKey() != land_.shapeKey()) relief_ = land.relief();
  land_ = land;
  spacing_ = spacing;

  const std::vector<Rect> missing = window_.missing(nodes);
  const std::vector<WrappedPart> parts = window_.missingParts(nodes);
  const Lattice lattice{glm::dvec2(0), glm::dvec2(spacing), spacing};
  for (const WrappedPart& part : parts)
    co_yield land_.bake(lattice, baked_, part.texels, part.shift);
  // A slope needs the nodes to its north and east, so new ground changes the slopes south-west of
  // it.
  const Rect whole = window_.held().joined(nodes);
  for (const Rect& area : missing) {
    const Rect slopes = Rect{area.low - 1, area.high}.within(whole);
    if (slopes_) co_yield deriveShape(slopes);
  }
  window_.hold(nodes);
}

bool FieldCache::nearlyCovers(const Land& land, double spacing, const Rect& nodes) const {
  return windowKey(land, spacing) == window_.key() &&
         8 * window_.held().within(nodes).area() > 7 * nodes.area();
}

Work FieldCache::deriveShape(Rect nodes) {
  const Pass pass{gpu_.program(plainRecipe("field/shape.frag")),
                  {{"e_spacing", Value(spacing_)}, {"e_relief", Value(relief_, 0, 0)}},
                  {{"t_heights", &baked_.heights}, {"t_marks", &baked_.marks}},
                  {&shape_}};
  const std::vector<WrappedPart> parts = window_.partsOf(nodes);
  for (const WrappedPart& part : parts) co_yield gpu_.paint(pass, part.texels);
}

void FieldCache::bindNodes(Pass& pass, glm::ivec2 shift) const {
  const glm::dvec2 corner = (glm::dvec2(shift) - 0.5) * spacing_;
  baked_.bind(pass);
  pass.uniforms["e_toField"] = mappingFrom(corner) * Value(spacing_, spacing_, 1, 1);
  pass.uniforms["e_shift"] = Value(shift, 0, 0);
  pass.uniforms["e_spacing"] = Value(spacing_);
}

void FieldCache::bind(Pass& pass, glm::dvec2 anchor) const {
  baked_.bind(pass);
  pass.textures["t_shape"] = &shape_;
  pass.uniforms["e_toField"] = mappingFrom(anchor);
  pass.uniforms["e_halfTexel"] = Value(0.5 / glm::dvec2(shape_.size()), 0, 0);
  pass.uniforms["e_relief"] = Value(relief_, 0, 0);
  pass.uniforms["e_anchor"] = Value(anchor, 0, 0);
}

}  // namespace scree
