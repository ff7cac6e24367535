#include "scree/render/preview.hpp"

#include <algorithm>
#include <cmath>

#include "scree/scene/animation.hpp"
#include "scree/scene/channels.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr double kDraftSeconds = 0.02;  // leaves room for the panel within a 20th of a second
constexpr double kFlightSeconds = 1.0 / 30;
constexpr int kMostFlightHalvings = 2;  // of the area, which keeps half the pixels along each side
constexpr double kMostVistaHalvings = 4;  // past this its triangles cost more than its pixels
constexpr double kRestSeconds = 0.18;     // without an edit, before refining starts

/// The land from above, which needs few shaders. It stands in for a first picture that needs many.
Scene overviewOf(Scene scene) {
  constexpr double kVistaScales = 2.5;
  if (scene.shows(View::Vista))
    setClamped(scene, "scale", {kVistaScales * scene.number("scale"), 0});
  setClamped(scene, "sun", {std::max(scene.number("sun"), 0.25), 0});
  setClamped(scene, "shadows", {0, 0});
  scene.terrain().view = View::Map;
  scene.post.clear();
  return scene;
}

/// How long a moving picture may take over its samples. Drift is slow, so that is until the land
/// has moved a quarter of a pixel, unless an effect needs every frame.
double secondsToSpare(const Scene& scene, Size size) {
  constexpr double kOneFrame = 0.012;
  const double pixelsASecond =
      kDriftSpeed * scene.number("drift") * scene.number("zoom") * size.y / scene.number("scale");
  return hasAnimatedEffect(scene) ? kOneFrame
                                  : std::clamp(0.25 / (pixelsASecond + 1e-9), kOneFrame, 0.25);
}

/// Steps of 1.4 in the side, so that small changes of cost do not change the size. It is never
/// wider in proportion than the full picture, whose cache it must fit.
Size halved(Size size, double halvings) {
  const int rows = std::max(static_cast<int>(size.y / std::exp2(halvings / 2)), 1);
  return {std::max(rows * size.x / size.y, 1), rows};
}

}  // namespace

bool Preview::advance(const Scene& scene, Size size, bool playing, double deadline) {
  if (size != size_ || !scene.sameWork(latest_) || (!playing && scene != latest_)) {
    editedAt_ = clockSeconds();
    draftOwed_ = drafts;
    // A draft is always finished, or steady dragging would never show anything.
    const bool steps = job_ && job_->frame.live && std::abs(scene.time - job_->scene.time) < 1;
    if (job_ && !job_->quick && !steps) work_ = {};
  }
  latest_ = scene;
  size_ = size;
  flying_ = drafts && playing && scene.shows(View::Vista) && hasAnimatedView(scene);
  drifting_ = playing && scene.foreign() == nullptr && hasAnimatedView(scene);
  if (!work_.running()) {
    job_ = nextJob();
    if (!job_) return false;
    job_->frame.follows = follows(*job_);
    job_->frame.passing = job_->frame.samples < usualSamples(job_->scene);
    work_ = job_->renderer->draw(job_->scene, job_->frame, back_);
  }
  const double start = clockSeconds();
  try {
    // A draft gets some overtime, since finishing it in the next frame would halve the rate.
    work_.runUntil(deadline + (job_->quick ? kDraftSeconds : 0));
  } catch (...) {
    // It counts as drawn, so that a still scene does not fail again in every frame.
    shown_ = Job{latest_, Frame::whole(size_, usualSamples(latest_))};
    throw;
  }
  job_->seconds += clockSeconds() - start;
  const bool compiles = work_.running() && clockSeconds() - start >= compilingSeconds;
  if (compiles && !shown_ && drafts &&
      (job_->scene.shows(View::Orbit) || job_->scene.shows(View::Vista))) {
    work_ = {};
    draftOwed_ = true;
    job_ = {overviewOf(latest_), Frame::whole(halved(size_, 1)), false, false, &rough_};
    work_ = rough_.draw(job_->scene, job_->frame, back_);
  }
  if (work_.running()) return false;
  finishJob();
  return true;
}

