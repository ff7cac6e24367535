#pragma once

#include <map>

#include "scree/render/land.hpp"
#include "scree/request/terrain_request.hpp"

namespace scree {

/// For each map, channelsOf() floats a node, in rows from the south. Heights and depths are in
/// world units, and all else is from 0 to 1.
using Samples = std::map<Map, std::vector<float>>;

/// Measures a scene's ground for a terrain export. A node's values depend only on the lattice,
/// never on the rectangle that it is asked for in, which is what makes tiles exact.
class MapSampler {
public:
  /// `cells` lie along a side of the whole export. The horizon is sought a quarter as far. With
  /// `detail`, the ground has the look's crags.
  MapSampler(Gpu& gpu, const Scene& scene, int cells, bool detail = false);

  const Land& land() const { return land_; }

  /// Fills each map that `samples` has a key for, from one bake of the ground.
  Work read(Lattice lattice, Rect nodes, Samples& samples);

private:
  /// A pass that includes export/node.glsl, over `baked`, which has this margin.
  Pass passOver(const Baked& baked, const Lattice& lattice, int margin) const;
  /// Fills the target from its first texel on.
  Work bake(Lattice lattice, const Baked& target, Rect nodes);
  Work bakeFarGround(Lattice lattice, Rect nodes, Pass& pass);

  Gpu& gpu_;
  Scene scene_;
  Land land_;
  int farStride_;  // nodes from one sample of the far ground to the next
  bool detail_;
  Baked smooth_;  // before the crags are added
  Baked baked_;
  Baked far_;
  Texture result_;
};

}  // namespace scree
