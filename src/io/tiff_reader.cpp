#include <cmath>
#include <cstring>
#include <regex>

#include <geotiff.h>
#include <geovalues.h>
#include <half.h>

#include "geodesy.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "tiff_file.hpp"

namespace scree {
namespace {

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
    if (bits == 16) return sampleAs<Imath::half>;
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

/// One band of the present image, in the file's order of rows. Strips and tiles differ only in
/// their width and in the call. What a sparse file leaves out is NaN.
Raster<float> readBand(TIFF* tiff, int band) {
  Raster<float> values(checkedHeightmapSize(tagOf<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                            tagOf<uint32_t>(tiff, TIFFTAG_IMAGELENGTH)));
  const int bits = tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
  const auto sample =
      bits == 1 ? nullptr : sampleReader(tagOf<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), bits);
  const bool tiled = TIFFIsTiled(tiff) != 0;
  const int64_t width = tiled ? tagOf<uint32_t>(tiff, TIFFTAG_TILEWIDTH) : values.size.x;
  const int64_t rows =
      tiled ? tagOf<uint32_t>(tiff, TIFFTAG_TILELENGTH)
            : std::min<int64_t>(tagOf<uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), values.size.y);
  const bool apart = tagOf<uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  const int64_t stride = apart ? 1 : tagOf<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
  const int64_t rowBytes = (width * stride * bits + 7) / 8;
  if (std::min(width, rows) < 1 || std::max(width, rows) > int64_t{2} * limits::kHeightmapSide ||
      rows * rowBytes > static_cast<int64_t>(limits::kHeightmapBytes))
    throw Error("it is damaged");
  const Size block(width, rows);
  const Size blocks = (values.size + block - 1) / block;
  std::vector<uint8_t> buffer(rows * rowBytes);
  for (int i = 0; i < blocks.x * blocks.y; ++i) {
    const Size corner = Size(i % blocks.x, i / blocks.x) * block;
    const Size used = glm::min(block, values.size - corner);
    const uint32_t index = i + (apart ? band * blocks.x * blocks.y : 0);
    const bool omitted = TIFFGetStrileByteCount(tiff, index) == 0;
    if (!omitted && (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
                        tiff, index, buffer.data(), std::ssize(buffer)) < used.y * rowBytes)
      throw Error("it is damaged or cut short");
    for (int cell = 0; cell < used.x * used.y; ++cell) {
      const Size at(cell % used.x, cell / used.x);
      const int64_t bit = 8 * rowBytes * at.y + (at.x * stride + (apart ? 0 : band)) * bits;
      const float value = bits == 1 ? static_cast<float>(buffer[bit / 8] >> (7 - bit % 8) & 1)
                                    : sample(&buffer[bit / 8]);
      values[corner + at] = omitted ? NAN : value;
    }
  }
  return values;
}

void clearWhereZero(Raster<float>& values, const Raster<float>& mask) {
  if (mask.size != values.size) throw Error("its mask has another size");
  for (size_t i = 0; i < mask.cells.size(); ++i)
    values.cells[i] = mask.cells[i] > 0 ? values.cells[i] : NAN;
}

/// A mask is a later image in the file, or a file beside it.
void applyMasks(const Path& path, Raster<float>& values) {
  const TiffFile file = openTiffFile(path, "r");
  while (TIFFReadDirectory(file.get()) != 0) {
    if (tagOf<uint32_t>(file.get(), TIFFTAG_SUBFILETYPE) == FILETYPE_MASK)
      clearWhereZero(values, readBand(file.get(), 0));
  }
  if (const TiffFile beside = openTiffFile(path.string() + ".msk", "r"))
    clearWhereZero(values, readBand(beside.get(), 0));
}

