#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scree/scene/scene.hpp"

/// A terrain's heightmap and paintings, as the files of engine/ground read them.
namespace scree {

/// It points into the terrain.
struct LandRaster {
  std::string name;  ///< of its sampler
  size_t hash = 0;
  Size size{0};
  int channels = 1;
  /// Lends the bytes of its floats. A painting's tiles are joined only then.
  std::function<void(const std::function<void(std::string_view)>&)> read;
};

std::vector<LandRaster> rastersOf(const Terrain& terrain);
Uniforms rasterUniforms(const Terrain& terrain);

}  // namespace scree
