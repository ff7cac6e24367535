#pragma once

#include "scree/codegen/placed_layer.hpp"

namespace scree {

/// Where the ground finds its rivers.
enum class RiverForm {
  Textures,  ///< in tables that have been baked
  Arrays,    ///< it works them all out at each site
  Largest    ///< it works out the largest, and has noise for the valleys of the rest
};

struct GroundForm {
  bool copied = false;  ///< the caller declares the controls
  RiverForm rivers = RiverForm::Textures;
  Paintings paintings = {};
  bool showsStencil = false;
};

/// Defines `Ground ground(Site)`, from the land and then the filters. It follows lib/noise.glsl.
Source groundSource(const std::vector<PlacedLayer>& layers, const GroundForm& form);

}  // namespace scree
