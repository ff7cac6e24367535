#include "scree/viewer/viewer.hpp"

#include "scree/base/signals.hpp"
#include "scree/base/text.hpp"
#include "scree/input/open_file.hpp"
#include "scree/input/scene_options.hpp"
#include "scree/palette/own_palettes.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/shader/foreign/shadertoy.hpp"
#include "scree/viewer/actions.hpp"
#include "scree/viewer/file_picker_controller.hpp"
#include "scree/viewer/gui.hpp"
#include "scree/viewer/playhead.hpp"
#include "scree/viewer/settings.hpp"
#include "scree/viewer/shader_keys.hpp"
#include "scree/viewer/show_reports.hpp"
#include "scree/viewer/ui_trace.hpp"

namespace scree {
namespace {

constexpr double kPollSeconds = 0.05;  // between looks at the watched files
constexpr double kNoticeSeconds = 6;
constexpr double kProgressSeconds = 0.2;  // between redraws for an export's progress bar
constexpr double kTaskSeconds = 0.05;     // that a frame waits for its own task: enough for a draft
constexpr double kCompilingSeconds = 0.5;  // draws are paced, so a task this long is compiling
constexpr double kQuitSeconds = 1;         // that quitting waits for the render thread
constexpr double kStuckSeconds = 3;  // after an interrupt, should a driver hold this thread too

ui::State firstState(SettingsFile& settings, ReadGuard& guard) {
  ui::State state;
  state.attempt(
      [&] { guard.runUnlessSuspect(SettingsFile::path(), [&] { settings.load(state); }); });
  state.ownPalettes = ownPalettes().palettes;
  return state;
}

/// What to ask about at the start; empty if the last run left nothing in doubt.
std::string crashQuestion(const std::optional<Scene>& scene, const std::set<std::string>& files) {
  if (scene) {
    return fmt::format(
        "Scree's last run ended while it was compiling or drawing these layers: {}. They may be "
        "too much for this GPU. If you go on without it, the scene stays under Recent, below the "
        "presets.",
        layerSummary(*scene));
  }
  if (files.empty()) return "";
  return fmt::format(
      "A run of Scree ended while it was reading {}. If you go on without it, nothing is deleted, "
      "and a scene that needs it stays under Recent, below the presets.",
      join({files.begin(), files.end()}, ", "));
}

/// The window's loop. It draws the interface over the render thread's latest picture, and sleeps
/// whenever there is nothing new to show.
class Viewer {
public:
  Viewer(const std::optional<Scene>& given, const Path& input, Session& session,
         const Warnings& warnings)
      : session_(session), document_(session, given, input) {
    status_.gpu = Gpu::name();
    status_.isSceneOrImage = isSceneOrImage;
    status_.readScene = [](const Path& file) {
      Warnings unheard;
      return openFile(file, {}, unheard);
    };
    state_.attempt([&] { editor_.resume(); });
    document_.reports.warn(warnings);
    document_.reports.warn(ownPalettes().warnings);
    document_.beforeDrawing();  // so that the autosave never holds the first scene unmarked
    state_.question = crashQuestion(document_.withheld(), session.guard.withheld());
  }

  void keepTime() { playhead_.keep(document_.scene, window_.pixels()); }
  void findStart(const ViewerStart& start) {
    viewfinder_.begin(start.viewRank.value_or(0), start.tours || document_.isFirstLaunch());
  }
  void open(const Path& path) { state_.requests.emplace_back(ui::OpenFile{path}); }

  /// Returns only if the render thread can be stopped, and otherwise ends the process.
  void run() {
    try {
      loop();
      if (renderThread_.busy()) takeResult(kQuitSeconds);
      if (!renderThread_.busy()) document_.markFinished();
      close();
    } catch (const std::exception& error) {
      state_.attempt([&] { close(); });
      if (!stopRenderThread()) exitNow(1, error.what());
      throw;
    }
    if (!stopRenderThread()) exitNow(0);
  }

private:
  /// Throws if work is lost, unless the user has chosen to quit all the same.
  void close() {
    Reports failure;
    failure.attempt([&] { document_.close(); });
    failure.attempt([&] { editor_.keepDrafts(); });
    show(document_.reports);
    saveChangedSettings();
    for (const Report& report : failure.take()) {
      if (!actions_.quit) throw Error("{}", report.text);
    }
  }

