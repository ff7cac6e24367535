#include "scree/base/child_process.hpp"
#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/io/row_writer.hpp"

namespace scree {
namespace {

using Command = std::vector<std::string>;

Command operator+(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

Command words(std::string_view text) {
  return split(text, ' ');
}

Command pathOf(const PendingFile& file) {
  return {"file:" + file.temporary().string()};  // never an option or a URL
}

std::string encoderOptions(const std::string& extension, Size size) {
  // Players guess at the colours unless they are stated. From version 7.1, ffmpeg takes them from
  // the frames, which setparams tags; older versions take the options.
  const std::string colour =
      "-vf scale=out_color_matrix=bt709,"
      "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
      "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
  if (extension == ".webm")
    return colour +
           " -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt yuv420p -f webm";
  // H.264 halves its colour only for even sides; an odd size is kept, at full colour.
  return fmt::format("{} -c:v libx264 -crf 17 -preset fast -pix_fmt {} -movflags +faststart -f mp4",
                     colour, size % 2 == Size(0) ? "yuv420p" : "yuv444p");
}

Path ffmpegFor(const PendingFile& file) {
#ifdef _WIN32
  constexpr const char* kRemedy =
      "Put ffmpeg.exe beside scree.exe, or install it with `winget install ffmpeg`";
#else
  constexpr const char* kRemedy = "Install it";
#endif
  if (const std::optional<Path> program = findProgram("ffmpeg")) return *program;
  file.fail(fmt::format(
      "video needs the ffmpeg program. {}, or ask for .png to get numbered frames", kRemedy));
}

/// One run of ffmpeg, whose failures are those of `file`.
class Ffmpeg : public RowWriter {
public:
  // Without -xerror, it exits with 0 after failing to write the end of a file.
  Ffmpeg(const PendingFile& file, const Command& arguments)
      : file_(file), process_(ffmpegFor(file), words("-v level+error -xerror -y") + arguments) {}

  void write(std::span<const uint8_t> rows) override {
    if (process_.write(std::as_bytes(rows))) return;
    finish();
    file_.fail("ffmpeg stopped reading");
  }

  void finish() override {
    // Even with it, some failures, such as one to close the file, are only logged.
    const ChildProcess::Ending ending = process_.wait();
    if (ending.code != 0 || ending.errors.find("[error]") != std::string::npos)
      file_.fail(fmt::format("ffmpeg failed: {}", trim(ending.errors)));
  }

private:
  const PendingFile& file_;
  ChildProcess process_;
};

/// A GIF's palette is known only after its last frame. In one run ffmpeg would hold every frame in
/// memory until then, so they wait on the disk, losslessly packed, for a second run.
class GifWriter : public RowWriter {
public:
  GifWriter(const PendingFile& file, const Command& input)
      : file_(file),
        frames_(file.temporary(), IfTaken::Number),
        palette_(file.temporary(), IfTaken::Number),
        gathering_(file, input + words("-c:v huffyuv -f nut") + pathOf(frames_) +
                             words("-vf palettegen -c:v png -f image2pipe") + pathOf(palette_)) {}

  void write(std::span<const uint8_t> rows) override { gathering_.write(rows); }

  void finish() override {
    gathering_.finish();
    // Ordered dither holds still from frame to frame, which keeps the file small.
    Ffmpeg(file_,
           words("-f nut -i") + pathOf(frames_) + words("-f png_pipe -i") + pathOf(palette_) +
               words("-lavfi paletteuse=dither=bayer:bayer_scale=4 -loop 0 -f gif") + pathOf(file_))
        .finish();
  }

private:
  const PendingFile& file_;
  PendingFile frames_;  // this and the palette are never committed
  PendingFile palette_;
  Ffmpeg gathering_;
};

}  // namespace

bool isVideo(const Path& path) {
  const std::string extension = extensionOf(path);
  return extension == ".mp4" || extension == ".webm" || extension == ".gif";
}

std::unique_ptr<RowWriter> openVideo(const PendingFile& file, Size size, int fps) {
  const Command input =
      words(fmt::format("-f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -", size.x, size.y, fps));
  const std::string extension = extensionOf(file.target());
  if (extension == ".gif") return std::make_unique<GifWriter>(file, input);
  return std::make_unique<Ffmpeg>(file,
                                  input + words(encoderOptions(extension, size)) + pathOf(file));
}

}  // namespace scree
