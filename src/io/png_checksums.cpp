#include <algorithm>
#include <cctype>
#include <fstream>
#include <span>

#include <png.h>
#include <zlib.h>

#include "readers.hpp"
#include "scree/base/error.hpp"

namespace scree {
namespace {

constexpr size_t kPieceBytes = 1 << 16;

/// Unpacks a zlib stream only to see whether it is sound.
class ZlibCheck {
public:
  ZlibCheck() {
    if (inflateInit(&stream_) != Z_OK) throw std::bad_alloc();
  }
  ~ZlibCheck() { inflateEnd(&stream_); }
  ZlibCheck(const ZlibCheck&) = delete;
  ZlibCheck& operator=(const ZlibCheck&) = delete;

  void add(std::span<uint8_t> bytes) {
    stream_.next_in = bytes.data();
    stream_.avail_in = bytes.size();
    while (status_ == Z_OK && stream_.avail_in > 0) {
      stream_.next_out = discarded_.data();
      stream_.avail_out = discarded_.size();
      status_ = inflate(&stream_, Z_NO_FLUSH);
    }
  }

  bool damaged() const { return status_ == Z_DATA_ERROR; }

private:
  z_stream stream_{};
  int status_ = Z_OK;
  std::vector<uint8_t> discarded_ = std::vector<uint8_t>(kPieceBytes);
};

}  // namespace

// stb checks nothing, and libpng reads a scene without coming to the later chunks.
void verifyPng(const Path& path, bool pixelsToo) {
  constexpr int kSignatureBytes = 8;
  std::ifstream file(path, std::ios::binary);
  std::vector<uint8_t> buffer(kPieceBytes);
  const auto next = [&](size_t count) {
    if (!file.read(reinterpret_cast<char*>(buffer.data()), static_cast<std::streamsize>(count)))
      throw Error("it is cut short");
    return std::span(buffer).first(count);
  };
  const auto nextNumber = [&] {
    const uint8_t* bytes = next(4).data();
    return png_get_uint_32(bytes);
  };
  if (png_sig_cmp(next(kSignatureBytes).data(), 0, kSignatureBytes) != 0)
    throw Error("it is not a PNG file");
  ZlibCheck pixels;
  for (std::string type; type != "IEND";) {
    const std::streamoff start = file.tellg();
    size_t left = nextNumber();
    const std::span<uint8_t> name = next(4);
    uLong checksum = crc32_z(0, name.data(), name.size());
    type.assign(name.begin(), name.end());
    while (left > 0) {
      const std::span<uint8_t> piece = next(std::min(left, kPieceBytes));
      checksum = crc32_z(checksum, piece.data(), piece.size());
      if (pixelsToo && type == "IDAT") pixels.add(piece);
      left -= piece.size();
    }
    if (nextNumber() == checksum) continue;
    std::ranges::replace_if(
        type, [](unsigned char letter) { return std::isalpha(letter) == 0; }, '?');
    throw Error("it is damaged: its {} chunk at byte {} has a wrong checksum", type, start);
  }
  if (pixels.damaged()) throw Error("it is damaged: its pixels (IDAT) fail their checksum");
}

}  // namespace scree
