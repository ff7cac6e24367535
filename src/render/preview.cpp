#include "scree/render/preview.hpp"

#include <algorithm>
#include <cmath>

#include "scree/scene/animation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr double kDraftSeconds = 0.02;        // leaves room for the panel within a 20th of a second
constexpr double kVistaDraftSeconds = 0.045;  // it needs more pixels to be judged by
constexpr double kMostVistaHalvings = 4;      // past this its triangles cost more than its pixels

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
    // A draft is always finished, or steady dragging would never show anything. So is a frame of a
    // shader with buffers, unless the time has jumped.
    const bool finishes =
        job_ && (job_->purpose == Purpose::Draft ||
                 (keepsState(job_->scene) && std::abs(scene.time - job_->scene.time) < 1));
    if (!finishes) work_ = {};
  }
  latest_ = scene;
  size_ = size;
  drifting_ = playing && scene.isTerrain() && hasAnimatedView(scene);
  if (!work_.running()) {
    const std::optional<Purpose> purpose = nextPurpose();
    if (!purpose) return false;
    draftOwed_ = false;
    job_ = jobFor(*purpose);
    if (pacer.isLate() && continuesShown(*job_)) job_->frame.quality = Quality::Late;
    work_ = job_->renderer->draw(job_->scene, job_->frame, back_);
  }
  const double start = clockSeconds();
  try {
    // A draft gets some overtime, since finishing it in the next frame would halve the rate.
    work_.runUntil(deadline + (job_->purpose == Purpose::Draft ? kDraftSeconds : 0));
  } catch (...) {
    // It counts as drawn, so that a still scene does not fail again in every frame.
    shown_ = jobFor(Purpose::Refine);
    throw;
  }
  job_->seconds += clockSeconds() - start;
  const bool compiles = work_.running() && clockSeconds() - start >= compilingSeconds;
  if (compiles && !shown_ && drafts &&
      (job_->scene.shows(View::Orbit) || job_->scene.shows(View::Vista))) {
    work_ = {};
    draftOwed_ = true;
    job_ = jobFor(Purpose::Overview);
    work_ = rough_.draw(job_->scene, job_->frame, back_);
  }
  if (work_.running()) return false;
  finishJob();
  return true;
}

std::optional<Preview::Purpose> Preview::nextPurpose() const {
  // Another size would start its buffers again, so a shader that has some gets no drafts.
  if (keepsState(latest_)) return busy() ? std::optional(Purpose::Refine) : std::nullopt;
  const bool current = shown_ && shown_->scene == latest_;
  const bool fullSize = shown_ && shown_->frame.image == size_;
  const bool editing = drafts && clockSeconds() - editedAt_ < restSeconds;
  const bool vista = latest_.shows(View::Vista);
  const bool flying = drafts && drifting_ && vista;
  // The renderer keeps a still view under its moving effects, so that is refined just once.
  const bool stillView = latest_.isTerrain() && !hasAnimatedView(latest_);

  // The first row that holds decides.
  const std::array<std::pair<bool, std::optional<Purpose>>, 9> rules = {{
      {draftOwed_, Purpose::Draft},
      {!busy() || (flying && current), std::nullopt},
      {flying && editing, Purpose::Draft},
      {flying, Purpose::Flight},
      {editing && (current || !fullSize), std::nullopt},
      {current && fullSize, Purpose::Refine},
      {drafts && fullSize && stillView, Purpose::Refine},
      {fullSize, Purpose::Play},
      {true, Purpose::Sharpen},
  }};
  return std::ranges::find_if(rules, [](const auto& rule) { return rule.first; })->second;
}

Preview::Job Preview::jobFor(Purpose purpose) {
  if (purpose == Purpose::Draft) return draftJob();
  if (purpose == Purpose::Overview)
    return {purpose, overviewOf(latest_), Frame::whole(halved(size_, 2)), &rough_};
  const int samples =
      purpose == Purpose::Refine ? usualSamples(latest_) : affordableSamples(purpose);
  Frame frame = Frame::whole(size_, samples);
  if (purpose == Purpose::Flight && pacer.halvings() > 0) {
    frame.drawn = halved(size_, pacer.halvings());
    // Or the first frame of a slow flight would compile and place all that the rest leave out.
    frame.quality = Quality::Draft;
  }
  // So that it bakes the levels that the refined picture will use.
  if (purpose == Purpose::Sharpen && drafts && latest_.shows(View::Vista))
    frame.quality = Quality::Final;
  return {purpose, latest_, frame, &full_};
}

