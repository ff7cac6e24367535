#include "scree/viewer/turn.hpp"

#include <iostream>

#include "scree/render/land.hpp"
#include "scree/render/profile.hpp"

namespace scree {
namespace {

constexpr double kGoodSeconds = 1;  // a scene that takes longer over a picture is still in doubt

std::optional<Report> compileErrorOf(Gpu& gpu, const Scene& scene) {
  Reports reports;
  if (reports.attempt([&] { compileScene(gpu, scene); }, Report::Kind::ShaderFailure))
    return std::nullopt;
  return reports.take().front();
}

std::optional<Sounding> sound(Gpu& gpu, Scene scene, glm::dvec2 ground, bool unlevelled) {
  if (unlevelled) scene.terrain().paintings.of(Coat::Levelling) = {};
  try {
    return Sounding{ground, Land(gpu, scene).heightAt(ground)};
  } catch (const std::exception&) {
    return std::nullopt;  // the picture bakes the same land, and says what is wrong with it
  }
}

}  // namespace

TurnRunner::TurnRunner(Gpu& gpu, double density)
    : gpu_(gpu), preview_(gpu), exports_(gpu), thumbnails_(gpu, density) {}

TurnResult TurnRunner::run(Turn turn) {
  TurnResult result;
  if (turn.compile) result.compileError = compileErrorOf(gpu_, turn.scene);
  result.newThumbnail = thumbnails_.advance(turn.thumbnails, clockSeconds() + 2 * kFrameSeconds);
  advanceProfile(turn, result);
  advanceExports(turn, result);
  advanceSource(turn, result);
  if (turn.picture && !result.compileError) advancePicture(turn, result);
  // Another context may only show what has been finished.
  if (result.newPicture || result.newThumbnail) Gpu::wait();

  if (result.newPicture) result.shown = preview_.scene();
  result.texture = preview_.picture().id();
  result.textureSize = preview_.picture().size();
  result.busy = preview_.busy();
  result.drawing = preview_.drawing();
  result.sharp = preview_.sharp();
  result.seconds = preview_.seconds();
  result.sight = preview_.sight();
  result.thumbnails = thumbnails_.ready();
  return result;
}

void TurnRunner::advanceExports(const Turn& turn, TurnResult& result) {
  result.exportFailed = !result.reports.attempt([&] {
    if (turn.cancelExports) exports_.cancel();
    for (const auto& [scene, request] : turn.newExports) exports_.add(scene, request);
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

void TurnRunner::advanceSource(const Turn& turn, TurnResult& result) {
  if (turn.source)
    source_ = makeSource(gpu_, turn.source->scene, turn.source->request, sourceText_);
  if (!source_.running()) return;
  Reports failure;
  if (!failure.attempt([&] { source_.runUntil(clockSeconds() + 4 * kFrameSeconds); })) {
    result.source = {failure.take().front().text, true};
  } else if (!source_.running()) {
    result.source = {std::move(sourceText_)};
  }
}

void TurnRunner::advanceProfile(const Turn& turn, TurnResult& result) {
  if (turn.section) measuring_ = measureProfile(gpu_, turn.scene, *turn.section, profile_);
  if (!measuring_.running()) return;
  Reports unheard;  // the picture bakes the same land, and says what is wrong with it
  unheard.attempt([&] { measuring_.runUntil(clockSeconds() + 2 * kFrameSeconds); });
  result.measuring = measuring_.running();
  if (!result.measuring) result.profile = profile_;
}

void TurnRunner::advancePicture(Turn& turn, TurnResult& result) {
  Scene& scene = turn.scene;
  scene.paused = false;  // which changes no picture
  if (turn.step) scene = atStep(scene, stepsOf(scene).at(*turn.step));
  if (scene.isTerrain()) {
    if (turn.heightAt) result.sounding = sound(gpu_, scene, *turn.heightAt, turn.unlevelled);
    scene.terrain().showsStencil = turn.showsStencil;
    if (turn.bare) scene.terrain().filters.clear();
  }
  result.reports.attempt([&] {
    result.newPicture = preview_.advance(scene, turn.picture.value_or(Size(1)), turn.playing,
                                         clockSeconds() + kFrameSeconds);
  });
  result.drewInGoodTime = !turn.bare && preview_.steady() && preview_.seconds() < kGoodSeconds;
}

}  // namespace scree
