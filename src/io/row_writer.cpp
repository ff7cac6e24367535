#include "scree/io/row_writer.hpp"

#include <bit>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "scree/base/error.hpp"
#include "writers.hpp"

namespace scree {
namespace {

/// Samples with no header.
class RawWriter : public RowWriter {
  static_assert(std::endian::native == std::endian::little, "engines read RAW as little-endian");

public:
  RawWriter(const PendingFile& file, ImageSpec spec)
      : file_(file), spec_(std::move(spec)), stream_(file.temporary(), std::ios::binary) {}

  void write(std::span<const uint8_t> rows) override {
    const auto length = static_cast<std::streamsize>(spec_.rowBytes());
    for (size_t start = 0; start < rows.size(); start += length, ++row_) {
      if (spec_.bottomFirst) stream_.seekp((spec_.size.y - 1 - row_) * length);
      stream_.write(reinterpret_cast<const char*>(&rows[start]), length);
    }
    if (!stream_) file_.fail(std::strerror(errno));
  }

  void finish() override {
    stream_.close();
    if (!stream_) file_.fail(std::strerror(errno));
  }

private:
  const PendingFile& file_;
  ImageSpec spec_;
  int row_ = 0;
  std::ofstream stream_;
};

}  // namespace

std::unique_ptr<RowWriter> openImage(const PendingFile& file, const ImageSpec& spec) {
  const std::string extension = extensionOf(file.target());
  // stb is the faster, but holds the whole image twice, and writes only 8 bits.
  constexpr int64_t kLargestForStb = int64_t{4096} * 2304;
  const bool streamed =
      spec.sample != Sample::U8 || Rect::ofSize(spec.size).area() > kLargestForStb;
  if (extension == ".png") return streamed ? openStreamedPng(file, spec) : openStb(file, spec);
  if (extension == ".jpg" || extension == ".jpeg" || extension == ".hdr")
    return openStb(file, spec);
  if (extension == ".exr") return openExr(file, spec);
  if (extension == ".tif" || extension == ".tiff") return openTiff(file, spec);
  if (extension == ".r16" || extension == ".raw") return std::make_unique<RawWriter>(file, spec);
  file.fail("its extension names no image format");
}

}  // namespace scree
