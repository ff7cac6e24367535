#include "scree/cli/commands.hpp"

#include <iostream>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/signals.hpp"
#include "scree/base/text.hpp"
#include "scree/cli/ignored_flags.hpp"
#include "scree/cli/listing.hpp"
#include "scree/codegen/standalone.hpp"
#include "scree/gl/context.hpp"
#include "scree/input/open_file.hpp"
#include "scree/input/scene_options.hpp"
#include "scree/palette/own_palettes.hpp"
#include "scree/render/renderer.hpp"
#include "scree/scene/controls.hpp"
#include "scree/viewer/viewer.hpp"
#include "scree/viewfinder/viewfinder.hpp"

namespace scree {
namespace {

constexpr double kCleanUpSeconds = 0.5;  // that a command gets to answer an interrupt by itself

void stopIfInterrupted() {
  if (interrupted()) throw Error("interrupted; nothing was written");
}

void printWarnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) std::cerr << "scree: warning: " << warning << '\n';
}

void printResult(const std::string& text) {
  if (!(std::cout << text << std::flush)) throw Error("cannot write to standard output");
}

/// Runs an export without a display. One that takes a while shows its progress.
void runExport(const std::function<Work(Gpu&, Progress&)>& start) {
  const HeadlessContext context;
  Gpu gpu;
  Progress progress;
  Work work = start(gpu, progress);
  const bool shows = errorStreamIsTerminal();
  while (work.runUntil(clockSeconds() + 0.2)) {
    stopIfInterrupted();
    if (shows) std::cerr << fmt::format("{:3.0f}%\r", 100 * progress.share);
  }
  printWarnings(progress.warnings);
  if (!progress.report.empty()) printResult(progress.report + "\n");
}

/// `picture` is the size that a view is found for.
Scene sceneOf(const Arguments& given, const Library& library,
              Size picture = PictureRequest().size) {
  Warnings warnings;
  Scene scene = buildScene(given.scene, library, warnings);
  printWarnings(warnings);
  if (given.findView) {
    const ViewfinderOptions options{.aspect = aspectOf(picture),
                                    .keepsSun = given.scene.when || given.scene.where};
    runExport([&](Gpu& gpu, Progress& /*progress*/) {
      return goToView(gpu, scene, options, *given.findView);
    });
    if (given.scene.view) setView(scene, parseView(*given.scene.view));
  }
  if (given.time) setTime(scene, *given.time);
  return scene;
}

void render(const Arguments& given, const Library& library) {
  PictureRequest request = given.picture;
  request.output = given.output;
  request.fromStart = !given.time;
  if (request.panorama) request.size = kUsualPanorama;
  if (given.size) request.size = parseSize(*given.size, 1, limits::kPictureSide);
  if (request.panorama && given.size && parseNumber(*given.size))  // one number is its width
    request.size.y = std::max(request.size.x / 2, 1);
  if (request.panorama && given.scene.view && parseView(*given.scene.view) != View::Vista)
    throw UsageError("--panorama is of the vista, and not of --view {}", *given.scene.view);
  checkRequest(request);
  printWarnings(ignoredByRender(request));
  const Scene scene = sceneOf(given, library, request.size);
  runExport(
      [&](Gpu& gpu, Progress& progress) { return exportPictures(gpu, scene, request, progress); });
}

void exportGround(const Arguments& given, const Library& library) {
  TerrainRequest request = given.terrain;
  request.output = given.output;
  if (given.size) request.size = parseSize(*given.size, 2, limits::kTerrainSide);
  const Scene scene = sceneOf(given, library);
  Warnings warnings;
  const TerrainPlan plan(scene, request, warnings);
  printWarnings(warnings);
  printWarnings(ignoredByExport(given.scene, scene, plan));
  runExport(
      [&](Gpu& gpu, Progress& progress) { return exportTerrain(gpu, scene, plan, progress); });
}

void source(const Arguments& given, const Library& library) {
  SourceRequest request{given.target ? parseSourceTarget(*given.target)
                                     : targetOfFile(given.output)};
  if (isPage(request.target) && targetOfFile(given.output) == SourceTarget::Module)
    request.target = SourceTarget::Module;
  if (given.prefix && !isHeightFunction(request.target))
    throw UsageError(
        "--prefix is for the targets height-glsl, height-hlsl, height-godot and height-cpp");
  request.prefix = given.prefix.value_or(request.prefix);
  const Scene scene = sceneOf(given, library);
  std::string text;
  if (scene.allBuiltIn() && !needsMeasurements(scene, request.target)) {
    text = standaloneSource(scene, request);  // works even where there is no OpenGL
  } else {
    runExport(
        [&](Gpu& gpu, Progress& /*progress*/) { return makeSource(gpu, scene, request, text); });
  }
  stopIfInterrupted();
  for (const std::string& note : sourceNotes(scene, request.target))
    std::cerr << "scree: " << note << '\n';
  if (given.output.empty() || given.output == "-") return printResult(text);
  writeFile(given.output, text);
  if (request.target == SourceTarget::Module) printResult(linesToPaste(text, given.output) + "\n");
}

void list(const Arguments& given, Library& library) {
  printWarnings(ownPalettes().warnings);
  if (given.scene == SceneOptions()) {
    printWarnings(library.rescan());
    return printResult(listing(library, nullptr, given.json));
  }
  const Scene scene = sceneOf(given, library);
  printResult(listing(library, &scene, given.json));
}

void bench(Arguments given, const Library& library) {
  if (given.size) given.bench.size = parseSize(*given.size, 16, limits::kPictureSide);
  if (given.scene.input.empty()) given.scene.input = "strata";
  const Scene scene = sceneOf(given, library);
  Scene map = scene;
  if (map.isTerrain()) map.terrain().view = View::Map;
  Scene baseline = plainScene();
  addLayer(baseline,
           given.baseline.empty()
               ? makeShader({"source", "source",
                             Source(standaloneSource(map, {SourceTarget::Glsl330})), ""})
               : library.find(Kind::Picture, std::filesystem::absolute(given.baseline).string()));
  const HeadlessContext context;
  Gpu gpu;
  printResult(runBench(gpu, scene, baseline, given.bench).print(given.json));
}

}  // namespace

void run(const Arguments& given) {
  using Command = Arguments::Command;
  if (given.command == Command::Done) return;
  catchInterrupts();
  if (given.command == Command::View)
    return runViewer(given.scene, {given.time, given.findView, given.tours});
  Library library(userLayerFolder());
  const InterruptWatchdog watchdog(kCleanUpSeconds);
  switch (given.command) {
    case Command::Render:
      return render(given, library);
    case Command::Source:
      return source(given, library);
    case Command::Export:
      return exportGround(given, library);
    case Command::List:
      return list(given, library);
    default:
      return bench(given, library);
  }
}

}  // namespace scree
