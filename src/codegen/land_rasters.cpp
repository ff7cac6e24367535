#include "scree/codegen/land_rasters.hpp"

#include "scree/scene/river_course.hpp"
#include "stream_rasters.hpp"

namespace scree {

std::vector<LandRaster> rastersOf(const Terrain& terrain) {
  std::vector<LandRaster> rasters;
  if (const auto& map = terrain.heightmap) {
    rasters.push_back({"t_elevation", map->hash, map->metres.size, 1,
                       [&](const auto& take) { take(map->metres.bytes()); }});
    rasters.push_back({"t_guide", ~map->hash, map->guide.size, 2,
                       [&](const auto& take) { take(map->guide.bytes()); }});
    if (hasRealRivers(terrain))
      std::ranges::move(streamRasters(*map, *terrain.rivers()), std::back_inserter(rasters));
  }
  for (size_t i = 0; i < kPaintChannelNames.size(); ++i) {
    const Shared<Painting>& painting = terrain.paintings.at(i);
    if (!painting) continue;
    rasters.push_back({fmt::format("t_{}", kPaintChannelNames.at(i)), painting->hash,
                       painting->cells.size(), 2,
                       [&](const auto& take) { take(painting->marks().bytes()); }});
  }
  return rasters;
}

Uniforms rasterUniforms(const Terrain& terrain) {
  Uniforms uniforms;
  if (const auto& map = terrain.heightmap) {
    uniforms = {{"e_cell", Value(map->cell / map->unit, 0, 0)},
                {"e_guideStride", Value(map->guideStride)},
                {"e_unit", Value(map->unit)},
                {"e_codeStep", Value(map->step)},
                {"e_elevationRange", Value(map->range, 0, 0)}};
  }
  for (size_t i = 0; i < kPaintChannelNames.size(); ++i) {
    if (const Shared<Painting>& painting = terrain.paintings.at(i))
      uniforms[fmt::format("e_{}", kPaintChannelNames.at(i))] =
          Value(painting->cells.low, painting->spacing, 0);
  }
  return uniforms;
}

}  // namespace scree
