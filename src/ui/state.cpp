#include "scree/ui/state.hpp"

#include <cmath>

#include "scree/base/files.hpp"
#include "scree/base/work.hpp"
#include "scree/scene/timeline.hpp"

namespace scree::ui {

std::optional<Size> State::exportFrame() const {
  if (!shows(Tab::Export) || form.what == ExportForm::What::Terrain) return std::nullopt;
  return form.what == ExportForm::What::Video ? form.videoSize : form.size;
}

void State::showingNewKeys(Scene& scene, const std::function<void()>& edit) {
  if (timeline || !lastKeyTime(scene)) return edit();
  std::map<std::string, Track> before;
  for (const auto& [name, track] : tracksOf(scene)) before[name] = *track;
  edit();
  for (const auto& [name, track] : tracksOf(scene)) {
    if (!before.contains(name) || before[name] == *track) continue;
    timeline = panel = true;
    section.reset();
    timelineSeconds = std::max(timelineSeconds, std::ceil(scene.time));
    notify(Notice::Tone::Passing,
           fmt::format("{} is keyed, so that changed its keys. Undo takes it back", name));
  }
}

void State::notify(Notice::Tone tone, std::string text) {
  constexpr size_t kShown = 4;
  std::erase_if(notices, [&](const Notice& old) {
    return old.text == text || (old.tone == tone && tone != Notice::Tone::Lasting);
  });
  if (notices.size() == kShown) notices.erase(notices.begin());
  notices.push_back({tone, std::move(text), clockSeconds()});
}

bool State::attempt(const std::function<void()>& action, Notice::Tone tone) {
  try {
    action();
    return true;
  } catch (const std::bad_alloc&) {
    notify(tone, "out of memory");
  } catch (const std::exception& error) {
    notify(tone, error.what());
  }
  return false;
}

void State::pick(FilePicker::Purpose purpose, const Path& folder, std::string name) {
  picker = {true, purpose, folder, std::move(name), std::nullopt, {}};
}

PictureRequest State::screenshot(const Scene& scene, Size window) const {
  const char* extension = ExportForm::kPictureExtensions.at(form.pictureFormatFor(scene));
  PictureRequest request{fileFor(scene, extension), form.size.value_or(window)};
  request.panorama = form.isPanoramaOf(scene);
  const int width = ExportForm::kPanoramaWidths.at(form.panoramaWidth);
  if (request.panorama) request.size = {width, width / 2};
  request.samples = ExportForm::kSampleCounts.at(form.quality);
  return request;
}

Path State::fileFor(const Scene& scene, const std::string& extension) const {
  const std::string& name = form.name.empty() ? scene.name : form.name;
  return settings.exportFolder / ((name.empty() ? "scree" : asFileName(name)) + extension);
}

}  // namespace scree::ui
