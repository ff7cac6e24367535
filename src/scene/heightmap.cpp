#include "scree/scene/heightmap.hpp"

#include <algorithm>
#include <cmath>

#include "scree/base/error.hpp"

namespace scree {
namespace {

/// The mean of the known cells around every `stride`th cell; NaN where none is known.
Raster<float> shrunk(const Raster<float>& from, int stride) {
  Raster<float> to((from.size + stride - 2) / stride + 1);
  const int radius = stride / 2;
  for (int y = 0; y < to.size.y; ++y) {
    for (int x = 0; x < to.size.x; ++x) {
      double sum = 0;
      int known = 0;
      for (int v = -radius; v <= radius; ++v) {
        for (int u = -radius; u <= radius; ++u) {
          const float cell = from.clamped({x * stride + u, y * stride + v});
          if (std::isnan(cell)) continue;
          sum += cell;
          ++known;
        }
      }
      to[{x, y}] = known > 0 ? static_cast<float>(sum / known) : NAN;
    }
  }
  return to;
}

/// Each hole takes its heights from ever coarser means of the ground around it.
void fillHoles(Raster<float>& heights) {
  if (std::ranges::none_of(heights.cells, [](float cell) { return std::isnan(cell); })) return;
  Raster<float> coarse = shrunk(heights, 2);
  fillHoles(coarse);
  for (int y = 0; y < heights.size.y; ++y) {
    for (int x = 0; x < heights.size.x; ++x) {
      float& cell = heights[{x, y}];
      if (std::isnan(cell)) cell = coarse.bilinear(glm::dvec2(x, y) / 2.0);
    }
  }
}

/// A Gaussian blur; `sigma` is in cells.
Raster<float> blurred(Raster<float> from, double sigma) {
  const int radius = static_cast<int>(std::ceil(3 * sigma));
  std::vector<double> weights;
  double total = 0;
  for (int i = -radius; i <= radius; ++i)
    total += weights.emplace_back(std::exp(-0.5 * i * i / (sigma * sigma)));
  for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
    Raster<float> to(from.size);
    for (int y = 0; y < to.size.y; ++y) {
      for (int x = 0; x < to.size.x; ++x) {
        double sum = 0;
        for (int i = -radius; i <= radius; ++i)
          sum += weights[i + radius] * from.clamped(Size(x, y) + axis * i);
        to[{x, y}] = static_cast<float>(sum / total);
      }
    }
    from = std::move(to);
  }
  return from;
}

void makeGuide(Heightmap& map) {
  // World units. The default gullies are 0.45 apart, and need a slope that is smooth at that size.
  constexpr double kNear = 0.1;
  constexpr double kFar = 0.4;
  const double cell = map.cell.y / map.unit;
  map.guideStride = std::max(1, static_cast<int>(kNear / 2 / cell));
  const Raster<float> coarse = shrunk(map.metres, map.guideStride);
  const Raster<float> near = blurred(coarse, kNear / cell / map.guideStride);
  const Raster<float> far = blurred(coarse, kFar / cell / map.guideStride);
  map.guide = Raster<glm::vec2>(coarse.size);
  for (size_t i = 0; i < coarse.cells.size(); ++i)
    map.guide.cells[i] = {near.cells[i], far.cells[i]};
}

}  // namespace

Shared<Heightmap> makeHeightmap(Elevation elevation) {
  Heightmap map;
  static_cast<Elevation&>(map) = std::move(elevation);
  // Anything this far from sea level is some tool's mark for "no data".
  constexpr float kAbsurd = 1e7F;
  map.range = {kAbsurd, -kAbsurd};
  for (float& cell : map.metres.cells) {
    if (std::abs(cell) < kAbsurd) {
      map.range = {std::min<double>(map.range.x, cell), std::max<double>(map.range.y, cell)};
    } else {
      cell = NAN;
    }
  }
  if (map.range.x > map.range.y) throw Error("{}: holds no heights, only no-data cells", map.name);
  fillHoles(map.metres);

  // Without a scale, the relief is a sixth of the map's side, as in real mountains seen closely.
  const double rows = std::max(map.metres.size.y, map.metres.size.x / 4) - 1;
  const double relief = map.range.y > map.range.x ? std::max(map.range.y - map.range.x, 0.01) : 100;
  const bool scaled =
      std::min(map.cell.x, map.cell.y) > 1e-7 && std::max(map.cell.x, map.cell.y) < 1e7;
  map.guessedScale = !scaled;
  if (!scaled) map.cell = glm::dvec2(6 * relief / rows);
  // About 32 samples to a unit puts the finest gullies just under the size of a sample.
  const double across = std::clamp(rows / 32, 3.0, 16.0);
  map.unit = std::exp2(std::round(std::log2(rows * map.cell.y / across)));
  makeGuide(map);
  map.hash = std::hash<std::string_view>()(map.metres.bytes()) ^
             std::hash<std::string>()(fmt::format("{} {} {} {} {} {}", map.metres.size.x,
                                                  map.cell.x, map.cell.y, map.step,
                                                  map.place.first.x, map.place.first.y));
  return Shared(std::move(map));
}

}  // namespace scree
