#include "scree/render/wrapping.hpp"

namespace scree {

std::vector<WrappedPart> wrapped(const Rect& nodes, Size texture) {
  std::vector<WrappedPart> parts;
  for (const Size lap : {Size(0, 0), Size(1, 0), Size(0, 1), Size(1, 1)}) {
    const glm::ivec2 shift = roundedDown(nodes.low, texture) + lap * texture;
    const Rect texels = nodes.moved(-shift).within(Rect::ofSize(texture));
    if (!texels.empty()) parts.push_back({texels, shift});
  }
  return parts;
}

std::vector<WrappedPart> missingParts(Rect& held, const Rect& nodes, Size texture) {
  held = held.within(nodes);
  std::vector<WrappedPart> parts;
  for (const Rect& missing : without(nodes, held)) {
    for (const WrappedPart& part : wrapped(missing, texture)) parts.push_back(part);
  }
  return parts;
}

Value wrappedMapping(glm::dvec2 point, double spacing, Size texture) {
  const glm::dvec2 size(texture);
  // Wrapped here, in doubles, so that the shader's floats stay small far from the origin.
  return {1.0 / (spacing * size), glm::fract((point / spacing + 0.5) / size)};
}

}  // namespace scree
