#include "scree/render/wrapping_window.hpp"

namespace scree {

void WrappingWindow::require(const CacheKey& key, Size size, glm::ivec2 origin) {
  if (key != key_ || size != size_ || origin != origin_) *this = WrappingWindow(size, origin, key);
}

std::vector<Rect> WrappingWindow::missing(const Rect& nodes) {
  if (!held_.contains(nodes)) held_ = held_.within(nodes);
  std::vector<Rect> areas = without(nodes, held_);
  if (const Rect again = invalid_.within(held_); !again.empty()) areas.push_back(again);
  return areas;
}

std::vector<WrappedPart> WrappingWindow::missingParts(const Rect& nodes) {
  std::vector<WrappedPart> parts;
  for (const Rect& area : missing(nodes)) {
    for (const WrappedPart& part : partsOf(area)) parts.push_back(part);
  }
  return parts;
}

void WrappingWindow::hold(const Rect& nodes) {
  if (!held_.contains(nodes)) held_ = nodes;
  invalid_ = {};
}

std::vector<WrappedPart> WrappingWindow::partsOf(const Rect& nodes) const {
  std::vector<WrappedPart> parts;
  for (const Size lap : {Size(0, 0), Size(1, 0), Size(0, 1), Size(1, 1)}) {
    const glm::ivec2 shift = nodes.low - texelOf(nodes.low) + lap * size_;
    const Rect texels = nodes.moved(-shift).within(Rect::ofSize(size_));
    if (!texels.empty()) parts.push_back({texels, shift});
  }
  return parts;
}

glm::ivec2 WrappingWindow::texelOf(glm::ivec2 node) const {
  return node - origin_ - roundedDown(node - origin_, size_);
}

Value WrappingWindow::mappingFrom(glm::dvec2 point, double spacing) const {
  const glm::dvec2 size(size_);
  // Wrapped here, in doubles, so that the shader's floats stay small far from the origin.
  return {1.0 / (spacing * size), glm::fract((point / spacing - glm::dvec2(origin_) + 0.5) / size)};
}

}  // namespace scree
