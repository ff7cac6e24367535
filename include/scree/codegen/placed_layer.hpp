#pragma once

#include <string>
#include <vector>

#include "scree/scene/scene.hpp"

namespace scree {

/// A layer among others. Everything that it declares takes a prefix, so that files cannot clash
/// and one file can appear twice.
struct PlacedLayer {
  Layer layer;
  std::string prefix;

  std::string uniformName(const Param& param) const;
  /// Its text, renamed. With `declareControls` false, the caller declares them.
  Source source(bool declareControls) const;
};

/// The land, then the filters that are on.
std::vector<PlacedLayer> placeGround(const Scene& scene);
/// The effects that are on, a list for each pass. One that reads its own pixel alone joins the pass
/// before it.
std::vector<std::vector<PlacedLayer>> placeEffects(const Scene& scene);
PlacedLayer placeAlone(const Layer& layer);

/// The shared controls and the palette, and the controls of the given layers.
Uniforms uniformsOf(const Scene& scene, const std::vector<PlacedLayer>& layers);

/// The value of a shared control's uniform. A layer never sees the sun below the horizon.
Value sharedValueForLayers(const Scene& scene, const Param& param);

}  // namespace scree
