#include "scree/render/shadow_map.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace scree {

Work ShadowMap::update(const FieldCache& field, Request request) {
  const CacheKey key = field.key()
                           .add(Value(request.low, request.high))
                           .add(Value(request.toSun, request.isolated))
                           .add(Value(request.spacing, request.longest, 0, 0));
  if (key == key_) co_return;
  key_ = {};
  const double spacing = spacing_ = request.spacing;
  const glm::dvec2 way = glm::normalize(glm::dvec2(request.toSun));
  // Wider than the real sun's quarter of a degree, for soft edges.
  constexpr double kSunRadius = 0.04;
  const double elevation = std::asin(request.toSun.z);
  const glm::dvec2 fall(std::tan(elevation + kSunRadius),
                        std::tan(std::max(elevation - kSunRadius, 0.0)));

  // Enough passes that the last one's stride is under two texels.
  const double longest = request.longest / spacing;
  const int passes = std::max(2, static_cast<int>(std::ceil(std::log2(longest / 2) / 2)));
  const Rect shaded = Rect::around(request.low / spacing, request.high / spacing).grown(1);
  const auto lookedAt = [&](double stride, int passesLeft) {
    if (request.isolated || passesLeft == 0) return shaded;
    return shaded.joined(shaded.moved(glm::ivec2(glm::round(way * stride)))).grown(passesLeft + 1);
  };
  nodes_ = shaded.grown(request.isolated ? 0 : static_cast<int>(longest / 4) + passes + 2);
  nodes_.high = nodes_.low + (nodes_.size() + 15) / 16 * 16;  // or drift would resize it
  for (Texture& texture : textures_) texture.ensure({nodes_.size(), Format::Rg32f});

  const glm::dvec2 corner = (glm::dvec2(nodes_.low) - 0.5) * spacing;
  const Value toField = field.mappingFrom(corner) * Value(spacing, spacing, 1, 1);
  const Value bounds(request.low - corner, request.high - corner);
  Pass pass{gpu_.program(plainRecipe("field/shadow.frag")), {}};
  double stride = longest / 4;
  for (int left = passes - 1; left >= 0; --left, stride /= 4) {
    const bool first = left == passes - 1;
    pass.uniforms = {
        {"e_first", Value(first)},
        {"e_toSource", first ? toField : Value(1.0 / glm::dvec2(nodes_.size()), 0, 0)},
        {"e_stride", Value(way * stride, 0, 0)},
        {"e_drop", Value(fall * stride * spacing, 0, 0)},
        {"e_start", Value(first ? 1.5 / stride : 0)},
        {"e_bounds", request.isolated ? bounds / spacing : Value(-1e6, -1e6, 1e6, 1e6)}};
    pass.textures["t_source"] = first ? &field.heights() : &textures_.at((left + 1) % 2);
    pass.targets = {&textures_.at(left % 2)};
    const Rect area = lookedAt(stride, left).within(nodes_).moved(-nodes_.low);
    co_yield gpu_.paint(pass, area);
  }
  key_ = key;
}

void ShadowMap::bind(Pass& pass, glm::dvec2 anchor) const {
  const glm::dvec2 size(nodes_.size());
  pass.textures["t_shadow"] = textures_.data();
  pass.uniforms["e_toShadow"] =
      Value(1.0 / (spacing_ * size), (anchor / spacing_ - glm::dvec2(nodes_.low) + 0.5) / size);
  pass.uniforms["e_shadowBias"] = Value(0.6 * spacing_);
}

}  // namespace scree
