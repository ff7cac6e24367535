#pragma once

#include "scree/render/land.hpp"
#include "scree/scene/terrain_request.hpp"

namespace scree {

/// Measures a scene's ground for a terrain export. A node's values depend only on the lattice,
/// never on the rectangle that it is asked for in, which is what makes tiles exact.
class MapSampler {
public:
  MapSampler(Gpu& gpu, const Scene& scene);

  /// Fills `values` with channelsOf(map) floats a node, in rows from the south. Heights are in
  /// world units, and all else is from 0 to 1.
  Work read(Map map, Lattice lattice, Rect nodes, std::vector<float>& values);

private:
  Gpu& gpu_;
  Scene scene_;
  Land land_;
  Baked baked_;
  Texture result_;
};

}  // namespace scree
