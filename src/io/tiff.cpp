#include <array>
#include <cmath>
#include <cstring>

#include <glm/trigonometric.hpp>
#include <tiffio.h>

#include "readers.hpp"
#include "scree/core/error.hpp"
#include "scree/core/limits.hpp"
#include "scree/core/text.hpp"
#include "writers.hpp"

namespace scree {
namespace {

// GeoTIFF's tags, and GDAL's for the no-data value.
constexpr ttag_t kPixelScale = 33550;
constexpr ttag_t kTiePoint = 33922;
constexpr ttag_t kGeoKeys = 34735;
constexpr ttag_t kNoData = 42113;

using TiffFile = std::unique_ptr<TIFF, void (*)(TIFF*)>;

void declareGeoTags(TIFF* tiff) {
  static std::string name = "GeoTIFF";
  static const std::array<TIFFFieldInfo, 4> kFields = {{
      {kPixelScale, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kTiePoint, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kGeoKeys, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()},
      {kNoData, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
  }};
  TIFFMergeFieldInfo(tiff, kFields.data(), kFields.size());
}

TiffFile openTiffFile(const Path& path, const char* mode) {
  TIFFSetErrorHandler(nullptr);  // every call's result is checked instead
  TIFFSetWarningHandler(nullptr);
  TIFFSetTagExtender(declareGeoTags);
  return {TIFFOpen(path.c_str(), mode), TIFFClose};
}

class TiffWriter : public RowWriter {
public:
  TiffWriter(const PendingFile& file, const ImageSpec& spec)
      : file_(file),
        row_(spec.rowBytes()),
        tiff_(openTiffFile(file.temporary(),
                           spec.rowBytes() * spec.size.y > 4'000'000'000 ? "w8" : "w")) {
    if (!tiff_) file.fail(std::strerror(errno));
    TIFF* tiff = tiff_.get();
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, spec.size.x);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, spec.size.y);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, spec.channels);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC,
                 spec.channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 16);
    const uint16_t extra = EXTRASAMPLE_UNSPECIFIED;
    if (spec.channels == 4) TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &extra);
    // A GeoTIFF ties the outer corner of the first cell, half a cell from the sample.
    const std::array<double, 3> scale = {spec.cell.x, spec.cell.y, 0};
    const std::array<double, 6> tie = {
        0, 0, 0, spec.first.x - spec.cell.x / 2, spec.first.y + spec.cell.y / 2, 0};
    TIFFSetField(tiff, kPixelScale, 3, scale.data());
    TIFFSetField(tiff, kTiePoint, 6, tie.data());
  }

  void write(std::span<const uint8_t> rows) override {
    for (size_t start = 0; start < rows.size(); start += row_.size()) {
      std::memcpy(row_.data(), &rows[start], row_.size());  // libtiff may change what it is given
      if (TIFFWriteScanline(tiff_.get(), row_.data(), next_++, 0) < 0)
        file_.fail(std::strerror(errno));
    }
  }

  void finish() override {
    if (TIFFFlush(tiff_.get()) == 0) file_.fail(std::strerror(errno));
    tiff_.reset();
  }

private:
  const PendingFile& file_;
  std::vector<uint8_t> row_;
  TiffFile tiff_;
  uint32_t next_ = 0;
};

