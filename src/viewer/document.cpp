#include "scree/viewer/document.hpp"

#include <iostream>

#include "scree/base/embedded.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/input/open_file.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/store/gallery.hpp"

namespace scree {

namespace {

bool isPreset(const Scene& scene) {
  return std::ranges::any_of(presets(), [&](const Preset& each) {
    return each.name == scene.name && each.scene.sameWork(scene);
  });
}

bool holds(const std::optional<Scene>& kept, const Scene& scene) {
  return kept && kept->sameWork(scene);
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

Document::Document(Session& session, const std::optional<Scene>& given, const Path& input)
    : scene(firstScene()),
      session_(session),
      autosave_(session.slot),
      crashMarker_(session.slot),
      compiled_(scene),
      fallback_(scene),
      history_(scene) {
  for (const Path& file : autosave_.setAsideAbandoned()) {
    reports.add(Report::Kind::RecentFile, file.string());
    reports.add(Report::Kind::Lasting,
                fmt::format("Another window's unsaved scene is {}, under Recent",
                            file.filename().string()));
  }
  FileLink link;
  const std::optional<Scene> last = lastScene(link, given.has_value());
  Scene first = given.value_or(last.value_or(scene));
  const bool crashed = crashMarker_.leftBy(first);
  resumed_ = holds(last, first);
  firstLaunch_ = !given && !last && !crashed;
  if (!last || (!last->sameWork(crashed ? scene : first) && !isPreset(*last))) setAutosaveAside();
  if (!given && !link.file.empty()) files_.resume(first, link);
  if (given || !link.modified) stored_ = first;
  if (crashed) {
    withheld_ = first;
  } else {
    scene = first;
    opening_ = shaderPath(input);
    reloader_.changed(scene, {});  // watches its files, even if it does not compile
    if (!input.empty()) noteOpened(input);
  }
  starting_ = needsCompile();
  history_ = History(scene);
  settled_ = scene;
  if (given) startAutosave();
}

bool Document::isSuspect(const Path& autosave) {
  ReadGuard& guard = session_.guard;
  if (guard.withholds(autosave)) return true;
  // Reading a scene also reads the shader files that it names.
  return std::ranges::any_of(guard.suspects(), [&](const std::string& file) {
    const std::string quoted(trim(printJson(file)));
    return readFile(autosave, limits::kSceneBytes).find(quoted) != std::string::npos &&
           guard.withholds(file);
  });
}

std::optional<Scene> Document::lastScene(FileLink& link, bool quietly) {
  const std::optional<Path> file = autosave_.latest();
  std::optional<Scene> last;
  Reports unheard;
  Reports& heard = quietly ? unheard : reports;
  heard.attempt([&] {
    if (!file) return;
    if (isSuspect(*file)) {
      unread_ = autosave_.setAside().value_or(*file);
      return reports.add(Report::Kind::RecentFile, unread_.string());
    }
    Warnings warnings;
    session_.guard.run(*file, [&] { last = openFile(*file, scene, warnings); });
    link = Autosave::linkIn(*file);
    heard.warn(warnings);
  });
  return last;
}

Shared<Shader> Document::loadShaderFile(const Path& path, const std::string& choice) {
  Shared<Shader> shader;
  session_.guard.run(std::filesystem::absolute(path).lexically_normal(),
                     [&] { shader = reloader_.load(path, choice); });
  return shader;
}

void Document::noteOpened(const Path& path) {
  reports.add(Report::Kind::RecentFile, path.string());
  if (extensionOf(path) != ".scree" || Autosave::wrote(path)) return;
  scene.file = std::filesystem::absolute(path).lexically_normal();
  files_.note(scene);
  startAutosave();
}

void Document::beginHere() {
  stored_ = settled_ = scene;
  history_ = History(scene);
}

bool Document::modified() const {
  return scene.file.empty() ? !holds(stored_, scene) && !isPreset(scene) : !files_.holds(scene);
}

void Document::startAutosave() {
  autosave_.save(scene, {scene.file, files_.checksumOf(scene.file), modified()});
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

void Document::setReplacedAside() {
  for (; !stranded_.empty(); stranded_.pop_back())
    reports.add(Report::Kind::RecentFile, Autosave::writeAside(stranded_.back()).string());
}

void Document::replace(const Scene& next) {
  const Scene before = scene;
  const bool inItsFile = scene.file.empty() || (nameIsTaken(scene.file) && !fileChangedElsewhere());
  const bool safe = (inItsFile && !modified()) || holds(replaced_, before);
  adopt(next);
  if (scene.sameWork(before)) return;
  stored_ = scene;
  replaced_ = before;
  resumed_ = false;
  if (safe) return;
  stranded_.push_back(before);
  reports.attempt([&] { setReplacedAside(); });
}

void Document::settle() {
  updateFallback();
  // Shaders that may yet fail are no step to come back to. They are saved all the same, since
  // their compile may never end.
  if (sameShaders(scene, compiled_)) history_.record(scene);
  if (!scene.sameWork(std::exchange(settled_, scene))) startAutosave();
}

bool Document::poll() {
  bool news = false;
  reports.attempt([&] { autosave_.poll(); });
  reports.attempt([&] {
    if (!reloader_.folderChanged(session_.library.folder())) return;
    news = true;
    session_.library.rescan();
  });
  for (const Path& path : reloader_.changed(scene, awaited_)) {
    news = true;
    path == awaited_ ? open(path, std::string(choice_)) : reload(path);
  }
  return news;
}

void Document::reload(const Path& path) {
  const std::string choice = scene.isForeign() ? scene.foreign().layer.shader->project.id : "";
  const Path opening = opening_;  // saved again before its first compile has ended
  reports.attempt([&] { adopt(withReloaded(scene, loadShaderFile(path, choice))); },
                  Report::Kind::ShaderFailure);
  opening_ = opening;
}

void Document::keepWork() {
  settle();
  Reports unheard;  // a write that has failed is tried once more, if there is work to lose
  unheard.attempt([&] { autosave_.flush(); });
  if (autosave_.behind() && modified()) {
    startAutosave();
    autosave_.flush();
  }
  setReplacedAside();
}

void Document::close() {
  keepWork();
  // Only the time is left to save, which is no reason to come back here and not to a later edit.
  if (autosave_.outdated()) return;
  startAutosave();
  reports.attempt([&] { autosave_.flush(); });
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
          const Shared<Shader> shader = loadShaderFile(path, choice);
          const Scene next = withShader(scene, shader, warnings);
          shader->kind == Kind::Picture ? replace(next) : adopt(next);
        } else {
          replace(openFile(path, scene, warnings));
        }
        if (scene.isForeign() && (!isShader || scene.foreign().layer.shader->path == awaited_))
          std::ranges::copy(channelNotices(scene.foreign()), std::back_inserter(warnings));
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
  std::erase_if(stranded_, [&](const Scene& each) { return each.sameWork(scene); });
  const Path file = std::filesystem::absolute(path).lexically_normal();
  for (Scene* earlier : {&compiled_, &fallback_}) {
    if (earlier->name != scene.name || earlier->file != scene.file) continue;
    earlier->name = named.name;
    earlier->file = file;
  }
  history_.rename(scene, named.name, file);
  files_.note(scene);
  startAutosave();
  reports.add(Report::Kind::RecentFile, path.string());
  reports.add(Report::Kind::Note, "Saved " + path.string());
  reports.attempt([&] { addToGallery(path); });
  const auto takesName = [&](const Preset& each) { return sameName(each.name, named.name); };
  if (std::ranges::any_of(presets(), takesName)) {
    reports.warn(
        {fmt::format("A preset is called {0} too, so `scree {0}` opens that. Open yours by its "
                     "file, or from the "
                     "picker.",
                     named.name)});
  }
}

void Document::editCopy(size_t layer) {
  Layer& edited = *scene.layers().at(layer);
  const Shader& shader = *edited.shader;
  if (!shader.files.empty()) return;
  const Path path = shader.kind == Kind::Picture
                        ? writeShaderFiles(shader, configFolder() / "pasted")
                        : session_.library.addLayerFile(shader.name, shader.source.text());
  edited = edited.withShader(withSliders(reloader_.load(path), shader.sliders));
  reports.add(Report::Kind::Note, "Your copy is " + path.string());
}

size_t Document::addNewLayer(Kind kind) {
  const std::string name(kindName(kind));
  Scene next = scene;
  const Layer* added =
      &addLayer(next, reloader_.load(session_.library.addLayerFile(
                          name, embedded(fmt::format("shaders/templates/{}.glsl", name)))));
  const std::vector<Layer*> layers = next.layers();
  adopt(next);
  return std::ranges::find(layers, added) - layers.begin();
}

void Document::runAnyway() {
  session_.guard.trustAll();
  session_.library.rescan();
  if (!unread_.empty()) open(std::exchange(unread_, {}));
  if (withheld_) adopt(*std::exchange(withheld_, std::nullopt));
}

}  // namespace scree