int Preview::affordableSamples(Purpose purpose) const {
  constexpr double kFlightShare = 0.4;  // of a frame's time, that more samples may fill
  const bool flies = purpose == Purpose::Flight;
  if (!drafts || purpose == Purpose::Sharpen) return 1;
  if (flies && (pacer.isLate() || !shown_ || shown_->purpose != purpose)) return 1;
  const double spare = flies ? kFlightShare * pacer.frameSeconds : secondsToSpare(latest_, size_);
  const int most = flies ? kMostFlightSamples : usualSamples(latest_);
  return static_cast<int>(std::clamp<double>(spare / seconds(), 1, most));
}

bool Preview::continuesShown(const Job& job) const {
  const auto isSteady = [](const Job& each) {
    return each.purpose != Purpose::Draft && each.frame.samples == 1 && !hasKeysAhead(each.scene);
  };
  return drifting_ && shown_ && isSteady(*shown_) && isSteady(job) &&
         shown_->frame.image == job.frame.image && shown_->scene.time != job.scene.time &&
         shown_->scene.sameWork(job.scene);
}

Preview::Job Preview::draftJob() {
  const bool vista = latest_.shows(View::Vista);
  const Frame steady = Frame::whole(size_);
  // Even a change of light redoes part of every level of the vista, which only a small cache
  // affords.
  const bool bakes = (vista && pacer.isLate()) || !full_.isBaked(latest_, steady);
  const double seconds = draftSecondsPerPixel_.at(bakes ? 1 : 0) * size_.x * size_.y;
  const double halvings =
      std::clamp(std::ceil(std::log2(seconds / (vista ? kVistaDraftSeconds : kDraftSeconds))), 0.0,
                 vista ? kMostVistaHalvings : 10.0);
  Frame frame = Frame::whole(halved(size_, halvings));
  if (halvings > 0) frame.quality = Quality::Draft;
  frame.scatters = !vista || !shown_ || shown_->purpose != Purpose::Overview;
  Renderer* renderer = bakes && halvings > 0 ? &rough_ : &full_;
  if (renderer == &full_) {
    frame.bakedRows = size_.y;
  } else if (vista) {
    // Few sizes, so that a draft seldom bakes anew only because it has grown.
    constexpr int kRoughRows = 200;
    frame.bakedRows = halvings > 1 ? kRoughRows : 2 * kRoughRows;
  }
  return {Purpose::Draft, latest_, frame, renderer, bakes};
}

void Preview::finishJob() {
  if (job_->purpose == Purpose::Draft) {
    // One slow draft may only have been compiling, so the estimate rises by steps.
    double& cost = draftSecondsPerPixel_.at(job_->bakes ? 1 : 0);
    const double measured = job_->seconds / static_cast<double>(job_->frame.region.area());
    cost = measured > cost ? std::min(measured, 4 * cost) : (cost + measured) / 2;
  }
  if (job_->purpose == Purpose::Flight || (job_->purpose == Purpose::Play && drifting_)) {
    const int lastStep = job_->purpose == Purpose::Flight ? Pacer::kLastStep : 1;
    pacer.record(job_->seconds / job_->frame.samples, lastStep);
  }
  draftOwed_ = draftOwed_ || !job_->frame.scatters;
  std::swap(front_, back_);
  pickData_ = job_->renderer->viewFor(job_->scene).pickData;
  shown_ = std::exchange(job_, std::nullopt);
}

Warnings Preview::takeWarnings() {
  Warnings warnings = std::exchange(full_.warnings, {});
  return warnings.empty() ? std::exchange(rough_.warnings, {}) : warnings;
}

void Preview::present(const Texture& target) {
  if (front_.id() != 0)
    gpu_.copy(front_, Rect::ofSize(front_.size()), target, Rect::ofSize(target.size()));
}

bool Preview::busy() const {
  return !shown_ || shown_->scene != latest_ || shown_->frame.image != size_ ||
         shown_->frame.samples < usualSamples(latest_) || shown_->frame.quality == Quality::Late;
}

}  // namespace scree
