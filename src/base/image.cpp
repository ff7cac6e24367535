#include "scree/base/image.hpp"

#include <cstring>

#include <libexif/exif-data.h>
#include <stb_image.h>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

const stbi_uc* dataOf(std::string_view file) {
  return reinterpret_cast<const stbi_uc*>(file.data());
}

}  // namespace

bool hasColourChannels(std::string_view file) {
  int channels = 0;
  stbi_info_from_memory(dataOf(file), static_cast<int>(file.size()), nullptr, nullptr, &channels);
  return channels >= 3;
}

int orientationOf(std::string_view file) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(dataOf(file), file.size()), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2
             ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
             : 1;
}

Texels Image::decode() const {
  Size size(0);
  const std::unique_ptr<uint16_t, void (*)(void*)> codes(
      stbi_load_16_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                               nullptr, 4),
      stbi_image_free);
  if (!codes) throw Error("it is damaged or cut short");
  Texels texels(size);
  std::memcpy(&texels.cells[0].x, codes.get(), texels.bytes().size());
  return upright(std::move(texels), orientationOf(bytes));
}

Shared<Image> makeImage(std::string bytes, std::string_view name) {
  const auto length = static_cast<int>(bytes.size());
  Size size(0);
  if (stbi_info_from_memory(dataOf(bytes), length, &size.x, &size.y, nullptr) == 0)
    throw Error("{}: not a whole PNG or JPEG", name);
  if (std::max(size.x, size.y) > limits::kImageSide) {
    throw Error("{}: it is {} x {}, and the limit is {} a side", name, size.x, size.y,
                limits::kImageSide);
  }
  const bool deep = stbi_is_16_bit_from_memory(dataOf(bytes), length) != 0;
  const size_t hash = std::hash<std::string>()(bytes);
  Image image{std::move(bytes), deep, hash};
  try {
    image.decode();
  } catch (const Error& error) {
    throw Error("{}: {}", name, error.what());
  }
  return Shared(std::move(image));
}

}  // namespace scree