/// The band that was asked for, or the only one, or what three colours hold. Returns its index.
int readValues(TIFF* tiff, const HeightmapHints& hints, Raster<float>& values) {
  const auto extras = arrayTag<uint16_t>(tiff, TIFFTAG_EXTRASAMPLES);
  const bool alpha = !extras.empty() && extras.back() != EXTRASAMPLE_UNSPECIFIED;
  const int bands = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) - (alpha ? 1 : 0);
  const double band = hints.band ? parseNumber(*hints.band).value_or(0) : 1;
  if (band < 1 || band > bands || (!hints.band && bands != 1 && bands != 3))
    throw Error("it has {0} bands; choose the heights with --band 1 to {0}", bands);
  if (tagOf<uint16_t>(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR)
    TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
  values = readBand(tiff, static_cast<int>(band) - 1);
  if (bands == 3 && !hints.band) {
    const Raster<float> green = readBand(tiff, 1);
    const Raster<float> blue = readBand(tiff, 2);
    ColourDecoder decode(hints, 255, tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) == 8 ? 8 : 0);
    for (size_t i = 0; i < values.cells.size(); ++i)
      values.cells[i] = decode({values.cells[i], green.cells[i], blue.cells[i]});
    decode.finish();
  } else if (hints.encoding) {
    throw Error("it has no colours for --encoding to read");
  }
  if (alpha) clearWhereZero(values, readBand(tiff, bands));
  return static_cast<int>(band) - 1;
}

/// The first sample in the file, and the way to the next column and row; no step if it does not
/// say.
Georeference gridOf(TIFF* tiff, const HeightmapFile& file, bool cornersTied) {
  std::vector<double> affine;  // as a world file has it
  const auto scale = arrayTag<double>(tiff, kPixelScale);
  const auto tie = arrayTag<double>(tiff, kTiePoint);
  if (const auto matrix = arrayTag<double>(tiff, kTransformation); matrix.size() == 16) {
    affine = {matrix[0], matrix[4], matrix[1], matrix[5], matrix[3], matrix[7]};
  } else if (scale.size() >= 2) {
    affine = {scale[0],
              0,
              0,
              -scale[1],
              tie.size() >= 6 ? tie[3] - tie[0] * scale[0] : 0,
              tie.size() >= 6 ? tie[4] + tie[1] * scale[1] : 0};
  } else if (const auto world = file.companion({".tfw", ".tifw", ".wld"})) {
    for (const std::string& line : split(readText(*world, limits::kMebibyte), '\n')) {
      if (const auto number = parseNumber(replaceAll(line, ",", "."))) affine.push_back(*number);
    }
    if (affine.size() != 6) throw Error("{} does not hold six numbers", world->filename().string());
    cornersTied = false;
  }
  if (affine.empty() || affine[0] == 0) return {};
  if (affine[0] < 0 || affine[1] != 0 || affine[2] != 0)
    throw Error("its grid is rotated; gdalwarp can straighten it");
  const glm::dvec2 step(affine[0], affine[3]);
  return {glm::dvec2(affine[4], affine[5]) + step * (cornersTied ? 0.5 : 0), step};
}

/// As an export must have it: tied at a cell's corner, and with no unit of height but the metre.
Crs crsOf(TIFF* tiff, const Units& units, bool& cornersTied) {
  const auto keys = arrayTag<uint16_t>(tiff, kGeoKeys);
  const auto numbers = arrayTag<double>(tiff, kGeoNumbers);
  if (keys.size() < 8) return {};
  Crs crs{
      {keys.begin(), keys.begin() + 4}, {numbers.begin(), numbers.end()}, textTag(tiff, kGeoText)};
  std::ranges::replace_if(
      crs.text, [](char letter) { return static_cast<uint8_t>(letter) > 127; }, '?');
  for (size_t at = 4; at + 3 < keys.size(); at += 4) {
    if (keys[at] == GTRasterTypeGeoKey && keys[at + 3] == RasterPixelIsPoint) {
      cornersTied = false;
    } else if (keys[at] != 0 &&
               (keys[at] < VerticalCSTypeGeoKey || units.height.value_or(1) == 1)) {
      crs.keys.insert(crs.keys.end(), &keys[at], &keys[at] + 4);
    }
  }
  crs.keys[3] = static_cast<uint16_t>(crs.keys.size() / 4 - 1);
  return crs;
}