template <class Type>
Type tagOf(TIFF* tiff, ttag_t tag) {
  Type value{};
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

template <class Type>
std::span<const Type> arrayTag(TIFF* tiff, ttag_t tag) {
  uint16_t count = 0;
  const Type* values = nullptr;
  if (TIFFGetField(tiff, tag, &count, &values) == 0) return {};
  return {values, count};
}

template <class Type>
float sampleAs(const uint8_t* bytes) {
  Type value{};
  std::memcpy(&value, bytes, sizeof value);
  return static_cast<float>(value);
}

float (*sampleReader(int format, int bits))(const uint8_t*) {
  const bool isSigned = format == SAMPLEFORMAT_INT;
  if (format == SAMPLEFORMAT_IEEEFP) {
    if (bits == 32 || bits == 64) return bits == 32 ? sampleAs<float> : sampleAs<double>;
  } else if (bits == 8) {
    return isSigned ? sampleAs<int8_t> : sampleAs<uint8_t>;
  } else if (bits == 16) {
    return isSigned ? sampleAs<int16_t> : sampleAs<uint16_t>;
  } else if (bits == 32) {
    return isSigned ? sampleAs<int32_t> : sampleAs<uint32_t>;
  }
  throw Error("its samples have {} bits, of a kind that Scree does not read", bits);
}

/// Metres between samples; 0 if the file does not say.
glm::dvec2 cellSize(TIFF* tiff, int rows) {
  const auto scale = arrayTag<double>(tiff, kPixelScale);
  if (scale.size() < 2) return glm::dvec2(0);
  const glm::dvec2 cell = glm::abs(glm::dvec2(scale[0], scale[1]));
  const auto keys = arrayTag<uint16_t>(tiff, kGeoKeys);
  const auto key = [&](int id) -> int {
    for (size_t at = 4; at + 3 < keys.size(); at += 4) {
      if (keys[at] == id) return keys[at + 3];
    }
    return 0;
  };
  constexpr int kModelType = 1024;
  constexpr int kGeographic = 2;
  constexpr int kLinearUnits = 3076;
  if (key(kModelType) != kGeographic) {
    const bool feet = key(kLinearUnits) == 9002 || key(kLinearUnits) == 9003;
    return cell * (feet ? 0.3048 : 1.0);
  }
  constexpr double kMetresPerDegree = 111'195;
  const auto tie = arrayTag<double>(tiff, kTiePoint);
  const double latitude = tie.size() >= 6 ? tie[4] - cell.y * rows / 2 : 0;
  return cell * kMetresPerDegree * glm::dvec2(std::max(0.05, std::cos(glm::radians(latitude))), 1);
}

/// Reads strips or tiles, which differ only in their width and in the call.
void readBlocks(TIFF* tiff, Raster<float>& heights) {
  const int bytes = tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) / 8;
  const auto sample = sampleReader(tagOf<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT),
                                   tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE));
  const bool tiled = TIFFIsTiled(tiff) != 0;
  const int64_t width = tiled ? tagOf<uint32_t>(tiff, TIFFTAG_TILEWIDTH) : heights.size.x;
  const int64_t rows =
      tiled ? tagOf<uint32_t>(tiff, TIFFTAG_TILELENGTH)
            : std::min<int64_t>(tagOf<uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), heights.size.y);
  if (std::min(width, rows) < 1 || std::max(width, rows) > int64_t{2} * limits::kHeightmapSide)
    throw Error("it is damaged");
  const Size block(width, rows);
  std::vector<uint8_t> buffer(width * rows * bytes);
  uint32_t index = 0;
  for (Size corner(0); corner.y < heights.size.y; corner.y += block.y) {
    for (corner.x = 0; corner.x < heights.size.x; corner.x += block.x) {
      const Size used = glm::min(block, heights.size - corner);
      const tmsize_t got = (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
          tiff, index++, buffer.data(), std::ssize(buffer));
      if (got < width * used.y * bytes) throw Error("it is damaged or cut short");
      for (int y = 0; y < used.y; ++y) {
        for (int x = 0; x < used.x; ++x)
          heights[corner + Size(x, y)] = sample(&buffer[(y * width + x) * bytes]);
      }
    }
  }
  flipRows(heights.cells, heights.size.x);
}

}  // namespace

std::unique_ptr<RowWriter> openTiff(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<TiffWriter>(file, spec);
}

Elevation readTiff(const Path& path) {
  const TiffFile file = openTiffFile(path, "r");
  if (!file) throw Error("it is damaged or cut short");
  TIFF* tiff = file.get();
  if (const int bands = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL); bands != 1) {
    throw Error("it has {} bands, and a heightmap has one", bands);
  }
  Elevation elevation{
      "", Raster<float>(checkedHeightmapSize(tagOf<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                             tagOf<uint32_t>(tiff, TIFFTAG_IMAGELENGTH)))};
  readBlocks(tiff, elevation.metres);
  elevation.cell = cellSize(tiff, elevation.metres.size.y);
  elevation.step = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP ? 0 : 1;

  // SRTM marks its voids with -32768, whether or not the file says so.
  const char* text = nullptr;
  TIFFGetField(tiff, kNoData, &text);
  const auto noData = static_cast<float>(parseNumber(text != nullptr ? text : "").value_or(-32768));
  std::ranges::replace(elevation.metres.cells, noData, NAN);
  return elevation;
}

}  // namespace scree
