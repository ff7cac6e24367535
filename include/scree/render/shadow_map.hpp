#pragma once

#include <array>

#include <glm/vec3.hpp>

#include "scree/render/field_cache.hpp"

namespace scree {

/// The height of the shadow over each point of some ground. It can be coarse, because the look
/// compares it with the fine heights and so gets a crisp edge.
class ShadowMap {
public:
  struct Request {
    glm::dvec2 low{0};  ///< the corners of the ground that will be shaded
    glm::dvec2 high{0};
    double spacing = 0;
    double longest = 0;  ///< the length of the longest shadow, in world units
    glm::dvec3 toSun{0};
    bool isolated = false;  ///< nothing beyond that ground casts a shadow
  };

  explicit ShadowMap(Gpu& gpu) : gpu_(gpu) {}

  /// The field must cover the ground and, unless that is isolated, margin() around it.
  Work update(const FieldCache& field, Request request);

  static double margin(const Request& request) { return request.longest + 10 * request.spacing; }

  /// Gives a pass what field/shadow-heights.glsl needs, for positions from `anchor`.
  void bind(Pass& pass, glm::dvec2 anchor) const;

private:
  Gpu& gpu_;
  CacheKey key_;
  double spacing_ = 0;
  Rect nodes_;
  std::array<Texture, 2> textures_;  // the last pass writes the first
};

}  // namespace scree
