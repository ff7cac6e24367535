#include "tiff_file.hpp"

#include <array>

namespace scree {
namespace {

void declareGeoTags(TIFF* tiff) {
  static std::string name = "GeoTIFF";
  static const std::array<TIFFFieldInfo, 8> kFields = {{
      {kTransformation, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kMetadata, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
      {kPixelScale, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kTiePoint, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kGeoKeys, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()},
      {kGeoNumbers, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kGeoText, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
      {kNoData, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
  }};
  TIFFMergeFieldInfo(tiff, kFields.data(), kFields.size());
}

}  // namespace

TiffFile openTiffFile(const Path& path, const char* mode) {
  TIFFSetErrorHandler(nullptr);  // every call's result is checked instead
  TIFFSetWarningHandler(nullptr);
  TIFFSetTagExtender(declareGeoTags);
#ifdef _WIN32
  return {TIFFOpenW(path.c_str(), mode), TIFFClose};
#else
  return {TIFFOpen(path.c_str(), mode), TIFFClose};
#endif
}

}  // namespace scree
