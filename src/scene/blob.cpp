#include "scree/scene/blob.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <libdeflate.h>
extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {

std::string base64(std::string_view bytes) {
  // Four letters for three bytes, and room for the line feeds that libb64 puts between them.
  std::string text(bytes.size() * 3 / 2 + 8, '\0');
  base64_encodestate state;
  base64_init_encodestate(&state);
  const size_t length =
      base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
  text.resize(length + base64_encode_blockend(&text[length], &state));
  std::erase(text, '\n');
  return text;
}

std::string fromBase64(std::string_view text) {
  // libb64 skips what is no letter of its own, but looks some such bytes up beyond its table.
  std::string letters(text);
  std::erase_if(letters, [](char letter) { return letter < '+' || letter > 'z'; });
  std::string bytes(letters.size() + 1, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(
      base64_decode_block(letters.data(), static_cast<int>(letters.size()), bytes.data(), &state));
  return bytes;
}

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
