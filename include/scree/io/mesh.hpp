#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scree/base/raster.hpp"

namespace scree {

struct MeshSpec {
  Raster<float> metres;
  Raster<float> waterDepths;  ///< with these, the water's surface is a second mesh
  std::optional<double> seaLevel;
  glm::dvec2 cell{1};       ///< metres between samples
  glm::dvec2 southWest{0};  ///< where the first sample goes, in metres
  int triangles = 0;        ///< at most
  bool keepEdges = false;   ///< every sample on the border stays, so that tiles meet
  Size textureSize{0};
  std::vector<uint8_t> texture = {};  ///< RGB, from the north, its edge samples on the mesh's edges
};

/// The bytes of a binary glTF: +Y up, north toward -Z, in metres.
std::string encodeGlb(const MeshSpec& spec);

}  // namespace scree
