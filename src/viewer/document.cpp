#include "scree/viewer/document.hpp"

#include <iostream>

#include "scree/base/embedded.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/channels.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/gallery.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/constants.hpp"

namespace scree {

namespace {

bool isPreset(const Scene& scene) {
  return std::ranges::any_of(presets(),
                             [&](const Preset& each) { return each.scene.sameWork(scene); });
}

/// Equal for scenes that differ only in their values.
std::vector<size_t> shaderHashes(const Scene& scene) {
  std::vector<size_t> hashes;
  for (const Layer* layer : scene.layers()) {
    if (layer->on) hashes.push_back(layer->shader.hash());
  }
  return hashes;
}

bool sameShaders(const Scene& a, const Scene& b) {
  return shaderHashes(a) == shaderHashes(b);
}

/// As the Reloader knows a shader's file; empty for any other kind of file.
Path shaderPath(const Path& path) {
  if (path.empty() || !isShaderInput(path)) return {};
  return std::filesystem::absolute(shaderEntry(path)).lexically_normal();
}

}  // namespace

Document::Document(Library& library, const std::optional<Scene>& given, const Path& input)
    : scene(firstScene()),
      library_(library),
      autosave_(stateFolder()),
      crashMarker_(stateFolder()),
      compiled_(scene),
      fallback_(scene),
      history_(scene) {
  const std::optional<Scene> last = lastScene(given.has_value());
  const Scene first = given.value_or(last.value_or(scene));
  if (crashMarker_.leftBy(first)) {
    withheld_ = first;
  } else {
    scene = first;
    opening_ = shaderPath(input);
    reloader_.changed(scene, {});  // watches its files, even if it does not compile
  }
  if (!last || (!last->sameWork(scene) && !isPreset(*last))) setAutosaveAside();
  if (given) stored_ = scene;
  if (!input.empty() && !withheld_) noteOpened(input);
  starting_ = needsCompile();
  resumed_ = last && last->sameWork(first);
  history_ = History(scene);
  settled_ = scene;
  if (given) autosave_.save(scene);
}

std::optional<Scene> Document::lastScene(bool quietly) {
  try {
    if (!std::filesystem::exists(autosave_.file())) return std::nullopt;
    Warnings warnings;
    Scene last = openFile(autosave_.file(), scene, warnings);
    if (!quietly) reports.warn(warnings);
    return last;
  } catch (const std::exception& error) {
    if (!quietly) reports.add(Report::Kind::Failure, error.what());
    return std::nullopt;
  }
}

void Document::noteOpened(const Path& path) {
  reports.add(Report::Kind::RecentFile, path.string());
  if (extensionOf(path) == ".scree" && path.parent_path() != stateFolder()) {
    scene.file = path;
    stored_ = scene;
  }
}

void Document::accept(const Scene& tried) {
  compiled_ = fallback_ = tried;
  starting_ = false;
  if (sameShaders(scene, tried)) opening_.clear();
  updateFallback();
}

void Document::reject(const Scene& tried, const Report& error) {
  if (!sameShaders(scene, tried)) return;  // what took its place gets a compile of its own
  std::cerr << error.text << '\n';
  reports.add(error);
  // If the shaders are old ones, a value is at fault, and the fallback may have it too.
  scene = sameShaders(tried, compiled_) ? compiled_ : fallback_;
  if (!opening_.empty()) awaited_ = std::exchange(opening_, {});
  if (!std::exchange(starting_, false)) return;
  history_ = History(scene);
  if (resumed_) setAutosaveAside();
}

void Document::updateFallback() {
  if (sameShaders(scene, compiled_)) fallback_ = scene;
}

void Document::beforeDrawing() {
  if (withheld_ || drawnShaders_ == shaderHashes(scene)) return;
  drawnShaders_ = shaderHashes(scene);
  markUnfinished(scene);
}

void Document::markUnfinished(const Scene& drawn) {
  if (!withheld_) reports.attempt([&] { crashMarker_.set(drawn); });
}

void Document::markFinished() {
  if (!withheld_) crashMarker_.clear();
}

void Document::adopt(const Scene& next) {
  updateFallback();
  reports.add(Report::Kind::NewShaders);
  opening_.clear();
  scene = next;
}

void Document::setAutosaveAside() {
  if (const auto previous = autosave_.setAside())
    reports.add(Report::Kind::RecentFile, previous->string());
}

void Document::replace(const Scene& next) {
  const Scene before = scene;
  adopt(next);
  if (scene.sameWork(before)) return;
  const auto holdsIt = [&](const std::optional<Scene>& kept) {
    return kept && kept->sameWork(before);
  };
  const bool safe = isPreset(before) || holdsIt(stored_) || holdsIt(replaced_);
  stored_ = scene;
  replaced_ = before;
  resumed_ = false;
  if (safe) return;
  autosave_.save(before);
  autosave_.flush();
  setAutosaveAside();
  autosave_.save(scene);
}

void Document::settle() {
  updateFallback();
  // Shaders that may yet fail are no step to come back to. They are saved all the same, since
  // their compile may never end.
  if (sameShaders(scene, compiled_)) history_.record(scene);
  if (!scene.sameWork(std::exchange(settled_, scene))) autosave_.save(scene);
}

bool Document::poll() {
  bool news = false;
  reports.attempt([&] { autosave_.poll(); });
  reports.attempt([&] {
    if (!reloader_.folderChanged(library_.folder())) return;
    news = true;
    library_.rescan();
  });
  for (const Path& path : reloader_.changed(scene, awaited_)) {
    news = true;
    path == awaited_ ? open(path, std::string(choice_)) : reload(path);
  }
  return news;
}

void Document::reload(const Path& path) {
  const std::string choice =
      scene.foreign() != nullptr ? scene.foreign()->layer.shader->project.id : "";
  const Path opening = opening_;  // saved again before its first compile has ended
  reports.attempt([&] { adopt(withReloaded(scene, reloader_.load(path, choice))); },
                  Report::Kind::ShaderFailure);
  opening_ = opening;
}

void Document::close() {
  settle();
  autosave_.flush();
  // Only the time is left to save, which is not worth another window's work.
  if (!autosave_.changedElsewhere()) autosave_.save(scene);
  autosave_.flush();
}

void Document::open(const Path& given, const std::string& choice) {
  Path path;
  if (!reports.attempt([&] { awaited_ = shaderPath(path = shaderEntry(given)); })) return;
  choice_ = choice;
  const bool isShader = !awaited_.empty();
  reports.attempt(
      [&] {
        Warnings warnings;
        if (isShader) {
          const Shared<Shader> shader = reloader_.load(path, choice);
          const Scene next = withShader(scene, shader, warnings);
          shader->kind == Kind::Picture ? replace(next) : adopt(next);
        } else {
          replace(openFile(path, scene, warnings));
        }
        if (scene.foreign() != nullptr &&
            (!isShader || scene.foreign()->layer.shader->path == awaited_))
          std::ranges::copy(channelNotices(scene), std::back_inserter(warnings));
        reports.warn(warnings);
        opening_ = std::exchange(awaited_, {});
        noteOpened(path);
        if (!needsCompile()) opening_.clear();
      },
      isShader ? Report::Kind::ShaderFailure : Report::Kind::Failure);
}

void Document::paste(const std::string& text) {
  const std::string clean = cleanText(text, "the clipboard");
  if (const std::optional<Palette> palette = paletteIn(clean)) return setPalette(scene, *palette);
  const bool fromShadertoy = clean.find("\"renderpass\"") != std::string::npos;
  if (trim(clean).starts_with('{') && !fromShadertoy) {
    Warnings warnings;
    replace(parseScene(clean, "the clipboard", warnings));
    return reports.warn(warnings);
  }
  if (clean.size() > limits::kShaderBytes)
    throw Error("the clipboard holds more than a shader may");
  if (!fromShadertoy)
    makeShader(
        {"pasted", "the clipboard", Source(clean, "the clipboard"), ""});  // refuses other text
  // As a file, it can be edited and reloaded like any other.
  const Path folder = configFolder() / "pasted";
  std::filesystem::create_directories(folder);
  const Path path = writeNewFile(folder / (fromShadertoy ? "pasted.json" : "pasted.frag"), clean);
  open(path);
  reports.add(Report::Kind::Note, "Pasted into " + path.string());
}

void Document::save(const Path& path) {
  Scene named = scene;
  named.name = path.stem().string();
  saveScene(path, named);
  scene = named;
  scene.file = path;
  stored_ = scene;
  reports.add(Report::Kind::RecentFile, path.string());
  reports.add(Report::Kind::Note, "Saved " + path.string());
  reports.attempt([&] { addToGallery(path); });
}

void Document::editCopy(size_t layer) {
  Layer& edited = *scene.layers().at(layer);
  const Shader& shader = *edited.shader;
  if (!shader.files.empty()) return;
  const Path path = shader.kind == Kind::Picture
                        ? writeShaderFiles(shader, configFolder() / "pasted")
                        : library_.addLayerFile(shader.name, shader.source.text());
  edited = edited.withShader(withSliders(reloader_.load(path), shader.sliders));
  reports.add(Report::Kind::Note, "Your copy is " + path.string());
}

size_t Document::addNewLayer(Kind kind) {
  const std::string name(kindName(kind));
  Scene next = scene;
  const Layer* added =
      &addLayer(next, reloader_.load(library_.addLayerFile(
                          name, embedded(fmt::format("shaders/templates/{}.glsl", name)))));
  const std::vector<Layer*> layers = next.layers();
  adopt(next);
  return std::ranges::find(layers, added) - layers.begin();
}

void Document::runAnyway() {
  if (withheld_) adopt(*std::exchange(withheld_, std::nullopt));
}

}  // namespace scree
