#include "scree/render/projection.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "scree/base/limits.hpp"

namespace scree {

constexpr int kTexelMargin = 2;

Projection::Projection(const Camera& camera, double near, glm::dvec2 image, const Rect& pixels,
                       glm::dvec2 jitter)
    : camera_(camera), near_(near), image_(image), pixels_(pixels), jitter_(jitter) {
  const glm::dvec2 low = (glm::dvec2(pixels.low - 1) - image / 2.0) / image.y;
  const glm::dvec2 high = (glm::dvec2(pixels.high + 1) - image / 2.0) / image.y;
  const double square = glm::dot(camera.up, camera.up);
  frustum_ = {camera.right / square - low.x * camera.forward,
              high.x * camera.forward - camera.right / square,
              camera.up / square - low.y * camera.forward,
              high.y * camera.forward - camera.up / square};
  // Two upright planes bound it too, and they also exclude a box that is endlessly tall.
  const glm::dvec2 across = glm::normalize(glm::dvec2(camera.right));
  const glm::dvec2 ahead(-across.y, across.x);
  glm::dvec2 spread(limits::kNumber, -limits::kNumber);
  for (const glm::dvec2 corner : {low, high, {low.x, high.y}, {high.x, low.y}}) {
    const glm::dvec2 ray(camera.rayThrough(corner));
    if (glm::dot(ray, ahead) <= 0) return;
    const double aside = glm::dot(ray, across) / glm::dot(ray, ahead);
    spread = {std::min(spread.x, aside), std::max(spread.y, aside)};
  }
  frustum_.emplace_back(across - spread.x * ahead, 0);
  frustum_.emplace_back(spread.y * ahead - across, 0);
}

Projection Projection::coarser(const Camera& camera, int coarseness, const Rect& area) const {
  const Size step(coarseness);
  const Rect texels{roundedDown(area.low, step) / step, -roundedDown(-area.high, step) / step};
  return {camera, near_, image_ / glm::dvec2(step), texels.grown(1), jitter_};
}

void Projection::bind(Pass& pass) const {
  pass.uniforms["e_eye"] = Value(camera_.eye, 0);
  pass.uniforms["e_forward"] = Value(camera_.forward, 0);
  pass.uniforms["e_right"] = Value(camera_.right, 0);
  pass.uniforms["e_up"] = Value(camera_.up, 0);
  pass.uniforms["e_near"] = Value(near_);
  pass.uniforms["e_rows"] = Value(image_.y);
  pass.uniforms["e_fromMiddle"] = Value(glm::dvec2(pixels_.low) - image_ / 2.0 + jitter_, 0, 0);
  pass.uniforms["e_firstPixel"] = Value(pixels_.low, 0, 0);
  pass.uniforms["e_targetSize"] = Value(pixels_.size(), 0, 0);
}

Value Projection::mappingInto(const Projection& other) const {
  const double shrink = other.image_.y / image_.y;
  const glm::dvec2 size(other.pixels_.size());
  const glm::dvec2 corner =
      (glm::dvec2(pixels_.low) + jitter_) * shrink - glm::dvec2(other.pixels_.low) - other.jitter_;
  return {shrink / size, corner / size};
}

bool Projection::sees(glm::dvec3 low, glm::dvec3 high) const {
  return std::ranges::all_of(frustum_, [&](const glm::dvec3& inward) {
    const glm::dvec3 innermost = glm::mix(low, high, glm::greaterThan(inward, glm::dvec3(0)));
    return glm::dot(innermost - camera_.eye, inward) >= 0;
  });
}

int Projection::horizon() const {
  const double row = image_.y * (0.5 - camera_.forward.z / camera_.up.z) - pixels_.low.y;
  return static_cast<int>(
      std::clamp<double>(row, -2 * kTexelMargin, pixels_.size().y + 2 * kTexelMargin));
}

Rect Projection::skyward() const {
  const Size size = pixels_.size();
  return texels().within(camera_.up.z > 0 ? Rect{{0, horizon() - kTexelMargin}, size}
                                          : Rect::ofSize({size.x, horizon() + kTexelMargin}));
}

Rect Projection::groundward() const {
  const Size size = pixels_.size();
  return texels().within(camera_.up.z < 0 ? Rect{{0, horizon() - kTexelMargin}, size}
                                          : Rect::ofSize({size.x, horizon() + kTexelMargin}));
}

Rect Projection::texelsOf(glm::dvec2 low, glm::dvec2 high, double height) const {
  Rect bounds;
  for (const glm::dvec2 corner : {low, high, {low.x, high.y}, {high.x, low.y}}) {
    const std::optional<glm::dvec2> point = camera_.project({corner, height});
    if (!point) return groundward();
    const glm::dvec2 pixel = glm::clamp(*point * image_.y + image_ / 2.0, glm::dvec2(0), image_);
    bounds = bounds.joined(Rect::around(pixel, pixel));
  }
  return bounds.grown(kTexelMargin).moved(-pixels_.low).within(texels());
}

double Projection::pixelAngle() const {
  return glm::length(camera_.up) / image_.y;
}

}  // namespace scree
