#include "commands.hpp"

#include <iostream>

#include "listing.hpp"
#include "scree/core/controls.hpp"
#include "scree/core/files.hpp"
#include "scree/core/limits.hpp"
#include "scree/core/standalone.hpp"
#include "scree/gl/context.hpp"
#include "scree/render/renderer.hpp"
#include "viewer.hpp"

namespace scree {
namespace {

void printWarnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) std::cerr << "scree: warning: " << warning << '\n';
}

void printResult(const std::string& text) {
  if (!(std::cout << text << std::flush)) throw Error("cannot write to standard output");
}

Scene sceneOf(const Call& call, const Library& library) {
  Warnings warnings;
  Scene scene = buildScene(call.scene, library, warnings);
  printWarnings(warnings);
  if (call.time) setTime(scene, *call.time);
  return scene;
}

/// Runs an export without a display. One that takes a while shows its progress.
void runExport(const std::function<Work(Gpu&, Progress&)>& start) {
  const HeadlessContext context;
  Gpu gpu;
  Progress progress;
  Work work = start(gpu, progress);
  const bool shows = errorStreamIsTerminal();
  while (work.runUntil(clockSeconds() + 0.2)) {
    if (interrupted()) throw Error("interrupted; nothing was written");
    if (shows) std::cerr << fmt::format("{:3.0f}%\r", 100 * progress.share);
  }
  printWarnings(progress.warnings);
  printResult(progress.report + "\n");
}

void render(const Call& call, const Library& library) {
  PictureRequest request = call.picture;
  request.output = call.output;
  if (call.size) request.size = parseSize(*call.size, 1, limits::kPictureSide);
  checkRequest(request);
  const Scene scene = sceneOf(call, library);
  runExport(
      [&](Gpu& gpu, Progress& progress) { return exportPictures(gpu, scene, request, progress); });
}

void exportGround(const Call& call, const Library& library) {
  TerrainRequest request = call.terrain;
  request.output = call.output;
  if (call.size) request.size = parseSize(*call.size, 2, limits::kTerrainSide);
  const Scene scene = sceneOf(call, library);
  Warnings warnings;
  const TerrainPlan plan(scene, request, warnings);
  printWarnings(warnings);
  runExport(
      [&](Gpu& gpu, Progress& progress) { return exportTerrain(gpu, scene, plan, progress); });
}

void source(const Call& call, const Library& library) {
  const SourceTarget target = parseSourceTarget(
      call.target.value_or(extensionOf(call.output) == ".html" ? "html" : "webgl2"));
  const Scene scene = sceneOf(call, library);
  if (!scene.allBuiltIn()) {  // a user's broken shader should fail here, not where it is pasted
    const HeadlessContext context;
    Gpu gpu;
    compileScene(gpu, scene);
  }
  const std::string text = standaloneSource(scene, target);
  call.output.empty() || call.output == "-" ? printResult(text) : writeFile(call.output, text);
}

void list(const Call& call, Library& library) {
  if (call.scene == SceneOptions()) {
    printWarnings(library.rescan());
    return printResult(listing(library, nullptr, call.json));
  }
  const Scene scene = sceneOf(call, library);
  printResult(listing(library, &scene, call.json));
}

void bench(Call call, const Library& library) {
  if (call.size) call.bench.size = parseSize(*call.size, 16, limits::kPictureSide);
  if (call.scene.input.empty()) call.scene.input = "strata";
  const Scene scene = sceneOf(call, library);
  Scene baseline = plainScene();
  addLayer(baseline,
           call.baseline.empty()
               ? makeShader({"source", "source",
                             Source(standaloneSource(scene, SourceTarget::Glsl330)), ""})
               : library.find(Kind::Picture, std::filesystem::absolute(call.baseline).string()));
  const HeadlessContext context;
  Gpu gpu;
  printResult(runBench(gpu, scene, baseline, call.bench).print(call.json));
}

}  // namespace

void run(const Call& call) {
  using Command = Call::Command;
  if (call.command == Command::Done) return;
  if (call.command != Command::Bench) catchInterrupts();
  Library library(userLayerFolder());
  switch (call.command) {
    case Command::Render:
      return render(call, library);
    case Command::Source:
      return source(call, library);
    case Command::Export:
      return exportGround(call, library);
    case Command::List:
      return list(call, library);
    case Command::Bench:
      return bench(call, library);
    default:
      return runViewer(call.scene, call.time, library);
  }
}

}  // namespace scree
