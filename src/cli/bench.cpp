#include "scree/cli/bench.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "scree/base/embedded.hpp"
#include "scree/base/json.hpp"
#include "scree/render/foreign/pass_runner.hpp"
#include "scree/render/preview.hpp"
#include "scree/scene/brushes.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/map_camera.hpp"
#include "scree/scene/motion.hpp"
#include "scree/shader/library.hpp"

namespace scree {
namespace {

using Change = std::function<void(Scene&, int frame)>;

void passTime(Scene& scene, int /*frame*/) {
  scene.time += 1.0 / 60;
}

/// Moves a control that the bake reads, by too little to change the cost.
void reshape(Scene& scene, int frame) {
  for (const Control& control : controlsOf(scene)) {
    const Param& param = *control.param;
    if (control.layer != &scene.terrain().land || param.type != ParamType::Float) continue;
    const Value value = scene.terrain().land.value(param);
    const double toMiddle = value.x > (param.min + param.max) / 2 ? -1 : 1;
    return setValue(scene, scene.terrain().land, param,
                    param.nearest(value + toMiddle * 1e-5 * (param.max - param.min)));
  }
  setClamped(scene, "seed", {frame, 0});
}

void stroke(Scene& scene, int frame) {
  const double scale = scene.number("scale");
  const glm::dvec2 along = 0.25 * glm::dvec2(std::cos(frame * 0.05), std::sin(frame * 0.05));
  scene.terrain().paintings =
      painted(scene.terrain().paintings,
              {Brush::Raise, mapToWorld(scene, along), 0.1 * scale, 0.01}, scale);
}

class Timer {
public:
  Timer(Gpu& gpu, Size size, double seconds)
      : gpu_(gpu), size_(size), seconds_(seconds), screen_({size}) {}

  /// The mean over all frames, so that those which bake new ground are counted in.
  double time(Scene scene, const Change& change, bool drafts = false) {
    Preview preview(gpu_);
    preview.drafts = drafts;
    int frame = 0;
    // A drag is timed while paused, since a flight at a time that stands still never refines.
    const auto draw = [&] { show(preview, scene, !drafts); };
    // The first frames compile, fill the cache and learn the pace.
    do draw();
    while (drafts && !preview.steady());
    for (; frame < (drafts ? 8 : 4); ++frame) {
      change(scene, frame);
      draw();
    }
    const auto step = [&](int number) {
      change(scene, number);
      draw();
    };
    return meanOf(step, frame);
  }

  /// Each frame's milliseconds, in order of length, as the window plays by the clock.
  std::vector<double> play(Scene scene) {
    constexpr int kFramesToSettle = 16;  // which compile, fill the caches and choose a size
    constexpr double kFramesASecond = 200;
    Preview preview(gpu_);
    while (!preview.steady()) {
      passTime(scene, 0);
      show(preview, scene);
    }
    std::vector<double> times(kFramesToSettle +
                              std::max(3L, std::lround(kFramesASecond * seconds_)));
    double last = 0;
    for (double& time : times) {
      scene.time += std::clamp(last, 1.0 / 60, 0.25);
      const double start = clockSeconds();
      show(preview, scene);
      last = clockSeconds() - start;
      time = 1000 * last;
    }
    times.erase(times.begin(), times.begin() + kFramesToSettle);
    std::ranges::sort(times);
    return times;
  }

  /// A project's draws alone: whole, unpaced, and with their values set out beforehand.
  double timeDraws(const Scene& scene) {
    PassRunner runner(gpu_);
    double progress = 0;
    runner.advance(scene, Frame::whole(size_), scene.time, progress).finish();
    std::vector<Pass> passes(scene.foreign().layer.shader->project.passes.size());
    for (size_t i = 0; i < passes.size(); ++i)
      passes[i] = runner.passAt(scene, i, size_, scene.time + 1.0 / 60);
    passes.back().targets = {&screen_};
    const auto draw = [&](int /*frame*/) {
      for (const Pass& pass : passes) {
        gpu_.draw(pass, Rect::ofSize(pass.targets[0]->size()));
        if (pass.targets[0]->spec().levels > 1) pass.targets[0]->makeMipmaps();
      }
      Gpu::wait();
    };
    draw(0);
    return meanOf(draw, 0);
  }

private:
  void show(Preview& preview, const Scene& scene, bool playing = true) const {
    while (!preview.advance(scene, size_, playing, std::numeric_limits<double>::infinity()) &&
           preview.busy()) {
    }
    preview.present(screen_);
    Gpu::wait();
  }

  /// In milliseconds.
  double meanOf(const std::function<void(int)>& drawFrame, int first) const {
    const double start = clockSeconds();
    int frame = first;
    for (; frame < first + 3 || clockSeconds() - start < seconds_; ++frame) drawFrame(frame);
    return 1000 * (clockSeconds() - start) / (frame - first);
  }

