#include "scree/viewer/viewer.hpp"

#include <iostream>
#include <sstream>

#include "scree/base/signals.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/standalone.hpp"
#include "scree/render/land.hpp"
#include "scree/render/preview.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/viewer/actions.hpp"
#include "scree/viewer/gui.hpp"
#include "scree/viewer/settings.hpp"
#include "scree/viewer/thumbnails.hpp"

namespace scree {
namespace {

constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kPollSeconds = 0.05;  // between looks at the watched files
constexpr double kNoticeSeconds = 6;
constexpr double kSafeSeconds = 1;  // a shader that takes longer over a picture stays suspect

ui::State firstState() {
  ui::State state;
  state.attempt([&] { loadSettings(state.settings); });
  return state;
}

void fillSourceView(ui::SourceView& view, const Scene& scene) {
  view.leftOut = leftOut(scene, view.target);
  try {
    std::istringstream text(standaloneSource(scene, view.target));
    for (std::string line; std::getline(text, line);) view.lines.push_back(excerpt(line));
  } catch (const Error& error) {
    view.lines = {std::string("// ") + error.what()};
  }
}

/// The window's loop. It sleeps whenever there is nothing new to show.
class Viewer {
public:
  Viewer(const std::optional<Scene>& given, const Path& input, Library& library)
      : library_(library),
        document_(gpu_, library, state_, given, input),
        thumbnails_(
            drawThumbnails(gpu_, window_.density(), thumbnailTextures_, status_.thumbnails)) {
    status_.gpu = Gpu::name();
    status_.isSceneOrImage = isSceneOrImage;
  }

  ui::State& state() { return state_; }

  void run() {
    while (!gui_.closing() && !actions_.quit && !interrupted()) {
      Gui::waitForEvents(sleepSeconds());
      const double now = clockSeconds();
      if (now >= polledAt_ + kPollSeconds) poll(now);
      if (window_.minimised()) {
        tickedAt_ = now;
        work(now);
      } else {
        frame(now);
      }
    }
    document_.close();
  }

private:
  bool plays() const {
    return state_.playing && !state_.scrubbing && !exports_.busy() && isAnimated(document_.scene);
  }
  bool drawsThumbnails() const { return state_.wantsThumbnails && thumbnails_.running(); }

  double sleepSeconds() const {
    if (exports_.busy()) return 0;
    if (window_.minimised()) return 5 * kPollSeconds;
    if (preview_.drawing() || drawsThumbnails()) return 0;
    const bool active = plays() || preview_.busy() || gui_.wantsFrame();
    return active ? tickedAt_ + 0.9 * kFrameSeconds - clockSeconds() : kPollSeconds;
  }

  void poll(double now) {
    polledAt_ = now;
    const auto expired = [&](const ui::Notice& notice) {
      return notice.tone == ui::Notice::Tone::Passing && now > notice.since + kNoticeSeconds;
    };
    if (std::erase_if(state_.notices, expired) > 0) gui_.wake();
    if (document_.poll()) gui_.wake();
    if (!gui_.inGesture()) document_.settle();
    if (std::exchange(savedSettings_, state_.settings) != state_.settings)
      state_.attempt([&] { saveSettings(state_.settings); });
  }

  void frame(double now) {
    // A stall, such as a compile or a suspended laptop, is not time that the scene should see.
    if (plays()) document_.scene.time += std::min(now - tickedAt_, 0.25);
    tickedAt_ = now;
    const bool interacts = gui_.wantsFrame();
    if (interacts) interact();
    const bool worked = work(now);
    const bool pictured = drawPicture(now);
    if (!interacts && !pictured && !worked) return;
    if (!interacts) interact();  // for the status line
    preview_.present(window_.pixels());
    gui_.present();
  }

  /// One frame of the interface, and whatever it asks for.
  void interact() {
    Scene& scene = document_.scene;
    updateStatus();
    for (const ui::Command command : gui_.beginFrame()) {
      const bool passes = command == ui::Command::Escape || command == ui::Command::Quit ||
                          command == ui::Command::CopySource;
      if (passes || !state_.dialogOpen()) state_.requests.emplace_back(command);
    }
    ui::layOut({scene, library_, status_, state_});
    Gui::endFrame();
    for (const Path& path : gui_.takeDrops()) state_.requests.emplace_back(ui::OpenFile{path});
    for (const ui::Request& request : std::exchange(state_.requests, {})) {
      state_.attempt([&] { std::visit(actions_, request); });
      gui_.wake();
    }
    if (scene.foreign() != nullptr) scene.foreign()->pointer.density = window_.density();
    document_.accept();
    if (state_.source.open && state_.source.lines.empty()) fillSourceView(state_.source, scene);
    if (!gui_.inGesture()) document_.settle();
    gui_.setTitle(scene.name.empty() ? "Scree" : scene.name + " - Scree");
  }

