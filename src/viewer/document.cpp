#include "scree/viewer/document.hpp"

#include <iostream>

#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/render/renderer.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/viewer/settings.hpp"

namespace scree {

using Tone = ui::Notice::Tone;

namespace {

bool isPreset(const Scene& scene) {
  return std::ranges::any_of(presets(),
                             [&](const Preset& each) { return each.scene.sameWork(scene); });
}

}  // namespace

Document::Document(Gpu& gpu, Library& library, ui::State& state, const std::optional<Scene>& given,
                   const Path& input)
    : scene(firstScene()),
      gpu_(gpu),
      library_(library),
      state_(state),
      autosave_(stateFolder()),
      accepted_(scene),
      history_(scene) {
  const std::optional<Scene> last = lastScene(given.has_value());
  const std::optional<Scene> first = given ? given : last;
  if (first && !autosave_.suspects().empty() &&
      Autosave::ownShaders(*first) == autosave_.suspects()) {
    withheld_ = first;
    state_.question = autosave_.suspects();
  } else if (first) {
    scene = *first;
    accept();
    if (!input.empty() && scene != *first && !isSceneOrImage(input)) open(input);  // to watch it
  }
  if (!last || (!last->sameWork(scene) && !isPreset(*last))) setAutosaveAside();
  if (given) stored_ = scene;
  if (!input.empty() && scene == first) noteOpened(input);
  history_ = History(scene);
  settled_ = scene;
  if (given) autosave_.save(scene);
}

std::optional<Scene> Document::lastScene(bool quietly) {
  try {
    if (!std::filesystem::exists(autosave_.file())) return std::nullopt;
    Warnings warnings;
    Scene last = openFile(autosave_.file(), scene, warnings);
    if (!quietly) warn(warnings);
    return last;
  } catch (const std::exception& error) {
    if (!quietly) state_.notify(Tone::Failure, error.what());
    return std::nullopt;
  }
}

void Document::noteOpened(const Path& path) {
  addRecent(state_.settings, path);
  if (extensionOf(path) == ".scree" && path.parent_path() != stateFolder()) {
    scene.file = path;
    stored_ = scene;
  }
}

void Document::warn(const Warnings& warnings) {
  if (!warnings.empty()) state_.notify(Tone::Lasting, join(warnings, "\n"));
}

void Document::accept() {
  if (scene.sameWork(accepted_)) return;
  if (!state_.attempt([&] { compileScene(gpu_, scene); }, Tone::ShaderFailure)) {
    std::cerr << state_.notices.back().text << '\n';
    scene = accepted_;
    return;
  }
  state_.attempt([&] { autosave_.suspect(scene); });
  accepted_ = scene;
}

void Document::adopt(const Scene& next) {
  std::erase_if(state_.notices,
                [](const ui::Notice& notice) { return notice.tone == Tone::ShaderFailure; });
  state_.source.lines.clear();
  scene = next;
  accept();
}

void Document::setAutosaveAside() {
  if (const auto previous = autosave_.setAside()) addRecent(state_.settings, *previous);
}

void Document::replace(const Scene& next) {
  const Scene before = scene;
  adopt(next);
  if (scene.sameWork(before)) return;
  const std::optional<Scene> stored = std::exchange(stored_, scene);
  if (isPreset(before) || (stored && stored->sameWork(before))) return;
  autosave_.save(before);
  autosave_.flush();
  setAutosaveAside();
  autosave_.save(scene);
}

void Document::settle() {
  history_.record(scene);
  if (!scene.sameWork(std::exchange(settled_, scene))) autosave_.save(scene);
}

bool Document::poll() {
  bool news = !state_.attempt([&] { autosave_.poll(); });
  state_.attempt([&] {
    if (!reloader_.folderChanged(library_.folder())) return;
    news = true;
    library_.rescan();
  });
  for (const Path& path : reloader_.changed(scene, awaited_)) {
    news = true;
    if (path == awaited_) {
      open(path);
    } else {
      state_.attempt([&] { adopt(withReloaded(scene, reloader_.load(path))); },
                     Tone::ShaderFailure);
    }
  }
  return news;
}

void Document::close() {
  settle();
  autosave_.flush();
  // Only the time is left to save, which is not worth another window's work.
  if (!autosave_.changedElsewhere()) autosave_.save(scene);
  autosave_.flush();
  if (state_.question.empty()) autosave_.acquit();
}

void Document::open(const Path& path) {
  const bool isShader = !isSceneOrImage(path);
  awaited_ = isShader ? std::filesystem::absolute(path).lexically_normal() : Path();
  state_.attempt(
      [&] {
        Warnings warnings;
        const Scene next = isShader ? withShader(scene, reloader_.load(path), warnings)
                                    : openFile(path, scene, warnings);
        const bool addsLayer = isShader && next.foreign() == nullptr;
        addsLayer ? adopt(next) : replace(next);
        if (scene != next) return;
        warn(warnings);
        awaited_.clear();
        noteOpened(path);
      },
      isShader ? Tone::ShaderFailure : Tone::Failure);
}

void Document::paste(const std::string& text) {
  const std::string clean = cleanText(text, "the clipboard");
  if (trim(clean).starts_with('{')) {
    Warnings warnings;
    replace(parseScene(clean, "the clipboard", warnings));
    return warn(warnings);
  }
  if (clean.size() > limits::kShaderBytes)
    throw Error("the clipboard holds more than a shader may");
  makeShader(
      {"pasted", "the clipboard", Source(clean, "the clipboard"), ""});  // refuses other text
  // As a file, it can be edited and reloaded like any other.
  const Path folder = configFolder() / "pasted";
  std::filesystem::create_directories(folder);
  const Path path = unusedPath(folder / "pasted.frag");
  writeFile(path, clean);
  open(path);
  state_.notify(Tone::Passing, "Pasted into " + path.string());
}

void Document::save(const Path& path) {
  Scene named = scene;
  named.name = path.stem().string();
  saveScene(path, named);
  scene = named;
  scene.file = path;
  stored_ = scene;
  addRecent(state_.settings, path);
  state_.notify(Tone::Passing, "Saved " + path.string());
}

void Document::editCopy(size_t layer) {
  Layer& edited = *scene.layers().at(layer);
  edited = edited.withShader(reloader_.load(library_.copyForEditing(*edited.shader)));
  state_.notify(Tone::Lasting, edited.shader->path.string());
  state_.notify(Tone::Passing,
                "Open that file in your editor. Scree reloads it whenever you save.");
}

void Document::runAnyway() {
  if (withheld_) adopt(*std::exchange(withheld_, std::nullopt));
}

}  // namespace scree
