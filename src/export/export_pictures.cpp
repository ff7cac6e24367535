#include <cmath>
#include <deque>

#include "scree/base/background.hpp"
#include "scree/base/text.hpp"
#include "scree/export/exports.hpp"
#include "scree/io/row_writer.hpp"
#include "scree/render/renderer.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/scene/timeline.hpp"

namespace scree {
namespace {

constexpr Size kTile(4096, 2304);  // a 4K frame is one tile, so a video keeps its cache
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

/// Draws images in tiles, and hands them to a writer in bands from the top.
class TiledDrawing {
public:
  TiledDrawing(Gpu& gpu, Progress& progress, int frames)
      : gpu_(gpu),
        renderer_(gpu, {.cacheSide = kTile.x + 1024}),
        progress_(progress),
        frames_(frames) {}

  Work draw(const Scene& scene, Frame frame, std::shared_ptr<RowWriter> writer,
            Background& background) {
    // Wide images get lower bands, to bound the memory.
    const Size largest(
        kTile.x, frame.image.x > kTile.x ? 1024 + PostChain::margin(scene, frame.image) : kTile.y);
    const std::vector<Rect> tiles = tilesOf(Rect::ofSize(frame.image), largest);
    const size_t rowBytes = size_t{3} * frame.image.x;
    std::vector<uint8_t> band;
    for (const Rect& tile : tiles) {
      frame.region = tile;
      const double before = progress_.share;
      const double share = 1.0 / frames_ / static_cast<double>(tiles.size());
      Work drawing = renderer_.draw(scene, frame, target_);
      while (drawing.step()) {
        progress_.share = before + share * renderer_.progress();
        co_yield Work::Pause{};
      }
      band.resize(rowBytes * tile.size().y);
      gpu_.read(target_, Rect::ofSize(tile.size()), 3, frame.image.x,
                &band[size_t{3} * tile.low.x]);
      progress_.share = before + share;
      if (tile.high.x < frame.image.x) continue;
      std::function<void()> encode = [writer, rowBytes, rows = std::exchange(band, {})]() mutable {
        flipRows(rows, rowBytes);
        writer->write(rows);
      };
      co_yield background.start(std::move(encode));
    }
  }

private:
  Gpu& gpu_;
  Renderer renderer_;
  Progress& progress_;
  int frames_;
  Texture target_;
};

}  // namespace

bool moves(const PictureRequest& request) {
  return request.duration || request.loop || isVideo(request.output);
}

void checkRequest(const PictureRequest& request) {
  const std::string extension = extensionOf(request.output);
  if (extension != ".png" && extension != ".jpg" && extension != ".jpeg" &&
      !isVideo(request.output)) {
    throw UsageError("cannot render to '{}': its name must end in .png, .jpg, .mp4, .webm or .gif",
                     request.output.string());
  }
  if (extension == ".gif" && request.fps > 50) {
    throw UsageError("a GIF plays at most 50 frames a second; lower the rate, or use .mp4");
  }
}

Work exportPictures(Gpu& gpu, Scene scene, PictureRequest request, Progress& progress,
                    IfTaken ifTaken) {
  checkRequest(request);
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
    startLoop(scene, request.loopKind, static_cast<double>(frames) / request.fps);
  } else if (moves(request) && request.fromStart && lastKeyTime(scene)) {
    setTime(scene, 0);
  }
  const Scene start = scene;
  const Frame frame = Frame::whole(request.size, request.samples.value_or(usualSamples(scene)));
  TiledDrawing drawing(gpu, progress, frames);
  // In this order, so that a cancelled task ends before its writer, and that before its file.
  std::deque<PendingFile> files;
  std::shared_ptr<RowWriter> writer;
  Background background;

  for (int index = 0; index < frames; ++index) {
    scene = frameOf(start, static_cast<double>(index) / request.fps);
    if (!video || index == 0) {
      const PendingFile& file = files.emplace_back(frameFile(request, index), ifTaken);
      const ImageSpec spec{request.size, 3, Sample::U8, sceneForFrame(scene, request, index)};
      writer = video ? openVideo(file, request.size, request.fps) : openImage(file, spec);
    }
    co_yield drawing.draw(scene, frame, writer, background);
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
