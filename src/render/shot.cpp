#include "scree/render/shot.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "scree/base/limits.hpp"

namespace scree {

constexpr int kHorizonMargin = 2;  // texels

void Shot::aim(const Camera& camera, double near, glm::dvec2 image, const Rect& pixels,
               glm::dvec2 jitter) {
  camera_ = camera;
  near_ = near;
  image_ = image;
  pixels_ = pixels;
  jitter_ = jitter;
  light_.ensure({pixels.size(), Format::Rgba16f});
  depth_.ensure({pixels.size(), Format::DepthStencil});
  const glm::dvec2 low = (glm::dvec2(pixels.low - 1) - image / 2.0) / image.y;
  const glm::dvec2 high = (glm::dvec2(pixels.high + 1) - image / 2.0) / image.y;
  const double square = glm::dot(camera.up, camera.up);
  sides_ = {camera.right / square - low.x * camera.forward,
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
  sides_.emplace_back(across - spread.x * ahead, 0);
  sides_.emplace_back(spread.y * ahead - across, 0);
}

void Shot::mixWithLast(bool mixes) {
  if (mixes) return std::swap(light_, earlier_);
  earlier_ = Texture();
}

void Shot::bind(Pass& pass, DepthTest test) const {
  pass.targets = {&light_};
  pass.depthStencil = &depth_;
  pass.depthTest = test;
  pass.uniforms["e_eye"] = Value(camera_.eye, 0);
  pass.uniforms["e_forward"] = Value(camera_.forward, 0);
  pass.uniforms["e_right"] = Value(camera_.right, 0);
  pass.uniforms["e_up"] = Value(camera_.up, 0);
  pass.uniforms["e_near"] = Value(near_);
  pass.uniforms["e_rows"] = Value(image_.y);
  pass.uniforms["e_fromMiddle"] = Value(glm::dvec2(pixels_.low) - image_ / 2.0 + jitter_, 0, 0);
  pass.uniforms["e_targetSize"] = Value(pixels_.size(), 0, 0);
}

bool Shot::sees(glm::dvec3 low, glm::dvec3 high) const {
  return std::ranges::all_of(sides_, [&](const glm::dvec3& inward) {
    const glm::dvec3 innermost = glm::mix(low, high, glm::greaterThan(inward, glm::dvec3(0)));
    return glm::dot(innermost - camera_.eye, inward) >= 0;
  });
}

int Shot::horizon() const {
  const double row = image_.y * (0.5 - camera_.forward.z / camera_.up.z) - pixels_.low.y;
  return static_cast<int>(
      std::clamp<double>(row, -2 * kHorizonMargin, pixels_.size().y + 2 * kHorizonMargin));
}

Rect Shot::skyward() const {
  const Size size = pixels_.size();
  return texels().within(camera_.up.z > 0 ? Rect{{0, horizon() - kHorizonMargin}, size}
                                          : Rect::ofSize({size.x, horizon() + kHorizonMargin}));
}

Rect Shot::groundward() const {
  const Size size = pixels_.size();
  return texels().within(camera_.up.z < 0 ? Rect{{0, horizon() - kHorizonMargin}, size}
                                          : Rect::ofSize({size.x, horizon() + kHorizonMargin}));
}

void Shot::keepDepths(Gpu& gpu, Canvas canvas, double subject, double sea) const {
  if (canvas.depths == nullptr) return;
  canvas.depths->subject = subject;
  canvas.depths->texture.ensure({pixels_.size(), Format::R32f});
  Pass pass{gpu.program(stageRecipe("depths")), {{"e_sea", Value(sea)}}, {{"t_buffer", &depth_}}};
  bind(pass, DepthTest::None);
  pass.depthStencil = nullptr;
  pass.targets = {&canvas.depths->texture};
  gpu.draw(pass, texels());
}

Work Shot::develop(Gpu& gpu, Canvas canvas, int index) const {
  Pass pass{gpu.program(stageRecipe("develop")),
            {{"u_seed", Value(0)},  // the dither is the same for every land
             {"e_corner", Value(canvas.corner, 0, 0)},
             {"e_toMiddle", Value(jitter_ - image_ / 2.0, 0, 0)},
             {"e_lightCorner", Value(pixels_.low, 0, 0)}},
            {{"t_light", &light_}, {"t_earlier", earlier_.id() != 0 ? &earlier_ : &light_}},
            {canvas.texture}};
  pass.opacity = 1.0 / (index + 1);
  co_yield gpu.paint(pass, pixels_.moved(-canvas.corner));
}

}  // namespace scree
