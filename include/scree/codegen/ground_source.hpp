#pragma once

#include "scree/codegen/assembly.hpp"
#include "scree/codegen/placed_layer.hpp"

namespace scree {

/// Where the ground finds its rivers.
enum class RiverForm {
  Textures,  ///< in tables that have been baked
  Computed,  ///< it works them all out at each site
  Largest    ///< it works out the largest, and has noise for the valleys of the rest
};

struct GroundForm {
  RiverForm rivers = RiverForm::Textures;
  Paintings paintings = {};
  bool showsStencil = false;
};

/// Adds the land and the filters, and defines `Ground ground(Site)` from them in their order.
void addGround(Assembly& assembly, const std::vector<PlacedLayer>& layers, const GroundForm& form);

}  // namespace scree
