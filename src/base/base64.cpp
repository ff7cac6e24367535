#include "scree/base/base64.hpp"

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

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

}  // namespace scree
