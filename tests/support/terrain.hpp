#pragma once

#include <cstring>

#include "support/support.hpp"

/// For the tests of terrain going in and out.
namespace scree::test {

/// A band of any file as GDAL reads it. Row 0 is the file's last, so north-first files are upright.
inline Raster<float> readWithGdal(const std::string& file, int band = 1) {
  need("gdal_translate");
  const Json size = parseJson(outputOf({"gdalinfo", "-json", file}), file)["size"];
  outputOf(split(
      fmt::format("gdal_translate -q -of ENVI -ot Float32 -b {} {} gdal.bin", band, file), ' '));
  Raster<float> values(Size(size[0].get<int>(), size[1].get<int>()));
  std::memcpy(values.cells.data(), contents("gdal.bin").data(), values.bytes().size());
  flipRows(values.cells, values.size.x);
  return values;
}

/// Has GDAL write a file from a function of the column and the row, counted from the north.
inline void writeWithGdal(const std::string& options, Size size,
                          const std::function<double(int, int)>& at) {
  need("gdal_translate");
  std::string grid = fmt::format(
      "ncols {}\nnrows {}\nxllcorner 400000\nyllcorner 0\ncellsize 30\nNODATA_value -32768\n",
      size.x, size.y);
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) grid += fmt::format("{} ", at(column, row));
  }
  put("grid.asc", grid);
  outputOf(split("gdal_translate -q grid.asc " + options, ' '));
}

inline double hill(int column, int row) {
  return std::round(120 + 60 * std::sin(column / 9.0) * std::cos(row / 7.0) + 0.3 * (column - row));
}

inline Json notesOf(const std::string& stem) {
  return parseJson(contents(stem + ".json"), stem);
}

/// 1000 m a side, rising 100 m to the east and 200 m to the north.
inline const std::string kRamp = "gully --land ramp.glsl --filter none --set scale=1";

inline void putRamp() {
  put("ramp.glsl",
      "void land(Site at, inout Ground g) { g.height = dot(at.position + 0.5, vec2(0.1, 0.2)); }");
}

}  // namespace scree::test
