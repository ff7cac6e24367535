#include "scree/viewer/render_task.hpp"

#include <iostream>

#include "scree/render/land.hpp"
#include "scree/render/profile.hpp"
#include "scree/viewfinder/tour_plan.hpp"

namespace scree {
namespace {

constexpr double kGoodSeconds = 1;  // a scene that takes longer over a picture is still in doubt

std::optional<Report> compileErrorOf(Gpu& gpu, const Scene& scene) {
  Reports reports;
  if (reports.attempt([&] { compileScene(gpu, scene); }, Report::Kind::ShaderFailure))
    return std::nullopt;
  return reports.take().front();
}

std::optional<HeightSample> measureHeight(Gpu& gpu, Scene scene, glm::dvec2 ground,
                                          bool unlevelled) {
  if (unlevelled) scene.terrain().paintings.of(PaintChannel::Levelling) = {};
  try {
    return HeightSample{ground, Land(gpu, scene).heightAt(ground)};
  } catch (const std::exception&) {
    return std::nullopt;  // the picture bakes the same land, and says what is wrong with it
  }
}

Work searchViews(Gpu& gpu, ViewOrder order, ViewOutcome& outcome) {
  ViewOutcome found;
  if (order.rank > 0) {
    const ViewfinderOptions options{.aspect = order.aspect};
    co_yield findViews(gpu, order.scene, options, found.views);
    standAt(order.scene, viewRanked(found.views, order.rank));
  }
  if (order.tours)
    co_yield planTour(gpu, order.scene, order.aspect, std::nullopt, found.tour.emplace());
  outcome = std::move(found);
}

}  // namespace

RenderTaskRunner::RenderTaskRunner(Gpu& gpu, double density)
    : gpu_(gpu), preview_(gpu), exports_(gpu), thumbnails_(gpu, density) {}

RenderResult RenderTaskRunner::run(RenderTask task) {
  RenderResult result;
  if (task.compile) result.compileError = compileErrorOf(gpu_, task.scene);
  result.newThumbnail = thumbnails_.advance(task.thumbnails, clockSeconds() + 2 * kFrameSeconds);
  advanceProfile(task, result);
  advanceExports(task, result);
  advanceSource(task, result);
  advanceViews(task, result);
  // A search is about to replace the picture, so any but the very first waits for it.
  const bool waits =
      result.views ||
      (viewSearch_.running() && (searchStays_ ? preview_.begun() : preview_.picture().id() != 0));
  if (task.picture && !result.compileError && !waits) advancePicture(task, result);
  // Another context may only show what has been finished.
  if (result.newPicture || result.newThumbnail) Gpu::wait();

  if (result.newPicture) result.shown = preview_.scene();
  result.texture = preview_.picture().id();
  result.textureSize = preview_.picture().size();
  result.busy = preview_.busy();
  result.drawing = preview_.drawing();
  result.sharp = preview_.sharp();
  result.seconds = preview_.seconds();
  result.pickData = preview_.pickData();
  result.thumbnails = thumbnails_.ready();
  return result;
}

void RenderTaskRunner::advanceExports(const RenderTask& task, RenderResult& result) {
  result.exportFailed = !result.reports.attempt([&] {
    if (task.cancelExports) exports_.cancel();
    for (const auto& [scene, request] : task.newExports) exports_.add(scene, request);
    const std::optional<Progress> done = exports_.advance(clockSeconds() + 2 * kFrameSeconds);
    if (!done) return;
    std::cout << done->report << std::endl;
    const bool hasNumbers = exports_.isTerrain();
    result.reports.add(hasNumbers ? Report::Kind::Lasting : Report::Kind::Note, done->report);
    result.reports.warn(done->warnings);
  });
  if (!exports_.busy()) return;
  result.exportShare = exports_.share();
  result.exportsTerrain = exports_.isTerrain();
}

void RenderTaskRunner::advanceSource(const RenderTask& task, RenderResult& result) {
  if (task.source)
    source_ = makeSource(gpu_, task.source->scene, task.source->request, sourceText_);
  if (!source_.running()) return;
  Reports failure;
  if (!failure.attempt([&] { source_.runUntil(clockSeconds() + 4 * kFrameSeconds); })) {
    result.source = {failure.take().front().text, true};
  } else if (!source_.running()) {
    result.source = {std::move(sourceText_)};
  }
}

void RenderTaskRunner::advanceViews(const RenderTask& task, RenderResult& result) {
  if (task.views) {
    viewSearch_ = searchViews(gpu_, *task.views, views_);
    searchStays_ = task.views->rank == 0;
  }
  // A tour starts from the picture that is there, so the first of those need not wait for it.
  if (!viewSearch_.running() || (searchStays_ && task.picture && !preview_.begun())) return;
  result.reports.attempt([&] { viewSearch_.runUntil(clockSeconds() + 2 * kFrameSeconds); });
  if (!viewSearch_.running()) result.views = std::exchange(views_, {});
}

void RenderTaskRunner::advanceProfile(const RenderTask& task, RenderResult& result) {
  if (task.section) measuring_ = measureProfile(gpu_, task.scene, *task.section, profile_);
  if (!measuring_.running()) return;
  Reports unheard;  // the picture bakes the same land, and says what is wrong with it
  unheard.attempt([&] { measuring_.runUntil(clockSeconds() + 2 * kFrameSeconds); });
  result.measuring = measuring_.running();
  if (!result.measuring) result.profile = profile_;
}

void RenderTaskRunner::advancePicture(RenderTask& task, RenderResult& result) {
  Scene& scene = task.scene;
  scene.paused = false;  // which changes no picture
  if (task.step) scene = atStep(scene, stepsOf(scene).at(*task.step));
  if (scene.isTerrain()) {
    if (task.heightAt)
      result.heightSample = measureHeight(gpu_, scene, *task.heightAt, task.unlevelled);
    scene.terrain().showsStencil = task.showsStencil;
    if (task.bare) scene.terrain().filters.clear();
  }
  result.reports.attempt([&] {
    result.newPicture = preview_.advance(scene, task.picture.value_or(Size(1)), task.playing,
                                         clockSeconds() + kFrameSeconds);
  });
  result.reports.warn(preview_.takeWarnings());
  result.drewInGoodTime = !task.bare && preview_.steady() && preview_.seconds() < kGoodSeconds;
}

}  // namespace scree