  void loop() {
    const InterruptWatchdog watchdog(kStuckSeconds);
    while (!actions_.quit && !interrupted()) {
      Gui::waitForEvents(sleepSeconds());
      const double now = clockSeconds();
      if (now >= polledAt_ + kPollSeconds) poll(now);
      state_.attempt([&] {
        if (picker_.poll(state_.picker)) gui_.wake();
      });
      if (gui_.takeClosing()) {
        actions_(ui::Command::Quit);
        gui_.wake();
      }
      if (window_.minimised()) {
        tickedAt_ = now;
        render();
      } else {
        frame(now);
      }
      trace_.print(gui_.markers(),
                   sleepSeconds() >= kPollSeconds && task_.scene.sameWork(document_.scene));
    }
  }

  bool stopRenderThread() { return renderThread_.stop(renderThread_.busy() ? 0 : kQuitSeconds); }

  bool plays() const {
    return !document_.scene.paused && !state_.scrubbing && !renderThread_.exporting() &&
           !document_.withheld() && !state_.variations.open && !viewfinder_.waiting() &&
           (state_.timeline || isAnimated(document_.scene));
  }
  bool drawsThumbnails() const {
    return std::ranges::any_of(state_.thumbnailOrders, [&](const auto& order) {
      return isOwed(order, latest_.thumbnails);
    });
  }

  double sleepSeconds() const {
    // While there is work, render() does the waiting.
    if (renderThread_.busy() || renderThread_.exporting() || source_.waiting() ||
        viewfinder_.waiting())
      return 0;
    if (window_.minimised()) return 5 * kPollSeconds;
    if (latest_.drawing || latest_.measuring || drawsThumbnails()) return 0;
    const bool active = plays() || (latest_.busy && !document_.withheld()) || gui_.wantsFrame();
    return active ? tickedAt_ + 0.9 * kFrameSeconds - clockSeconds() : kPollSeconds;
  }

  void show(Reports& reports) {
    if (showReports(reports, state_)) gui_.wake();
  }

  void saveChangedSettings() {
    state_.attempt([&] { settings_.save(state_); });
  }

  void poll(double now) {
    polledAt_ = now;
    const auto expired = [&](const ui::Notice& notice) {
      return notice.tone == ui::Notice::Tone::Passing && now > notice.since + kNoticeSeconds;
    };
    if (std::erase_if(state_.notices, expired) > 0) gui_.wake();
    const auto pollEditor = [&] {
      if (editor_.poll(now)) gui_.wake();
    };
    if (!state_.attempt(pollEditor)) gui_.wake();
    if (document_.poll()) gui_.wake();
    if (!gui_.inGesture()) document_.settle();
    show(document_.reports);
    if (!gui_.inGesture()) saveChangedSettings();
  }

  void frame(double now) {
    // A stall, such as a compile or a suspended laptop, is not time that the scene should see.
    const double played = plays() && !status_.compiling ? std::min(now - tickedAt_, 0.25) : 0;
    tickedAt_ = now;
    const bool interacts = gui_.wantsFrame();
    if (interacts) interact();
    if (actions_.quit) return;
    if (state_.timeline && played > 0 && document_.scene.time > state_.timelineSeconds)
      document_.scene.time = 0;
    playhead_.advance(document_.scene, window_.pixels(), plays() ? played : 0);
    const bool changed = render();
    if (!interacts && !changed) return;
    // Also for the status line. A thumbnail that has been replaced must not be drawn again.
    if (!interacts || latest_.newThumbnail) interact();
    if (const std::optional<Size>& box = state_.letterbox) {
      window_.letterbox(latest_.texture, latest_.textureSize, state_.pictureShift, *box);
    } else {
      window_.fill(latest_.texture, latest_.textureSize, state_.pictureShift);
    }
    gui_.present();
  }

