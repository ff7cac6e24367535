#include "scree/viewer/turn.hpp"

#include <iostream>

#include "scree/render/land.hpp"
#include "scree/viewer/thumbnails.hpp"

namespace scree {
namespace {

constexpr double kGoodSeconds = 1;  // a scene that takes longer over a picture is still in doubt

std::optional<std::string> compileErrorOf(Gpu& gpu, const Scene& scene) {
  Reports reports;
  if (reports.attempt([&] { compileScene(gpu, scene); })) return std::nullopt;
  return reports.take().front().text;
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
    : gpu_(gpu),
      preview_(gpu),
      exports_(gpu),
      thumbnails_(drawThumbnails(gpu, density, thumbnailTextures_, thumbnailIds_)) {}

TurnResult TurnRunner::run(Turn turn) {
  TurnResult result;
  const size_t thumbnailsBefore = thumbnailIds_.size();
  if (turn.compile) result.compileError = compileErrorOf(gpu_, turn.scene);
  if (turn.thumbnails)
    result.reports.attempt([&] { thumbnails_.runUntil(clockSeconds() + kFrameSeconds); });
  advanceExports(turn, result);
  advanceSource(turn, result);
  if (turn.picture && !result.compileError) advancePicture(turn, result);
  // Another context may only show what has been finished.
  if (result.newPicture || thumbnailIds_.size() != thumbnailsBefore) Gpu::wait();

  if (result.newPicture) result.shown = preview_.scene();
  result.texture = preview_.picture().id();
  result.textureSize = preview_.picture().size();
  result.busy = preview_.busy();
  result.drawing = preview_.drawing();
  result.sharp = preview_.sharp();
  result.seconds = preview_.seconds();
  result.sight = preview_.sight();
  result.thumbnails = thumbnailIds_;
  result.thumbnailsLeft = thumbnails_.running();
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

void TurnRunner::advancePicture(Turn& turn, TurnResult& result) {
  Scene& scene = turn.scene;
  if (scene.foreign() == nullptr) {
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