  Gpu& gpu_;
  Size size_;
  double seconds_;
  Texture screen_;
};

Scene withControls(Scene scene, std::initializer_list<const char*> assignments) {
  for (const char* assignment : assignments) assign(scene, assignment);
  return scene;
}

/// The scene itself if it has buffers, and else a project of four.
Scene withBuffers(Scene scene) {
  if (scene.isForeign() && scene.foreign().layer.shader->project.passes.size() > 1) return scene;
  scene.time = 0;
  addLayer(scene,
           makeShader({"buffers", "buffers", Source(embedded("assets/bench-buffers.frag")), ""}));
  return scene;
}

Scene withFiveEffects(Scene scene) {
  for (const char* name : {"bloom", "grade", "aberration", "vignette", "grain"})
    addLayer(scene, builtInShader(Kind::Effect, name));
  return scene;
}

/// The scene in a window of the size that it opens with, beside the baseline at that size.
void addPlay(Gpu& gpu, const Scene& scene, const Scene& baseline, const BenchOptions& options,
             BenchResult& result) {
  Timer timer(gpu, glm::min(options.size, Size(1280, 720)), options.seconds);
  const std::vector<double> times = timer.play(scene);
  result.cases.insert(result.cases.end(), {{"play-baseline", timer.time(baseline, passTime)},
                                           {"play", std::reduce(times.begin(), times.end()) /
                                                        static_cast<double>(times.size())},
                                           {"play-median", times[times.size() / 2]},
                                           {"play-slowest", times.back()}});
}

}  // namespace

BenchResult runBench(Gpu& gpu, const Scene& scene, const Scene& baseline,
                     const BenchOptions& options) {
  const Size size = options.size;
  BenchResult result{Gpu::name(), size, {}};
  Timer timer(gpu, size, options.seconds);
  const auto wants = [&](const char* name) {
    return options.only.empty() || std::ranges::count(options.only, name) > 0;
  };
  const auto add = [&](const char* name, const Scene& start, const Change& change,
                       bool drafts = false) {
    if (wants(name) || result.cases.empty())
      result.cases.emplace_back(name, timer.time(start, change, drafts));
  };
  Scene bare = scene;
  bare.post.clear();

  gpu.computeBake = false;
  add("baseline", baseline, passTime);
  const auto addProject = [&] {
    const Scene project = withBuffers(bare);
    add("buffers", project, passTime);
    if (wants("buffers-draws"))
      result.cases.emplace_back("buffers-draws", timer.timeDraws(project));
  };
  if (scene.isForeign()) {
    add("steady", bare, passTime);
    add("post", withFiveEffects(bare), passTime);
    addProject();
    if (wants("play")) addPlay(gpu, scene, baseline, options, result);
    return result;
  }

  bare.terrain().view = View::Map;
  if (bare.number("drift") == 0) assign(bare, "drift=0.3");
  const Scene map = withControls(bare, {"shadows=0"});
  Scene orbit = withControls(bare, {"shadows=1", "drift=0"});
  orbit.terrain().view = View::Orbit;
  const Change pan = [&](Scene& moved, int frame) {
    const glm::dvec2 pixels = glm::dvec2(8, 4) * (frame % 2000 < 1000 ? 1.0 : -1.0);
    setClamped(
        moved, "center",
        moved.point("center") + pixels * moved.number("scale") / static_cast<double>(size.y));
  };
  const Change circle = [](Scene& moved, int frame) {
    setClamped(moved, "yaw", {(frame + 1) % 360, 0});
  };
  const Change light = [](Scene& moved, int frame) {
    setClamped(moved, "sun", {0.3 + 0.001 * (frame % 100), 0});
  };
  add("steady", map, passTime);
  add("reshape", map, reshape);
  add("shadows", withControls(bare, {"shadows=1"}), passTime);
  add("pan", map, pan);
  add("orbit", orbit, circle);
  Scene vista = withControls(bare, {"shadows=1"});
  vista.terrain().view = View::Vista;
  add("fly", vista, passTime);
  add("post", withFiveEffects(map), passTime);
  add("brush", map, stroke);
  // The scene as it is, with its shadows and effects, at the resolution that a drag gets.
  add("drag-land", scene, reshape, true);
  add("drag-sun", scene, light, true);
  add("drag-camera", scene, scene.shows(View::Map) ? pan : circle, true);
  addProject();
  if (Gpu::hasCompute()) {
    gpu.computeBake = true;
    add("reshape-compute", map, reshape);
    gpu.computeBake = false;
  }
  if (wants("play")) addPlay(gpu, scene, baseline, options, result);
  return result;
}

std::string BenchResult::print(bool asJson) const {
  Json json = {{"renderer", renderer}, {"size", arrayOf(size)}};
  std::string text = fmt::format("{}, {} x {}\n", renderer, size.x, size.y);
  double baseline = 0;
  for (const auto& [name, milliseconds] : cases) {
    if (name.ends_with("baseline")) baseline = milliseconds;
    json["cases"][name] = milliseconds;
    text += fmt::format("  {:<16}{:9.2f} ms {:7.1f} x baseline\n", name, milliseconds,
                        baseline / milliseconds);
  }
  return asJson ? printJson(json) : text;
}

}  // namespace scree
