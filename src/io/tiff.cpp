#include <array>
#include <cmath>
#include <cstring>
#include <regex>

#include <glm/trigonometric.hpp>
#include <tiffio.h>

#include "readers.hpp"
#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "writers.hpp"

namespace scree {
namespace {

// GeoTIFF's tags, and GDAL's for a band's scale and its no-data value.
constexpr ttag_t kPixelScale = 33550;
constexpr ttag_t kTiePoint = 33922;
constexpr ttag_t kTransformation = 34264;
constexpr ttag_t kGeoKeys = 34735;
constexpr ttag_t kMetadata = 42112;
constexpr ttag_t kNoData = 42113;

using TiffFile = std::unique_ptr<TIFF, void (*)(TIFF*)>;

void declareGeoTags(TIFF* tiff) {
  static std::string name = "GeoTIFF";
  static const std::array<TIFFFieldInfo, 6> kFields = {{
      {kTransformation, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {kMetadata, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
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

std::string textTag(TIFF* tiff, ttag_t tag) {
  const char* text = nullptr;
  return TIFFGetField(tiff, tag, &text) != 0 ? text : "";
}

/// Where the rows lie, in the file's own units.
struct Grid {
  glm::dvec2 step{0};  ///< to the next column and the next row; 0 if the file does not say
  double firstY = 0;
};

Grid gridOf(TIFF* tiff) {
  if (const auto matrix = arrayTag<double>(tiff, kTransformation); matrix.size() == 16) {
    if (matrix[0] <= 0 || matrix[1] != 0 || matrix[4] != 0)
      throw Error("its grid is rotated; gdalwarp can straighten it");
    return {{matrix[0], matrix[5]}, matrix[7]};
  }
  const auto scale = arrayTag<double>(tiff, kPixelScale);
  const auto tie = arrayTag<double>(tiff, kTiePoint);
  if (scale.size() < 2) return {};
  return {{scale[0], -scale[1]}, tie.size() >= 6 ? tie[4] : 0};
}

/// Metres between samples.
glm::dvec2 cellSize(TIFF* tiff, const Grid& grid, int rows) {
  const glm::dvec2 cell = glm::abs(grid.step);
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
  const double latitude = grid.firstY + grid.step.y * rows / 2;
  return cell * kMetresPerDegree * glm::dvec2(std::max(0.05, std::cos(glm::radians(latitude))), 1);
}

/// Reads strips or tiles, which differ only in their width and in the call. A second band is alpha.
void readBlocks(TIFF* tiff, int bands, Raster<float>& heights) {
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
  std::vector<uint8_t> buffer(width * rows * bytes * bands);
  uint32_t index = 0;
  for (Size corner(0); corner.y < heights.size.y; corner.y += block.y) {
    for (corner.x = 0; corner.x < heights.size.x; corner.x += block.x) {
      const Size used = glm::min(block, heights.size - corner);
      const bool omitted = TIFFGetStrileByteCount(tiff, index) == 0;  // from a sparse file
      const tmsize_t got = (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
          tiff, index++, buffer.data(), std::ssize(buffer));
      if (!omitted && got < width * used.y * bytes * bands)
        throw Error("it is damaged or cut short");
      for (int y = 0; y < used.y; ++y) {
        for (int x = 0; x < used.x; ++x) {
          const uint8_t* cell = &buffer[(y * width + x) * bytes * bands];
          const bool clear = omitted || (bands == 2 && sample(cell + bytes) == 0);
          heights[corner + Size(x, y)] = clear ? NAN : sample(cell);
        }
      }
    }
  }
}

std::optional<double> bandNumber(TIFF* tiff, const std::string& role) {
  const std::string metadata = textTag(tiff, kMetadata);
  std::smatch found;
  std::regex_search(metadata, found,
                    std::regex("sample=\"0\" role=\"" + role + "\">([^<]{1,40})<"));
  return parseNumber(found.str(1));
}

}  // namespace

std::unique_ptr<RowWriter> openTiff(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<TiffWriter>(file, spec);
}

Elevation readTiff(const Path& path, const Json& sidecar) {
  const TiffFile file = openTiffFile(path, "r");
  if (!file) throw Error("it is damaged or cut short");
  TIFF* tiff = file.get();
  const int bands = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
  const auto extras = arrayTag<uint16_t>(tiff, TIFFTAG_EXTRASAMPLES);
  const bool alpha = bands == 2 && extras.size() == 1 && extras[0] != EXTRASAMPLE_UNSPECIFIED &&
                     tagOf<uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
  if (bands != 1 && !alpha) throw Error("it has {} bands, and a heightmap has one", bands);
  const int orientation = tagOf<uint16_t>(tiff, TIFFTAG_ORIENTATION);
  if (orientation != ORIENTATION_TOPLEFT && orientation != ORIENTATION_BOTLEFT) {
    throw Error("it is stored turned or mirrored (orientation {})", orientation);
  }
  Elevation elevation{
      "", Raster<float>(checkedHeightmapSize(tagOf<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                             tagOf<uint32_t>(tiff, TIFFTAG_IMAGELENGTH)))};
  std::vector<float>& cells = elevation.metres.cells;
  readBlocks(tiff, bands, elevation.metres);
  const Grid grid = gridOf(tiff);
  const bool southFirst = grid.step.y != 0 ? grid.step.y > 0 : orientation == ORIENTATION_BOTLEFT;
  if (!southFirst) flipRows(cells, elevation.metres.size.x);
  elevation.cell = cellSize(tiff, grid, elevation.metres.size.y);

  // SRTM marks its voids with -32768, whether or not the file says so.
  std::ranges::replace(
      cells, static_cast<float>(parseNumber(textTag(tiff, kNoData)).value_or(-32768)), NAN);

  const int format = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT);
  const int bits = tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
  if (grid.step.y == 0 && format == SAMPLEFORMAT_UINT && bits <= 16) {  // a picture, not a survey
    const int codeStep = bits == 8 ? 257 : 1;
    for (float& cell : cells) cell *= static_cast<float>(codeStep);
    codesToMetres(elevation, sidecar, codeStep);
    return elevation;
  }
  const double scale = bandNumber(tiff, "scale").value_or(1);
  const double offset = bandNumber(tiff, "offset").value_or(0);
  for (float& cell : cells) cell = static_cast<float>(cell * scale + offset);
  elevation.step = format == SAMPLEFORMAT_IEEEFP ? 0 : std::abs(scale);
  return elevation;
}

}  // namespace scree
