#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/io/row_writer.hpp"

namespace scree {
namespace {

std::string encoderOptions(const std::string& extension, Size size) {
  if (extension == ".gif") {
    // Ordered dither holds still from frame to frame, which keeps the file small.
    return "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4 -loop 0 "
           "-f gif";
  }
  // Players guess at the colour matrix unless it is stated.
  const std::string colour =
      "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc "
      "iec61966-2-1";
  if (extension == ".webm")
    return colour +
           " -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt yuv420p -f webm";
  // H.264 halves its colour only for even sides; an odd size is kept, at full colour.
  return fmt::format("{} -c:v libx264 -crf 17 -preset fast -pix_fmt {} -movflags +faststart -f mp4",
                     colour, size % 2 == Size(0) ? "yuv420p" : "yuv444p");
}

class VideoWriter : public RowWriter {
public:
  explicit VideoWriter(std::vector<std::string> command) : ffmpeg_(std::move(command)) {}
  void write(std::span<const uint8_t> rows) override { ffmpeg_.write(std::as_bytes(rows)); }
  void finish() override { ffmpeg_.finish(); }

private:
  ChildProcess ffmpeg_;
};

}  // namespace

bool isVideo(const Path& path) {
  const std::string extension = extensionOf(path);
  return extension == ".mp4" || extension == ".webm" || extension == ".gif";
}

std::unique_ptr<RowWriter> openVideo(const PendingFile& file, Size size, int fps) {
  if (!programExists("ffmpeg")) {
    file.fail("video needs the ffmpeg program. Install it, or ask for .png to get numbered frames");
  }
  std::vector<std::string> command =
      split(fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i - {}",
                        size.x, size.y, fps, encoderOptions(extensionOf(file.target()), size)),
            ' ');
  command.push_back("file:" + file.temporary().string());  // never an option or a URL
  return std::make_unique<VideoWriter>(std::move(command));
}

}  // namespace scree
