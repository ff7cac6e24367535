#include "scree/scene/blob.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <libdeflate.h>
#include <sodium/utils.h>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {

constexpr int kBase64 = sodium_base64_VARIANT_ORIGINAL;

std::string packFloats(std::string_view bytes) {
  // Neighbouring heights share their high bytes, so planes compress far better than floats.
  const size_t count = bytes.size() / sizeof(float);
  std::vector<char> planes(bytes.size());
  for (size_t i = 0; i < bytes.size(); ++i) planes[i % 4 * count + i / 4] = bytes[i];

  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  std::vector<unsigned char> packed(
      libdeflate_zlib_compress_bound(compressor.get(), planes.size()));
  packed.resize(libdeflate_zlib_compress(compressor.get(), planes.data(), planes.size(),
                                         packed.data(), packed.size()));

  std::string text(sodium_base64_encoded_len(packed.size(), kBase64), '\0');
  sodium_bin2base64(text.data(), text.size(), packed.data(), packed.size(), kBase64);
  text.pop_back();
  return text;
}

void unpackFloats(std::string_view text, std::span<float> floats) {
  std::vector<unsigned char> packed(text.size() + 1);
  std::vector<std::byte> planes(floats.size_bytes());
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  size_t length = 0;
  if (sodium_base642bin(packed.data(), packed.size(), text.data(), text.size(), nullptr, &length,
                        nullptr, kBase64) != 0 ||
      libdeflate_zlib_decompress(decompressor.get(), packed.data(), length, planes.data(),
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
