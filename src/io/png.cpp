#include <cerrno>
#include <cstring>
#include <fstream>

#include <png.h>
#include <zlib.h>

#include "scree/core/error.hpp"
#include "scree/core/limits.hpp"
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

class StreamedPng : public RowWriter {
public:
  StreamedPng(const PendingFile& file, ImageSpec spec)
      : file_(file),
        rowBytes_(spec.rowBytes()),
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
    // Land has few long repeats, so searching for them costs much and saves little.
    png_set_filter(png_.state, 0, PNG_FILTER_UP);
    png_set_compression_level(png_.state, 1);
    png_set_compression_strategy(png_.state, Z_RLE);
    png_set_compression_buffer_size(png_.state, limits::kMebibyte);
    std::string keyword = kSceneKeyword;
    png_text text{
        PNG_ITXT_COMPRESSION_NONE, keyword.data(), spec.scene.data(), 0, 0, nullptr, nullptr};
    if (!spec.scene.empty()) png_set_text(png_.state, png_.info, &text, 1);
    png_write_info(png_.state, png_.info);
    png_set_swap(png_.state);
  }

  void write(std::span<const uint8_t> rows) override {
    for (size_t start = 0; start < rows.size(); start += rowBytes_)
      png_write_row(png_.state, &rows[start]);
  }

  void finish() override {
    png_write_end(png_.state, nullptr);
    stream_.close();
    if (!stream_) file_.fail(std::strerror(errno));
  }

private:
  const PendingFile& file_;
  size_t rowBytes_;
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
