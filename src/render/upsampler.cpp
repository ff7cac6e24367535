#include "scree/render/upsampler.hpp"

#include <glm/geometric.hpp>

namespace scree {

glm::dvec2 Upsampler::jitter() const {
  // Any four frames in a row visit each quarter of a pixel, and each round is shifted a little.
  constexpr std::array<glm::dvec2, 4> kQuarters = {{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  constexpr std::array<glm::dvec2, 4> kShifts = {{{-3, -1}, {3, 1}, {1, -3}, {-1, 3}}};
  return kQuarters.at(count_ % 4) / 4.0 + kShifts.at((count_ / 4 + count_) % 4) / 32.0;
}

Work Upsampler::add(Gpu& gpu, const RenderTarget& frame, Place place, double toe, Canvas canvas) {
  const Projection& projection = frame.projection;
  const Size image = canvas.texture->size();
  const glm::dvec2 size(projection.image());
  colours_.ensure({frame.light.size()});
  spare_.ensure({image});
  if (history_.ensure({image})) forget();
  co_yield frame.toneMap(gpu, {&colours_}, 0, toe);
  co_yield measure(gpu, frame, place, image);

  const double shrink = size.y / image.y;
  const Pass pass{
      gpu.program(plainRecipe("perspective/upsample.frag")),
      {{"e_toFrame",
        Value(size / 2.0 - shrink * glm::dvec2(image) / 2.0 - projection.jitter(), shrink, 0)},
       {"e_frameSize", Value(size, 1.0 / size)},
       {"e_wholeSize", Value(image, 1.0 / glm::dvec2(image))}},
      {{"t_colours", &colours_},
       {"t_lows", &lows_},
       {"t_highs", &highs_},
       {"t_motion", &motion_},
       {"t_history", last_ ? &history_ : nullptr}},
      {canvas.texture, &spare_}};
  co_yield gpu.paint(pass, Rect::ofSize(image));
  std::swap(history_, spare_);
  last_ = projection.camera();
  last_->eye += glm::dvec3(place.anchor, 0);
  count_ = (count_ + 1) % 16;
}

Work Upsampler::measure(Gpu& gpu, const RenderTarget& frame, Place place, Size image) {
  lows_.ensure(colours_.spec());
  highs_.ensure(colours_.spec());
  motion_.ensure({colours_.size(), Format::Rg32f});
  wet_.ensure({colours_.size(), Format::R8});
  gpu.clear(wet_);
  Pass masking{gpu.program(plainRecipe("perspective/mask.frag")), {}};
  frame.bind(masking, Stencil::whereSet(kShowsWater));
  masking.targets = {&wet_};
  co_yield gpu.paint(masking, frame.projection.texels());

  Camera now = frame.projection.camera();
  now.eye += glm::dvec3(place.anchor, 0);
  const Camera then = last_.value_or(now);
  const double toPixels = image.y / glm::dot(then.up, then.up);
  Pass pass{gpu.program(plainRecipe("perspective/surroundings.frag")),
            {{"e_sea", Value(place.sea)},
             {"e_moved", Value(now.eye - then.eye, 0)},
             {"e_lastForward", Value(then.forward, 0)},
             {"e_lastRight", Value(then.right * toPixels, 0)},
             {"e_lastUp", Value(then.up * toPixels, 0)},
             {"e_wholeSize", Value(image, 0, 0)},
             {"e_hasHistory", Value(last_ ? 1 : 0)}},
            {{"t_colours", &colours_}, {"t_buffer", &frame.depthStencil}, {"t_wet", &wet_}},
            {&lows_, &highs_, &motion_}};
  frame.projection.bind(pass);
  co_yield gpu.paint(pass, frame.projection.texels());
}

}  // namespace scree