  /// One frame of the interface, and whatever it asks for.
  void interact() {
    Scene& scene = document_.scene;
    updateStatus();
    state_.shaderHasKeys = state_.shaderHasKeys && readsKeyboard(scene) && !state_.dialogOpen();
    Keyboard* keyboard = scene.isForeign() ? &scene.foreign().pointer.keyboard : nullptr;
    if (keyboard != nullptr && !state_.shaderHasKeys) keyboard->held.reset();
    const bool types = state_.editor.hasKeys && state_.panel && !state_.dialogOpen();
    for (const ui::Command command : gui_.beginFrame(state_.shaderHasKeys ? keyboard : nullptr,
                                                     types ? &state_.editor.keystrokes : nullptr)) {
      const bool passes = command == ui::Command::Escape || command == ui::Command::Quit ||
                          command == ui::Command::CopySource;
      const bool explores = command == ui::Command::Undo || command == ui::Command::Redo ||
                            command == ui::Command::Variations;
      if (passes || !state_.dialogOpen() || (explores && state_.variations.open))
        state_.requests.emplace_back(command);
    }
    state_.showingNewKeys(scene, [&] { ui::layOut({scene, session_.library, status_, state_}); });
    Gui::endFrame();
    for (const Path& path : gui_.takeDrops()) state_.requests.emplace_back(ui::OpenFile{path});
    for (const ui::Request& request : std::exchange(state_.requests, {})) {
      state_.attempt([&] { std::visit(actions_, request); });
      gui_.wake();
    }
    if (state_.question.empty()) document_.goOnWithout();
    show(document_.reports);
    if (scene.isForeign()) scene.foreign().pointer.density = window_.density();
    if (state_.source.open && !state_.source.current)
      source_.ask(scene, SourceController::Use::Show);
    if (!gui_.inGesture()) document_.settle();
    gui_.setTitle((status_.modified ? "*" : "") +
                  (scene.name.empty() ? "Scree" : scene.name + " - Scree"));
    heightWanted_ = state_.groundUnderMouse;
  }

  void updateStatus() {
    if (!status_.settled || (!gui_.inGesture() && !status_.settled->sameWork(document_.scene))) {
      status_.settled = std::make_shared<const Scene>(document_.scene);
      ++status_.revision;
    }
    status_.pixels = window_.pixels();
    status_.frameSeconds = latest_.seconds;
    status_.draft = !latest_.sharp;
    status_.findingView = viewfinder_.waiting();
    status_.modified = document_.modified();
    status_.canUndo = document_.history().canUndo(document_.scene);
    status_.canRedo = document_.history().canRedo();
    status_.pickData = latest_.pickData;
    status_.walk = gui_.walk();
    status_.thumbnails = latest_.thumbnails;
    status_.exportShare.reset();
    if (renderThread_.exporting()) status_.exportShare = latest_.exportShare.value_or(0);
    status_.exportsTerrain = latest_.exportsTerrain;
    if (!state_.groundUnderMouse) status_.underMouse.reset();
  }

  /// Starts a task unless one is still out, and waits a little for it. Returns whether there is
  /// anything new to show.
  bool render() {
    const bool late = renderThread_.busy();
    if (!late) startTask();
    const bool changed = takeResult(late ? kFrameSeconds : kTaskSeconds);
    const bool compiling =
        renderThread_.busy() && clockSeconds() > taskStartedAt_ + kCompilingSeconds;
    if (std::exchange(status_.compiling, compiling) != compiling) {
      if (compiling) document_.markUnfinished(task_.scene);
      gui_.wake();
    }
    return changed;
  }

  void startTask() {
    // Nothing is drawn behind the question, since the scene in doubt may be the first preset.
    const bool draws = !window_.minimised() && !document_.withheld();
    document_.beforeDrawing();
    std::optional<Section>& section = state_.section;
    if (document_.scene.isForeign()) section.reset();
    if (section) section->step = std::min(section->step, stepsOf(document_.scene).size() - 1);
    const auto wanted = std::pair(section, status_.revision);
    const bool remeasures = !latest_.measuring && std::exchange(measured_, wanted) != wanted;
    task_ = {.scene = document_.scene,
             .compile = document_.needsCompile(),
             .picture =
                 draws ? std::optional(state_.letterbox.value_or(window_.pixels())) : std::nullopt,
             .playing = plays(),
             .bare = gui_.bareHeld(),
             .showsStencil = state_.holds(Brush::Mask),
             .thumbnails = draws ? state_.thumbnailOrders : std::vector<ui::ThumbnailOrder>(),
             .step = section ? std::optional(section->step) : std::nullopt,
             .section = remeasures ? section : std::nullopt,
             .heightAt = std::exchange(heightWanted_, std::nullopt),
             .unlevelled = state_.holds(Brush::River),
             .source = source_.takeOrder(),
             .views = viewfinder_.takeOrder()};
    taskStartedAt_ = clockSeconds();
    renderThread_.start(task_);
  }

