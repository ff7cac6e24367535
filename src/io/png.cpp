#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <future>

#include <png.h>
#include <zlib.h>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/io/png_scene.hpp"
#include "writers.hpp"

namespace scree {
namespace {

void ignorePngWarning(png_structp /*png*/, png_const_charp /*message*/) {}

/// Owns libpng's state. Its errors arrive as exceptions, in place of its long jumps.
struct Png {
  Png(bool forWriting, std::string failure) : writes(forWriting), context(std::move(failure)) {
    const auto fail = [](png_structp self, png_const_charp message) {
      throw Error("{}: {}", *static_cast<std::string*>(png_get_error_ptr(self)), message);
    };
    state = (writes ? png_create_write_struct : png_create_read_struct)(
        PNG_LIBPNG_VER_STRING, &context, fail, ignorePngWarning);
    info = png_create_info_struct(state);
    if (info == nullptr) throw std::bad_alloc();
  }
  ~Png() {
    writes ? png_destroy_write_struct(&state, &info)
           : png_destroy_read_struct(&state, &info, nullptr);
  }
  Png(const Png&) = delete;
  Png& operator=(const Png&) = delete;

  bool writes;
  std::string context;
  png_structp state = nullptr;
  png_infop info = nullptr;
};

/// Some rows as deflate blocks that end on a byte, so that such slices can be joined.
struct Slice {
  std::vector<uint8_t> packed;
  uLong checksum = 0;
  size_t length = 0;  ///< before packing
};

Slice packRows(std::span<const uint8_t> rows, std::span<const uint8_t> above, Sample sample) {
  const size_t swap = sample == Sample::U16 ? 1 : 0;  // PNG puts the high byte first
  const size_t width = above.size();
  std::vector<uint8_t> filtered(rows.size() / width * (width + 1), PNG_FILTER_VALUE_UP);
  for (size_t row = 0; row < rows.size() / width; ++row) {
    const std::span<const uint8_t> here = rows.subspan(row * width, width);
    uint8_t* line = &filtered[row * (width + 1) + 1];
    for (size_t i = 0; i < width; ++i) line[i ^ swap] = here[i] - above[i];
    above = here;
  }
  // Land has few long repeats, so searching for them costs much and saves little.
  z_stream stream{};
  if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, deflateEnd);
  Slice slice{std::vector<uint8_t>(deflateBound(&stream, filtered.size()) + 16),
              adler32_z(1, filtered.data(), filtered.size()), filtered.size()};
  stream.next_in = filtered.data();
  stream.avail_in = filtered.size();
  stream.next_out = slice.packed.data();
  stream.avail_out = slice.packed.size();
  deflate(&stream, Z_SYNC_FLUSH);
  slice.packed.resize(stream.total_out);
  return slice;
}

/// Packing takes longer than a GPU takes to draw, and libpng would do it on one thread.
class StreamedPng : public RowWriter {
public:
  StreamedPng(const PendingFile& file, ImageSpec spec)
      : file_(file),
        sample_(spec.sample),
        above_(spec.rowBytes()),
        stream_(file.temporary(), std::ios::binary),
        png_(true, "cannot write " + file.target().string()) {
    const auto put = [](png_structp self, png_bytep bytes, size_t count) {
      auto& stream = *static_cast<std::ofstream*>(png_get_io_ptr(self));
      if (!stream.write(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count)))
        png_error(self, std::strerror(errno));
    };
    png_set_write_fn(png_.state, &stream_, put, [](png_structp) {});
    const int colour = spec.channels == 1   ? PNG_COLOR_TYPE_GRAY
                       : spec.channels == 3 ? PNG_COLOR_TYPE_RGB
                                            : PNG_COLOR_TYPE_RGBA;
    png_set_IHDR(png_.state, png_.info, spec.size.x, spec.size.y, 8 * static_cast<int>(spec.sample),
                 colour, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const auto addText = [&](std::string keyword, std::string words) {
      png_text text{
          PNG_ITXT_COMPRESSION_NONE, keyword.data(), words.data(), 0, 0, nullptr, nullptr};
      if (!words.empty()) png_set_text(png_.state, png_.info, &text, 1);
    };
    addText(kXmpKeyword, spec.xmp);
    addText(kSceneKeyword, std::move(spec.scene));
    png_write_info(png_.state, png_.info);
    writeChunk("IDAT", std::array<uint8_t, 2>{0x78, 0x01});  // zlib's header
  }

  void write(std::span<const uint8_t> rows) override {
    constexpr size_t kThreads = 8;
    const size_t width = above_.size();
    const size_t share = (rows.size() / width / kThreads + 1) * width;
    std::vector<std::future<Slice>> slices;
    for (size_t start = 0; start < rows.size(); start += share) {
      slices.push_back(std::async(
          std::launch::async, packRows, rows.subspan(start, std::min(share, rows.size() - start)),
          start == 0 ? above_ : rows.subspan(start - width, width), sample_));
    }
    for (std::future<Slice>& pending : slices) {
      const Slice slice = pending.get();
      writeChunk("IDAT", slice.packed);
      checksum_ = adler32_combine(checksum_, slice.checksum, static_cast<z_off_t>(slice.length));
    }
    std::ranges::copy(rows.last(width), above_.begin());
  }

  void finish() override {
    std::array<uint8_t, 6> end = {0x03, 0x00};  // an empty last block, and then the checksum
    png_save_uint_32(&end[2], checksum_);
    writeChunk("IDAT", end);
    writeChunk("IEND", {});
    stream_.close();
    if (!stream_) file_.fail(std::strerror(errno));
  }

private:
  void writeChunk(const char* name, std::span<const uint8_t> bytes) const {
    png_write_chunk(png_.state, reinterpret_cast<png_const_bytep>(name), bytes.data(),
                    bytes.size());
  }

  const PendingFile& file_;
  Sample sample_;
  std::vector<uint8_t> above_;  // the last row written
  uLong checksum_ = 1;
  std::ofstream stream_;
  Png png_;
};

}  // namespace

std::unique_ptr<RowWriter> openStreamedPng(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<StreamedPng>(file, spec);
}

std::string sceneInPng(const Path& path) {
  checkedFileSize(path, 2 * limits::kHeightmapBytes);
  std::ifstream stream(path, std::ios::binary);
  try {
    if (!stream) throw Error("{}", std::strerror(errno));
    verifyPng(path, false);
  } catch (const Error& error) {
    throw Error("cannot read {}: {}", path.string(), error.what());
  }
  const Png png(false, "cannot read " + path.string());
  png_set_read_fn(png.state, &stream, [](png_structp self, png_bytep bytes, size_t count) {
    auto& from = *static_cast<std::ifstream*>(png_get_io_ptr(self));
    if (!from.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count)))
      png_error(self, "it is cut short");
  });
  png_set_chunk_malloc_max(png.state, limits::kSceneBytes);
  png_read_info(png.state, png.info);
  png_textp texts = nullptr;
  const int count = png_get_text(png.state, png.info, &texts, nullptr);
  for (const png_text& text : std::span(texts, count)) {
    if (std::strcmp(text.key, kSceneKeyword) == 0) return text.text;
  }
  return "";
}

}  // namespace scree
