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
  held_ = {};
  done_ = 0;
}

Work LitMap::update(const FieldCache& field, Pass pass, Rect nodes, double share) {
  if (std::exchange(revision_, field.revision()) != field.revision()) forget();
  colours_.ensure({field.heights().size(), Format::Rgba8, 1, true});
  held_ = held_.within(nodes);
  std::vector<Rect> owed = without(nodes, held_);
  const double reached = std::min(done_ + share, 1.0);
  const auto rowAt = [&](double done) {
    return nodes.low.y + static_cast<int>(done * nodes.size().y);
  };
  // A row more, since the nodes may have slid by one.
  const Rect band{{nodes.low.x, rowAt(done_) - 1}, {nodes.high.x, rowAt(reached)}};
  if (!band.within(held_).empty()) owed.push_back(band.within(held_));

  pass.targets = {&colours_};
  pass.uniforms["e_spacing"] = Value(field.spacing());
  const glm::dvec2 middle(pass.uniforms.at("e_middle"));
  for (const Rect& area : owed) {
    const std::vector<WrappedPart> parts = field.partsOf(area);
    for (const WrappedPart& part : parts) {
      pass.uniforms["e_fromMiddle"] =
          Value(glm::dvec2(part.shift) - middle / field.spacing(), 0, 0);
      co_yield gpu_.paint(pass, part.texels);
    }
  }
  held_ = nodes;
  done_ = reached < 1 ? reached : 0;
}

}  // namespace scree