  bool takeResult(double seconds) {
    std::optional<RenderResult> result = renderThread_.takeResult(seconds);
    if (!result) return false;
    // The next task may draw into the old picture's texture, so this context must be done with it.
    if (result->newPicture || result->newThumbnail) Gpu::wait();
    latest_ = std::move(*result);

    if (const std::optional<Scene>& shown = latest_.shown) {
      playhead_.noteShown(*shown);
      if (shown->isForeign() && document_.scene.isForeign())
        forgetSeen(document_.scene.foreign().pointer, shown->foreign().pointer);
    }
    if (latest_.compileError) {
      document_.reject(task_.scene, *latest_.compileError);
    } else if (task_.compile) {
      document_.accept(task_.scene);
    }
    if (latest_.drewInGoodTime) document_.markFinished();
    show(document_.reports);
    show(latest_.reports);
    if (latest_.source) {
      state_.attempt([&] { source_.receive(std::move(*latest_.source)); });
      gui_.wake();
    }
    if (latest_.views) {
      state_.attempt([&] { viewfinder_.receive(std::move(*latest_.views)); });
      gui_.wake();
    }
    if (latest_.profile) status_.profile = *latest_.profile;
    if (latest_.profile || latest_.newThumbnail) gui_.wake();
    if (latest_.exportFailed) state_.quitting = false;  // or nobody would read why
    if (state_.quitting && !renderThread_.exporting()) actions_.quit = true;

    const bool newHeight =
        task_.heightAt &&
        std::exchange(status_.underMouse, latest_.heightSample) != latest_.heightSample;
    // The status line is laid out before the picture, so a picture at rest owes it one more frame.
    if ((latest_.newPicture || newHeight) && !plays()) gui_.wake();
    const bool progressIsDue =
        latest_.exportShare && taskStartedAt_ > progressAt_ + kProgressSeconds;
    if (progressIsDue) progressAt_ = taskStartedAt_;
    return latest_.newPicture || latest_.newThumbnail || progressIsDue;
  }

  Window window_{Size(1280, 720)};
  Gui gui_{window_};
  UiTrace trace_;
  Session& session_;
  SettingsFile settings_;
  ui::State state_ = firstState(settings_, session_.guard);
  ui::Status status_;
  Document document_;
  RenderThread renderThread_{
      window_, [density = window_.density()](Gpu& gpu) { return RenderTaskRunner(gpu, density); }};
  SourceController source_{window_, state_};
  EditorController editor_{document_, state_.editor};
  ViewfinderController viewfinder_{window_, document_, state_};
  Actions actions_{window_, document_, renderThread_, source_, editor_, viewfinder_, state_};
  FilePickerController picker_;
  Playhead playhead_;
  std::pair<std::optional<Section>, size_t> measured_;  // and at which revision
  RenderTask task_;                                     // the last one started
  RenderResult latest_;
  std::optional<glm::dvec2> heightWanted_;
  double tickedAt_ = clockSeconds();
  double taskStartedAt_ = 0;
  double polledAt_ = 0;
  double progressAt_ = 0;
};

}  // namespace

void runViewer(const SceneOptions& options, const ViewerStart& start) {
  const std::optional<double> time = start.time;
  std::optional<InterruptWatchdog> whileStarting(kStuckSeconds);
  Session session;
  // Before the window opens, so that a wrong call is refused with its exit code.
  Warnings warnings;
  std::optional<Scene> given;
  SceneOptions alone;
  alone.input = options.input;
  // A profile with nothing else said gets the picker.
  const bool picks = options == alone && !time && isShadertoyFile(options.input) &&
                     listShaders(options.input).size() > 1;
  if (!picks && (options != SceneOptions() || time))
    given = buildScene(options, session.library, warnings);
  if (time) setTime(*given, *time);
  if (given && (start.viewRank || start.tours)) {
    if (given->isForeign()) throw UsageError("a view or a tour needs a terrain");
    setView(*given, View::Vista);
  }

  Viewer viewer(given, given && looksLikePath(options.input) ? options.input : "", session,
                warnings);
  if (time) viewer.keepTime();
  viewer.findStart(start);
  if (picks) viewer.open(options.input);
  whileStarting.reset();
  viewer.run();
}

}  // namespace scree
