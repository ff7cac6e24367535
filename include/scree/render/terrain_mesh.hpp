#pragma once

#include "scree/render/clipmap.hpp"
#include "scree/render/shot.hpp"

namespace scree {

/// Square patches of triangles that are finer near the camera, and that morph into the next coarser
/// ones before they meet them: Strugar's continuous distance-dependent level of detail.
class TerrainMesh {
public:
  TerrainMesh();

  /// Draws the patches that a shot may see, but for those deep under a sea of this height.
  Work draw(Gpu& gpu, Pass pass, const Shot& shot, ClipmapLayout layout, const Clipmap& clipmap,
            double sea) const;

private:
  IndexMesh mesh_;
};

}  // namespace scree
