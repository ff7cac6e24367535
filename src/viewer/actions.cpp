#include "scree/viewer/actions.hpp"

#include <algorithm>
#include <random>

#include <GLFW/glfw3.h>

#include "scree/base/embedded.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/input/real_sky.hpp"
#include "scree/io/png_scene.hpp"
#include "scree/palette/palette_choice.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/shadertoy.hpp"

namespace scree {
namespace {

/// The preset `by` places from this scene's. From any other scene, the first.
const Scene& neighbourPreset(const Scene& scene, int by) {
  const auto count = std::ssize(offeredPresets());
  const auto at =
      std::ranges::find(offeredPresets(), scene.name, &Preset::name) - offeredPresets().begin();
  return offeredPresets()[at == count ? 0 : (at + by + count) % count].scene;
}

void pickScene(const Actions& actions, ui::FilePicker::Purpose purpose) {
  const std::vector<Path>& recent = actions.state.settings.recent;
  const auto usual = std::ranges::find_if(
      recent, [](const Path& file) { return file.parent_path() != stateFolder(); });
  const Path folder =
      usual != recent.end() ? usual->parent_path() : std::filesystem::current_path();
  const bool saves = purpose == ui::FilePicker::Purpose::Save;
  actions.state.pick(
      purpose, folder,
      saves ? actions.state.fileFor(actions.document.scene, ".scree").filename().string() : "");
}

void closeDialogs(ui::State& state) {
  state.help = state.variations.open = state.source.open = state.picker.open = state.quitting =
      false;
  state.question.clear();
  state.options.options.clear();
}

void escape(ui::State& state) {
  if (std::exchange(state.shaderHasKeys, false)) return;
  if (std::exchange(state.placing, std::nullopt)) return;
  if (std::exchange(state.editor.finding, false)) return;
  if (!state.dialogOpen()) state.notices.clear();
  closeDialogs(state);
}

/// Closes any other dialog, and shows the window if it is minimised.
void makeRoomToAsk(const Actions& actions) {
  closeDialogs(actions.state);
  if (actions.window.minimised()) actions.window.restore();
}

void quitOrAsk(Actions& actions) {
  Reports failure;
  const bool sceneIsKept = failure.attempt([&] { actions.document.keepWork(); });
  if (sceneIsKept && failure.attempt([&] { actions.editor.keepDrafts(); }))
    return actions(ui::QuitAnyway{});
  makeRoomToAsk(actions);
  ui::Options& asked = actions.state.options;
  asked = {"Your work is not saved", fmt::format("Scree {}.", failure.take().front().text)};
  if (!sceneIsKept) {
    asked.options.push_back({"Save the scene as", "and stay", ui::Command::SaveAs});
  } else if (actions.state.editor.open()) {
    asked.options.push_back({"Save the editor's text", "and stay", ui::Command::Save});
  }
  asked.options.push_back({"Quit anyway", "and lose it", ui::QuitAnyway{}});
}

void saveOrAsk(const Actions& actions) {
  const Path file = actions.document.scene.file;
  if (file.empty()) return pickScene(actions, ui::FilePicker::Purpose::Save);
  if (!actions.document.fileChangedElsewhere()) return actions.document.save(file);
  actions.state.options = {"The file has changed",
                           fmt::format("Another program or window has written {}.", file.string()),
                           {{"Save mine under another name", "and keep both", ui::Command::SaveAs},
                            {"Open theirs", "mine stays under Recent", ui::OpenFile{file}},
                            {"Replace it with mine", "and lose theirs", ui::SaveScene{file}}}};
}

void toggleTimeline(Scene& scene, ui::State& state) {
  state.timeline = !state.timeline;
  if (!state.timeline) return;
  state.panel = scene.paused = true;
  state.section.reset();
  if (scene.time <= std::max(state.timelineSeconds, lastKeyTime(scene).value_or(0))) return;
  if (scene.isTerrain() && !lastKeyTime(scene)) scene.phase = travelOf(scene);  // the land stays
  setTime(scene, 0);
}

void toggleSteps(Scene& scene, ui::State& state) {
  if (std::exchange(state.section, std::nullopt) || scene.isForeign()) return;
  if (scene.shows(View::Vista)) setView(scene, View::Map);
  const glm::dvec2 middle = motionOf(scene).middle;
  const double scale = scene.number("scale");
  state.section = {0, middle + scale * glm::dvec2(-0.4, 0.15),
                   middle + scale * glm::dvec2(0.4, 0.15)};
  state.panel = scene.paused = true;
  state.timeline = false;
}

/// The arrows go through the steps while those show, and else through the presets.
void goOn(const Actions& actions, int by) {
  if (std::optional<Section>& section = actions.state.section) {
    if (by > 0 || section->step > 0) section->step += by;
  } else {
    actions(ui::OpenPreset{&neighbourPreset(actions.document.scene, by)});
  }
}

void startFromOpenSea(Document& document) {
  Warnings none;
  Scene sea = parseScene(embedded("assets/sea.scree"), "sea", none);
  for (const char* control : {"scale", "metres"})
    setClamped(sea, control, document.scene.point(control));
  document.replace(sea);
}

/// What a picture that holds no scene could be for.
std::vector<ui::Options::Option> usesOfPicture(const Scene& scene, const Path& path) {
  const std::string extension = extensionOf(path);
  std::vector<ui::Options::Option> uses;
  if (extension != ".jpg" && extension != ".jpeg" &&
      (extension != ".png" || !sceneInPng(path).empty()))
    return uses;
  if (readsChannels(scene)) {
    const ChannelInput picture = pictureInput(path);
    for (const Channel& channel : channelsOf(scene.foreign()))
      uses.push_back({"Put it on channel " + channel.key, inputName(channel.input),
                      ui::PutOnChannel{channel.key, picture}});
    if (!scene.foreign().layer.shader->outline.words.contains("u_palette")) return uses;
  }
  if (hasColourChannels(readFile(path, limits::kHeightmapBytes)))
    uses.push_back({"Take its colours", "for the palette", ui::TakeColours{path}});
  uses.push_back({"Make it the land", "as a heightmap", ui::OpenFile{path, "", true}});
  return uses;
}

}  // namespace

void Actions::operator()(const ui::OpenFile& request) const {
  if (request.asItIs) return document.open(request.path, request.shader);
  ui::Options asked{"What is this picture for?", "", usesOfPicture(document.scene, request.path)};
  if (isShadertoyFile(request.path)) {
    asked.title = "Open which shader?";
    for (const ListedShader& shader : listShaders(request.path))
      asked.options.push_back(
          {shader.name, shader.id, ui::OpenFile{request.path, shader.id, true}});
  }
  if (asked.options.empty()) return document.open(request.path);
  if (asked.options.size() == 1) {
    state.requests.push_back(asked.options[0].request);
  } else {
    state.options = std::move(asked);
  }
}

void Actions::operator()(const ui::OpenPreset& request) const {
  Scene next = *request.scene;
  next.paused = document.scene.paused;
  if (state.paletteLocked) setPalette(next, document.scene.palette);
  document.replace(next);
}

void Actions::operator()(const ui::TakeColours& request) const {
  setPalette(document.scene, paletteOfPicture(pictureInput(request.picture).pictures[0]->decode()));
}

void Actions::operator()(const ui::PutOnChannel& request) const {
  setChannel(document.scene, request.key, request.input);
}

void Actions::operator()(const ui::SetRealSky& /*request*/) const {
  setRealSky(document.scene, state.when, state.where, true);
}

void Actions::operator()(const ui::QuitAnyway& request) {
  quit = request.dropsExports || !renderThread.exporting();
  if (quit) return;
  makeRoomToAsk(*this);
  state.quitting = true;
}

void Actions::operator()(ui::Command command) {
  using enum ui::Command;
  using Purpose = ui::FilePicker::Purpose;
  Scene& scene = document.scene;
  switch (command) {
    case PreviousPreset:
      return goOn(*this, -1);
    case NextPreset:
      return goOn(*this, 1);
    case Dice:
      return viewfinder.setSeed(std::random_device()() % 100'000);
    case FindView:
      return viewfinder.nextView();
    case ToggleTour:
      return viewfinder.toggleTour();
    case Variations:
      state.variations.open = !state.variations.open;
      state.variations.round = std::random_device()() % 100'000;
      break;
    case Timeline:
      return toggleTimeline(scene, state);
    case Steps:
      return toggleSteps(scene, state);
    case Edit:
      return state.editor.open() ? editor.close() : (*this)(ui::EditLayer{0});
    case NextView:
      if (scene.isForeign()) break;
      setView(scene, static_cast<View>((static_cast<size_t>(scene.terrain().view) + 1) %
                                       viewNames().size()));
      break;
    case Bare:
      break;  // acts while it is held
    case Pause:
      scene.paused = !scene.paused;
      break;
    case GiveKeys:
      state.shaderHasKeys = !state.shaderHasKeys && readsKeyboard(scene);
      if (state.shaderHasKeys) state.notify(ui::Notice::Tone::Passing, "Esc takes the keys back");
      break;
    case TogglePanel:
      state.panel = !state.panel;
      if (!state.panel) state.notify(ui::Notice::Tone::Passing, "Tab brings the panel back");
      break;
    case FullScreen:
      return window.toggleFullScreen();
    case Screenshot:
      return renderThread.addExport(scene, state.screenshot(scene, window.pixels()));
    case ShowSource:
      state.source.open = true;
      break;
    case CopySource:
      return source.ask(scene, SourceController::Use::Copy);
    case Paste: {
      const char* text = glfwGetClipboardString(window.handle());
      document.paste(text != nullptr ? text : "");
      break;
    }
    case Open:
      return pickScene(*this, Purpose::Open);
    case Save:
      return state.editor.open() ? editor.save() : saveOrAsk(*this);
    case SaveAs:
      return pickScene(*this, Purpose::Save);
    case Undo:
      return document.undo();
    case Redo:
      return document.redo();
    case Help:
      state.help = true;
      break;
    case Escape:
      return escape(state);
    case Quit:
      return quitOrAsk(*this);
    case CancelExport:
      return renderThread.cancelExports();
    case RunAnyway:
      document.runAnyway();
      return editor.resume();
    case OpenSea:
      return startFromOpenSea(document);
  }
}

}  // namespace scree