/// What GDAL has noted of a band.
std::string bandNote(TIFF* tiff, int band, const char* role) {
  const std::string metadata = textTag(tiff, kMetadata);
  std::smatch found;
  std::regex_search(
      metadata, found,
      std::regex(fmt::format(R"(sample="{}" role="{}">([^<]{{1,40}})<)", band, role)));
  return found.str(1);
}

/// Metres are a sample times x, plus y.
glm::dvec2 heightScale(TIFF* tiff, int band, const Units& units, const HeightmapFile& file) {
  glm::dvec2 scale(1, 0);
  const auto pixelScale = arrayTag<double>(tiff, kPixelScale);
  const auto tie = arrayTag<double>(tiff, kTiePoint);
  // Like GDAL, trust the third dimension only beside a vertical CRS: many writers leave junk there.
  if (units.height && pixelScale.size() >= 3 && pixelScale[2] != 0 && tie.size() >= 6)
    scale = {pixelScale[2], tie[5] - tie[2] * pixelScale[2]};
  scale = {parseNumber(bandNote(tiff, band, "scale")).value_or(scale.x),
           parseNumber(bandNote(tiff, band, "offset")).value_or(scale.y)};
  if (file.hints.heightUnit) return scale;
  const std::string unit = bandNote(tiff, band, "unittype");
  return scale * (units.height || unit.empty() ? heightUnitOf(units, file) : metresIn(unit));
}

}  // namespace

Elevation readTiff(const HeightmapFile& file) {
  const TiffFile opened = openTiffFile(file.path, "r");
  if (!opened) throw Error("it is damaged or cut short");
  TIFF* tiff = opened.get();
  Raster<float> values;
  const int band = readValues(tiff, file.hints, values);
  applyMasks(file.path, values);
  // SRTM marks its voids with -32768, whether or not the file says so.
  if (!file.hints.encoding)
    std::ranges::replace(values.cells,
                         static_cast<float>(parseNumber(textTag(tiff, kNoData)).value_or(-32768)),
                         NAN);

  const Units units =
      arrayTag<uint16_t>(tiff, kGeoKeys).empty() ? unitsBeside(file) : unitsOfGeoTiff(tiff, file);
  bool cornersTied = true;
  const Crs crs = crsOf(tiff, units, cornersTied);
  Georeference place = gridOf(tiff, file, cornersTied);
  const int gridOrientation = place.step.y > 0 ? ORIENTATION_BOTLEFT : ORIENTATION_TOPLEFT;
  Elevation elevation{"", upright(std::move(values),
                                  place.step.y != 0 ? gridOrientation
                                                    : tagOf<uint16_t>(tiff, TIFFTAG_ORIENTATION))};
  place.first.y += std::max(place.step.y, 0.0) * (elevation.metres.size.y - 1);
  elevation.place = {place.first, glm::abs(place.step), crs};
  elevation.cell = cellMetres(elevation.place, elevation.metres.size, units);
  if (file.hints.encoding) {
    clearUndeclaredVoids(elevation.metres, file);
    return elevation;
  }

  std::vector<float>& cells = elevation.metres.cells;
  const int format = tagOf<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT);
  const int bits = tagOf<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
  if (!elevation.place.known() && format == SAMPLEFORMAT_UINT &&
      bits <= 16) {  // a picture, not a survey
    const int codeStep = 65535 / ((1 << bits) - 1);
    for (float& cell : cells) cell *= static_cast<float>(codeStep);
    codesToMetres(elevation, file, codeStep);
    return elevation;
  }
  clearUndeclaredVoids(elevation.metres, file);
  const glm::dvec2 scale = heightScale(tiff, band, units, file);
  for (float& cell : cells) cell = static_cast<float>(cell * scale.x + scale.y);
  elevation.step = format == SAMPLEFORMAT_IEEEFP ? 0 : std::abs(scale.x);
  return elevation;
}

}  // namespace scree
