#pragma once

#include <optional>

#include "scree/base/elevation.hpp"
#include "scree/base/error.hpp"
#include "scree/base/json.hpp"
#include "scree/base/system.hpp"

namespace scree {

/// Two ways to hold heights in colours, and four for a raw file's samples.
enum class Encoding { Terrarium, Mapbox, U16, U16BigEndian, U8, F32 };

const std::vector<std::string>& encodingNames();

/// What the user says of a file that does not say it itself.
struct HeightmapHints {
  std::optional<Encoding> encoding;
  std::optional<std::string> band;   ///< a TIFF's, counted from 1; or an EXR's channel
  std::optional<glm::dvec2> cell;    ///< metres between samples, eastward and northward
  std::optional<double> heightUnit;  ///< in metres

  bool operator==(const HeightmapHints&) const = default;
};

/// Whether the extension is one of a heightmap's, or the file is an Esri grid named as plain text.
bool mayBeHeightmap(const Path& path);

/// Its sidecar, unless that is null, gives its scale. An error names any hint that would help.
/// Whatever had to be guessed gets a warning.
Elevation readElevation(const Path& path, const Json& sidecar, const HeightmapHints& hints,
                        Warnings& warnings);

}  // namespace scree
