#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scree/base/files.hpp"
#include "scree/base/georeference.hpp"
#include "scree/base/rect.hpp"

namespace scree {

enum class Sample { U8 = 1, U16 = 2, F32 = 4 };  // each its size in bytes

struct ImageSpec {
  Size size{0};
  int channels = 3;
  Sample sample = Sample::U8;
  std::string scene = {};    ///< saved in a PNG, if not empty
  Georeference place = {};   ///< saved in a TIFF
  bool bottomFirst = false;  ///< how a raw file stores its rows
  bool depthLast = false;    ///< the fourth channel of an EXR is saved as Z, beside an alpha of 1
  std::string xmp = {};      ///< saved in a PNG or a JPEG, if not empty

  size_t rowBytes() const {
    return static_cast<size_t>(size.x) * channels * static_cast<size_t>(sample);
  }
};

/// Takes an image a few whole rows at a time, from the top, in the machine's byte order.
class RowWriter {
public:
  virtual ~RowWriter() = default;
  virtual void write(std::span<const uint8_t> rows) = 0;
  virtual void finish() = 0;
};

/// A writer for the format that the file's extension names. The file must outlive it.
std::unique_ptr<RowWriter> openImage(const PendingFile& file, const ImageSpec& spec);

/// The XMP by which photo viewers know a whole equirectangular panorama. `bearing` is that of its
/// middle, in degrees.
std::string panoramaXmp(Size size, double bearing);

/// Of 8-bit rows from the top. `quality` runs from 1 to 100.
std::string encodeJpeg(const ImageSpec& spec, std::span<const uint8_t> rows, int quality);

/// A writer of one 8-bit RGB frame after another, through ffmpeg.
std::unique_ptr<RowWriter> openVideo(const PendingFile& file, Size size, int fps);
bool isVideo(const Path& path);

}  // namespace scree
