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
  explicit RawWriter(const PendingFile& file)
      : file_(file), stream_(file.temporary(), std::ios::binary) {}

  void write(std::span<const uint8_t> rows) override {
    stream_.write(reinterpret_cast<const char*>(rows.data()), std::ssize(rows));
    if (!stream_) file_.fail(std::strerror(errno));
  }

  void finish() override {
    stream_.close();
    if (!stream_) file_.fail(std::strerror(errno));
  }

private:
  const PendingFile& file_;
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
  if (extension == ".jpg" || extension == ".jpeg") return openStb(file, spec);
  if (extension == ".exr") return openExr(file, spec);
  if (extension == ".tif" || extension == ".tiff") return openTiff(file, spec);
  if (extension == ".r16" || extension == ".raw") return std::make_unique<RawWriter>(file);
  file.fail("its extension names no image format");
}

}  // namespace scree
