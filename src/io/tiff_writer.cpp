#include <array>
#include <cstring>

#include "tiff_file.hpp"
#include "writers.hpp"

namespace scree {
namespace {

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
    const std::array<double, 3> scale = {spec.place.step.x, spec.place.step.y, 0};
    const std::array<double, 6> tie = {0,
                                       0,
                                       0,
                                       spec.place.first.x - spec.place.step.x / 2,
                                       spec.place.first.y + spec.place.step.y / 2,
                                       0};
    TIFFSetField(tiff, kPixelScale, 3, scale.data());
    TIFFSetField(tiff, kTiePoint, 6, tie.data());
    const Crs& crs = spec.place.crs;
    if (!crs.keys.empty())
      TIFFSetField(tiff, kGeoKeys, static_cast<int>(crs.keys.size()), crs.keys.data());
    if (!crs.numbers.empty())
      TIFFSetField(tiff, kGeoNumbers, static_cast<int>(crs.numbers.size()), crs.numbers.data());
    if (!crs.keys.empty() && !crs.text.empty()) TIFFSetField(tiff, kGeoText, crs.text.c_str());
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

}  // namespace

std::unique_ptr<RowWriter> openTiff(const PendingFile& file, const ImageSpec& spec) {
  return std::make_unique<TiffWriter>(file, spec);
}

}  // namespace scree
