#pragma once

#include <glm/vec3.hpp>

#include "scree/base/image.hpp"
#include "scree/io/heightmap_file.hpp"

/// The formats behind readElevation(). Their errors give the reason alone, without the path.
namespace scree {

struct HeightmapFile {
  Path path;
  const Json& sidecar;
  const HeightmapHints& hints;
  Warnings& warnings;

  /// Adds a warning, which reads on from the file's name.
  void warn(std::string_view predicate) const;
  /// The sidecar's two numbers under a key.
  glm::dvec2 pair(const char* key, glm::dvec2 otherwise) const;
  /// A file of the same stem, with one of these extensions in either case.
  std::optional<Path> companion(std::initializer_list<const char*> extensions) const;
};

Elevation readPicture(const HeightmapFile& file);
Elevation readExr(const HeightmapFile& file);
Elevation readTiff(const HeightmapFile& file);
Elevation readRaw(const HeightmapFile& file);
Elevation readHgt(const HeightmapFile& file);
Elevation readAsciiGrid(const HeightmapFile& file);

/// Whether a file opens with the header of an Esri grid, whatever its name.
bool startsAsAsciiGrid(const Path& path);

/// Makes NaN of the cells that hold a customary mark for "no data", such as -9999, which the file
/// does not declare. Call it on the samples as they are stored, before any scale or unit.
void clearUndeclaredVoids(Raster<float>& samples, const HeightmapFile& file);

/// Throws unless a PNG is whole, and the checksum of every chunk is right. With `pixelsToo` it
/// unpacks the pixels, which have a checksum of their own.
void verifyPng(const Path& path, bool pixelsToo);

/// Takes the heights from red, green and blue, which are equal or else hold an encoding.
class ColourDecoder {
public:
  /// `white` is the largest sample, and channels within `tolerance` of each other count as grey.
  ColourDecoder(const HeightmapHints& hints, float white, float tolerance);

  /// Whether the results are metres, and not the red channel as it is.
  bool encoded() const { return encoding_.has_value(); }
  float operator()(glm::vec3 colour);
  /// Throws if it was given a colour picture with no encoding.
  void finish() const;

private:
  std::optional<Encoding> encoding_;
  float white_;
  float tolerance_;
  size_t seen_ = 0;
  size_t coloured_ = 0;
};

/// The cells hold 16-bit codes, `codeStep` apart: 257 for an 8-bit file.
void codesToMetres(Elevation& elevation, const HeightmapFile& file, double codeStep);

/// Throws unless a heightmap may have this size.
Size checkedHeightmapSize(int64_t width, int64_t height);

}  // namespace scree
