#include "scree/render/lit_map.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace scree {

double LitMap::shareOwed(const Motion& from, const Motion& to, double spacing) {
  constexpr double kSunTurn = 0.0035;  // radians in one round; it moves a colour by about one code
  constexpr double kSlide = 3;         // nodes in one round: the margin of its shadows
  return std::max(glm::distance(from.toSun, to.toSun) / kSunTurn,
                  glm::distance(from.middle, to.middle) / (kSlide * spacing));
}

void LitMap::forget() {
  window_ = {};
  done_ = 0;
}

Work LitMap::update(const FieldCache& field, Pass pass, Rect nodes, double share) {
  window_.require(field.key(), field.window().size(), field.window().origin());
  colours_.ensure({window_.size(), Format::Rgba8, 1, true});
  const double reached = std::min(done_ + share, 1.0);
  const auto rowAt = [&](double done) {
    return nodes.low.y + static_cast<int>(done * nodes.size().y);
  };
  // A row more, since the nodes may have slid by one.
  window_.invalidate({{nodes.low.x, rowAt(done_) - 1}, {nodes.high.x, rowAt(reached)}});

  pass.targets = {&colours_};
  pass.uniforms["e_spacing"] = Value(field.spacing());
  const glm::dvec2 anchor(pass.uniforms.at("e_anchor"));
  const std::vector<WrappedPart> parts = window_.missingParts(nodes);
  for (const WrappedPart& part : parts) {
    pass.uniforms["e_fromMiddle"] = Value(glm::dvec2(part.shift) - anchor / field.spacing(), 0, 0);
    co_yield gpu_.paint(pass, part.texels);
  }
  window_.hold(nodes);
  done_ = reached < 1 ? reached : 0;
}

}  // namespace scree
