#include <cmath>
#include <deque>

#include "panorama.hpp"
#include "picture_drawing.hpp"
#include "scree/base/text.hpp"
#include "scree/export/exports.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/viewfinder/tour_plan.hpp"

namespace scree {
namespace {

constexpr double kUsualDuration = 6;

int frameCount(const PictureRequest& request) {
  const double seconds = moves(request) ? request.duration.value_or(kUsualDuration) : 0;
  return std::max(1, static_cast<int>(std::lround(seconds * request.fps)));
}

Path frameFile(const PictureRequest& request, int frame) {
  if (!moves(request) || isVideo(request.output)) return request.output;
  return Path(request.output)
      .replace_filename(fmt::format("{}_{:04}{}", request.output.stem().string(), frame,
                                    request.output.extension().string()));
}

/// The text that a frame carries. Of numbered frames, only the first holds the rasters.
std::string sceneForFrame(const Scene& scene, const PictureRequest& request, int frame) {
  // A frame of a loop is not a moment that a scene can hold.
  if (extensionOf(request.output) != ".png" || request.loop) return "";
  const SceneHome home = SceneHome::of(request.output);
  if (!moves(request)) return printScene(scene, home);
  return printScene(scene, home, [&](const SavedRaster& /*raster*/) { return frame > 0; });
}

/// Returns the output's name, with the number that it needed.
Path commitUnderFreeName(std::deque<PendingFile>& files, PictureRequest request) {
  return unusedPath(Path(request.output), [&](const Path& output) {
    request.output = output;
    std::vector<Path> names(files.size());
    for (int frame = 0; frame < std::ssize(names); ++frame)
      names[frame] = frameFile(request, frame);
    return !PendingFile::commitAsNew(files, names);
  });
}

bool holdsLight(const Path& file) {
  return extensionOf(file) == ".exr" || extensionOf(file) == ".hdr";
}

ImageSpec imageSpecOf(const PictureRequest& request) {
  const bool hasDepth = extensionOf(request.output) == ".exr";
  return {.size = request.size,
          .channels = hasDepth ? 4 : 3,
          .sample = holdsLight(request.output) ? Sample::F32 : Sample::U8,
          .depthLast = hasDepth};
}

void fitToPanorama(Scene& scene, const PictureRequest& request, Warnings& warnings) {
  if (scene.isForeign())
    throw UsageError("'{}' draws a whole picture, and has no vista for a panorama", scene.name);
  if (!scene.shows(View::Vista)) setView(scene, View::Vista);
  if (request.size.x != 2 * request.size.y)
    warnings.emplace_back("most viewers take a panorama only if it is twice as wide as it is high");
  const std::vector<std::string> dropped = dropSpatialEffects(scene);
  if (!dropped.empty() && !holdsLight(request.output)) {
    warnings.push_back(
        fmt::format("the panorama leaves out {}, which would show seams", join(dropped, ", ")));
  }
}

void fitToLinearLight(Scene& scene, const PictureRequest& request, Warnings& warnings) {
  if (scene.isForeign() || scene.shows(View::Map)) {
    throw UsageError("{} holds the light of a 3D view; {}", extensionOf(request.output),
                     scene.isForeign() ? "save another tool's shader as .png or .jpg"
                                       : "choose the orbit view or the vista (--view)");
  }
  const Shader& look = *scene.terrain().look.shader;
  if (look.givesColour()) {
    warnings.push_back(fmt::format(
        "the look '{}' gives colours to show and no light, so the file holds those, decoded",
        look.name));
  }
  scene.post.clear();
}

}  // namespace

bool moves(const PictureRequest& request) {
  return request.duration || request.loop || isVideo(request.output);
}

void checkRequest(const PictureRequest& request) {
  const std::string extension = extensionOf(request.output);
  if (extension != ".png" && extension != ".jpg" && extension != ".jpeg" &&
      !holdsLight(request.output) && !isVideo(request.output)) {
    throw UsageError(
        "cannot render to '{}': its name must end in .png, .jpg, .exr, .hdr, .mp4, .webm or .gif",
        request.output.string());
  }
  if (extension == ".gif" && request.fps > 50) {
    throw UsageError("a GIF plays at most 50 frames a second; lower the rate, or use .mp4");
  }
}

Work exportPictures(Gpu& gpu, Scene scene, PictureRequest request, Progress& progress,
                    IfTaken ifTaken) {
  checkRequest(request);
  if (request.panorama) fitToPanorama(scene, request, progress.warnings);
  if (holdsLight(request.output)) fitToLinearLight(scene, request, progress.warnings);
  const bool video = isVideo(request.output);
  if (moves(request) && !request.duration && lastKeyTime(scene) > 0)
    request.duration = lastKeyTime(scene);
  if (request.loopKind != LoopKind::Drift && !request.duration) request.duration = kUsualRound;
  const int frames = frameCount(request);
  if (request.loop && keepsState(scene)) {
    progress.warnings.emplace_back(
        "a shader that builds on its last frame cannot loop, so this plays once");
    request.duration = request.duration.value_or(kUsualDuration);
    request.loop = false;
  }
  if (request.loop) {
    const double seconds = request.duration.value_or(kUsualDuration);
    if (const auto unclosed = unclosedTracks(scene, seconds); !unclosed.empty()) {
      progress.warnings.push_back(
          fmt::format("the loop jumps as it starts again: the keys of {} give another value at "
                      "{:.6g} s than at 0",
                      join(unclosed, ", "), seconds));
    }
    if (request.loopKind == LoopKind::Tour) {
      Tour tour;
      co_yield planTour(gpu, scene, aspectOf(request.size), seconds, tour);
      startTour(scene, std::move(tour));
    }
    startLoop(scene, request.loopKind, static_cast<double>(frames) / request.fps);
  } else if (moves(request) && request.fromStart && lastKeyTime(scene)) {
    setTime(scene, 0);
  }
  const Scene start = scene;
  const int samples = request.samples.value_or(usualSamples(scene));
  ImageSpec spec = imageSpecOf(request);
  PictureDrawing drawing(gpu, progress, spec, frames);
  // In this order, so that a cancelled task ends before its writer, and that before its file.
  std::deque<PendingFile> files;
  std::shared_ptr<RowWriter> writer;
  Background background;

  for (int index = 0; index < frames; ++index) {
    scene = frameOf(start, static_cast<double>(index) / request.fps);
    if (!video || index == 0) {
      const PendingFile& file = files.emplace_back(frameFile(request, index), ifTaken);
      spec.scene = sceneForFrame(scene, request, index);
      if (request.panorama) spec.xmp = panoramaXmp(request.size, motionOf(scene).bearing);
      writer = video ? openVideo(file, request.size, request.fps) : openImage(file, spec);
    }
    if (request.panorama) {
      co_yield drawing.drawPanorama(scene, samples, writer, background);
    } else {
      co_yield drawing.drawView(scene, samples, writer, background);
    }
    if (video && index + 1 < frames) continue;
    std::function<void()> finish = [writer] { writer->finish(); };
    co_yield background.start(std::move(finish));
  }
  co_yield background.wait();
  if (ifTaken == IfTaken::Replace) {
    PendingFile::commitAll(files);
  } else {
    request.output = commitUnderFreeName(files, request);
  }
  progress.report = "Saved " + files.front().target().string();
  if (files.size() > 1) progress.report += " to " + files.back().target().filename().string();
  const Path beyond = frameFile(request, frames);
  if (beyond != request.output && std::filesystem::exists(beyond)) {
    progress.warnings.push_back(
        fmt::format("{} and any later frames are left from an earlier run", beyond.string()));
  }
}

}  // namespace scree