std::optional<Preview::Job> Preview::nextJob() {
  // Another size would start its buffers again, so it has no drafts.
  if (keepsState(latest_)) {
    if (!busy()) return std::nullopt;
    Job job{latest_, Frame::whole(size_), false, false, &full_};
    job.frame.live = true;
    return job;
  }
  if (std::exchange(draftOwed_, false)) return draftJob();
  const bool current = shown_ && shown_->scene == latest_;
  const bool edited = drafts && clockSeconds() - editedAt_ < kRestSeconds;
  if (flying_ && !current) return edited ? draftJob() : flightJob();
  const bool fullSize = shown_ && shown_->frame.image == size_;
  if (edited && (current || !fullSize)) return std::nullopt;
  const bool borrowed = shown_ && shown_->frame.follows;

  int samples = 1;
  if (current && (fullSize || latest_.shows(View::Vista))) {
    if (flying_) return std::nullopt;
    samples = usualSamples(latest_);
    if (fullSize && shown_->frame.samples == samples && !borrowed) return std::nullopt;
  } else if (drafts && fullSize && latest_.foreign() == nullptr && !hasAnimatedView(latest_)) {
    samples = usualSamples(latest_);  // once, since the renderer keeps it under the effects
  } else if (drafts && fullSize) {
    const double affordable = secondsToSpare(latest_, size_) / seconds();
    samples = static_cast<int>(std::clamp<double>(affordable, 1, usualSamples(latest_)));
  }
  return Job{latest_, Frame::whole(size_, samples), false, false, &full_};
}

bool Preview::follows(const Job& job) const {
  return drifting_ && shown_ && !shown_->quick && !job.quick && job.frame.samples == 1 &&
         shown_->frame.samples == 1 && shown_->frame.image == job.frame.image &&
         shown_->scene.time != job.scene.time && shown_->scene.sameWork(job.scene) &&
         !hasKeysAhead(shown_->scene) && !hasKeysAhead(job.scene);
}

Preview::Job Preview::flightJob() {
  const double sampleSeconds = shown_ && shown_->flight ? seconds() : kFlightSeconds;
  const double affordable = flightHalvings_ == 0 ? 0.4 * kFlightSeconds / sampleSeconds : 1;
  const int samples = static_cast<int>(std::clamp<double>(affordable, 1, kMostQuickSamples));
  Job job{latest_, Frame::whole(halved(size_, flightHalvings_), samples), false, false, &full_};
  job.flight = true;
  return job;
}

Preview::Job Preview::draftJob() {
  const Frame steady = Frame::whole(halved(size_, flying_ ? flightHalvings_ : 0));
  Job job{latest_, steady, true};
  job.bakes = !full_.viewFor(latest_).isBaked(latest_, steady);
  const double seconds = secondsPerPixel_.at(job.bakes ? 1 : 0) * size_.x * size_.y;
  const double halvings = std::clamp(std::ceil(std::log2(seconds / kDraftSeconds)), 0.0,
                                     latest_.shows(View::Vista) ? kMostVistaHalvings : 10.0);
  job.frame = Frame::whole(glm::min(halved(size_, halvings), steady.image));
  job.frame.draft = halvings > 0;
  job.renderer = job.bakes && halvings > 0 ? &rough_ : &full_;
  if (job.renderer == &full_) job.frame.landRows = steady.image.y;
  return job;
}

/// Another size means baking anew, so it takes several frames in a row that ask for it.
void Preview::paceFlight(double seconds) {
  constexpr int kFramesToChange = 3;
  const int wanted = seconds > kFlightSeconds ? 1 : seconds < kFlightSeconds / 3 ? -1 : 0;
  flightVotes_ = flightVotes_ * wanted > 0 ? flightVotes_ + wanted : wanted;
  if (std::abs(flightVotes_) < kFramesToChange) return;
  flightHalvings_ = std::clamp(flightHalvings_ + wanted, 0, kMostFlightHalvings);
  flightVotes_ = 0;
}

void Preview::finishJob() {
  if (job_->quick) {
    // One slow draft may only have been compiling, so the estimate rises by steps.
    double& cost = secondsPerPixel_.at(job_->bakes ? 1 : 0);
    const double measured = job_->seconds / static_cast<double>(job_->frame.region.area());
    cost = measured > cost ? std::min(measured, 4 * cost) : (cost + measured) / 2;
  }
  if (job_->flight) paceFlight(job_->seconds / job_->frame.samples);
  std::swap(front_, back_);
  sight_ = job_->renderer->viewFor(job_->scene).sight;
  shown_ = std::exchange(job_, std::nullopt);
}

void Preview::present(const Texture& target) {
  if (front_.id() != 0)
    gpu_.copy(front_, Rect::ofSize(front_.size()), target, Rect::ofSize(target.size()));
}

bool Preview::busy() const {
  return !shown_ || shown_->scene != latest_ || shown_->frame.image != size_ ||
         shown_->frame.samples < usualSamples(latest_) || shown_->frame.follows;
}

}  // namespace scree
