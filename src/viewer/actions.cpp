#include "scree/viewer/actions.hpp"

#include <algorithm>
#include <random>

#include <GLFW/glfw3.h>

#include "scree/base/embedded.hpp"
#include "scree/base/text.hpp"
#include "scree/io/png_scene.hpp"
#include "scree/scene/channels.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/shadertoy.hpp"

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
  state.help = state.source.open = state.picker.open = state.quitting = false;
  state.question.clear();
  state.options.options.clear();
}

void escape(ui::State& state) {
  if (std::exchange(state.shaderHasKeys, false)) return;
  if (!state.dialogOpen()) state.notices.clear();
  closeDialogs(state);
}

void quitOrAsk(Actions& actions) {
  actions.quit = !actions.renderThread.exporting();
  if (actions.quit) return;
  closeDialogs(actions.state);
  actions.state.quitting = true;
  if (actions.window.minimised()) actions.window.restore();
}

bool isPlainPicture(const Path& path) {
  const std::string extension = extensionOf(path);
  return extension == ".jpg" || extension == ".jpeg" ||
         (extension == ".png" && sceneInPng(path).empty());
}

}  // namespace

void Actions::operator()(const ui::OpenFile& request) const {
  ui::Options asked;
  if (const std::vector<Channel> channels = channelsOf(document.scene);
      !channels.empty() && isPlainPicture(request.path)) {
    asked.title = "Put it on which channel?";
    const ChannelInput picture = pictureInput(request.path);
    for (const Channel& channel : channels)
      asked.options.push_back(
          {channel.key, inputName(channel.input), ui::PutOnChannel{channel.key, picture}});
    if (channels.size() == 1) return (*this)(ui::PutOnChannel{channels[0].key, picture});
  } else if (request.shader.empty() && isShadertoyFile(request.path)) {
    asked.title = "Open which shader?";
    for (const ListedShader& shader : listShaders(request.path))
      asked.options.push_back({shader.name, shader.id, ui::OpenFile{request.path, shader.id}});
  }
  if (asked.options.size() < 2) return document.open(request.path, request.shader);
  state.options = std::move(asked);
}

void Actions::operator()(const ui::PutOnChannel& request) const {
  setChannel(document.scene, request.key, request.input);
}

void Actions::operator()(ui::Command command) {
  using enum ui::Command;
  using Purpose = ui::FilePicker::Purpose;
  Scene& scene = document.scene;
  Warnings none;
  switch (command) {
    case PreviousPreset:
      document.replace(neighbourPreset(scene, -1));
      break;
    case NextPreset:
      document.replace(neighbourPreset(scene, 1));
      break;
    case Dice:
      setClamped(scene, "seed", {std::random_device()() % 100'000, 0});
      break;
    case NextView:
      if (scene.foreign() != nullptr) break;
      setView(scene, static_cast<View>((static_cast<size_t>(scene.terrain().view) + 1) %
                                       viewNames().size()));
      break;
    case Bare:
      break;  // acts while it is held
    case Pause:
      state.playing = !state.playing;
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
      window.toggleFullScreen();
      break;
    case Screenshot:
      renderThread.addExport(scene, state.screenshot(scene, window.pixels()));
      break;
    case ShowSource:
      state.source.open = true;
      break;
    case CopySource:
      source.ask(scene, SourceDesk::Use::Copy);
      break;
    case Paste: {
      const char* text = glfwGetClipboardString(window.handle());
      document.paste(text != nullptr ? text : "");
      break;
    }
    case Open:
      pickScene(*this, Purpose::Open);
      break;
    case Save:
      scene.file.empty() ? pickScene(*this, Purpose::Save) : document.save(Path(scene.file));
      break;
    case SaveAs:
      pickScene(*this, Purpose::Save);
      break;
    case Undo:
      document.undo();
      break;
    case Redo:
      document.redo();
      break;
    case Help:
      state.help = true;
      break;
    case Escape:
      escape(state);
      break;
    case Quit:
      quitOrAsk(*this);
      break;
    case CancelExport:
      renderThread.cancelExports();
      break;
    case RunAnyway:
      document.runAnyway();
      break;
    case OpenSea:
      document.replace(parseScene(embedded("assets/sea.scree"), "sea", none));
      break;
  }
}

}  // namespace scree