  void updateStatus() {
    const Scene& scene = document_.scene;
    status_.pixels = window_.pixels();
    status_.frameSeconds = preview_.seconds();
    status_.draft = !preview_.sharp();
    status_.canUndo = document_.history().canUndo(scene);
    status_.canRedo = document_.history().canRedo();
    status_.block = preview_.block();
    status_.exportShare = exports_.busy() ? std::optional(exports_.share()) : std::nullopt;
    status_.exportsTerrain = exports_.busy() && exports_.isTerrain();
    status_.metresUnderMouse.reset();
    if (state_.groundUnderMouse && scene.foreign() == nullptr) {
      state_.attempt([&] {
        status_.metresUnderMouse =
            Land(gpu_, scene).heightAt(*state_.groundUnderMouse) * scene.number("metres");
      });
    }
  }

  /// Gives the exports and the thumbnails a turn. Returns whether there is progress to show.
  bool work(double now) {
    const size_t thumbnails = status_.thumbnails.size();
    const bool succeeded = state_.attempt([&] {
      if (drawsThumbnails()) thumbnails_.runUntil(now + kFrameSeconds);
      if (const std::optional<Progress> done = exports_.advance(now + 2 * kFrameSeconds))
        report(*done);
    });
    if (!succeeded) gui_.wake();
    const bool progressIsDue = exports_.busy() && now > progressAt_ + 0.2;
    if (progressIsDue) progressAt_ = now;
    return progressIsDue || thumbnails != status_.thumbnails.size();
  }

  void report(const Progress& done) {
    std::cout << done.report << std::endl;
    const bool hasNumbers = exports_.isTerrain();
    state_.notify(hasNumbers ? ui::Notice::Tone::Lasting : ui::Notice::Tone::Passing, done.report);
    if (!done.warnings.empty()) state_.notify(ui::Notice::Tone::Lasting, join(done.warnings, "\n"));
    gui_.wake();
  }

  bool drawPicture(double now) {
    Scene shown = document_.scene;
    if (gui_.bareHeld() && shown.foreign() == nullptr) shown.terrain().filters.clear();
    bool ready = false;
    const double deadline = std::max(now, clockSeconds()) + kFrameSeconds;
    if (!state_.attempt(
            [&] { ready = preview_.advance(shown, window_.pixels(), plays(), deadline); }))
      gui_.wake();
    if (ready && preview_.sharp() && preview_.seconds() < kSafeSeconds && state_.question.empty())
      document_.provedSafe();
    // The status line is laid out before the picture, so a picture at rest owes it one more frame.
    if (ready && !plays()) gui_.wake();
    return ready;
  }

  Window window_{Size(1280, 720)};
  Gui gui_{window_};
  Gpu gpu_;
  Library& library_;
  ui::State state_ = firstState();
  ui::Settings savedSettings_ = state_.settings;
  ui::Status status_;
  Document document_;
  Preview preview_{gpu_};
  ExportQueue exports_{gpu_};
  Actions actions_{window_, document_, exports_, state_};
  std::vector<Texture> thumbnailTextures_;
  Work thumbnails_;
  double tickedAt_ = clockSeconds();
  double polledAt_ = 0;
  double progressAt_ = 0;
};

}  // namespace

void runViewer(const SceneOptions& options, std::optional<double> time, Library& library) {
  // Before the window opens, so that a wrong call is refused with its exit code.
  Warnings warnings;
  std::optional<Scene> given;
  if (options != SceneOptions() || time) given = buildScene(options, library, warnings);
  if (time) setTime(*given, *time);

  Viewer viewer(given, looksLikePath(options.input) ? options.input : "", library);
  if (!warnings.empty()) viewer.state().notify(ui::Notice::Tone::Lasting, join(warnings, "\n"));
  viewer.run();
}

}  // namespace scree
