#include "scree/scene/packed_floats.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <libdeflate.h>

#include "scree/base/base64.hpp"
#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {

std::string packFloats(std::string_view bytes) {
  // Neighbouring heights share their high bytes, so planes compress far better than floats.
  const size_t count = bytes.size() / sizeof(float);
  std::vector<char> planes(bytes.size());
  for (size_t i = 0; i < bytes.size(); ++i) planes[i % 4 * count + i / 4] = bytes[i];

  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  std::vector<char> packed(libdeflate_zlib_compress_bound(compressor.get(), planes.size()));
  packed.resize(libdeflate_zlib_compress(compressor.get(), planes.data(), planes.size(),
                                         packed.data(), packed.size()));

  return base64({packed.data(), packed.size()});
}

void unpackFloats(std::string_view text, std::span<float> floats) {
  const std::string packed = fromBase64(text);  // zlib's checksum finds any damage
  std::vector<std::byte> planes(floats.size_bytes());
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (libdeflate_zlib_decompress(decompressor.get(), packed.data(), packed.size(), planes.data(),
                                 planes.size(), nullptr) != LIBDEFLATE_SUCCESS) {
    throw Error("its data is damaged");
  }
  const std::span<std::byte> bytes = std::as_writable_bytes(floats);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = planes[i % 4 * floats.size() + i / 4];
  if (!std::ranges::all_of(floats,
                           [](float value) { return std::abs(value) <= limits::kNumber; })) {
    throw Error("its data holds numbers that are not heights");
  }
}

}  // namespace scree
