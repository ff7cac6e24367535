#pragma once

#include "scree/codegen/placed_layer.hpp"

namespace scree {

struct GroundForm {
  bool standalone = false;  ///< for copied source, which declares the controls and has no textures
  Paintings paintings = {};
  bool showsStencil = false;
};

/// Defines `Ground ground(Site)`, from the land and then the filters. It follows lib/noise.glsl.
Source groundSource(const std::vector<PlacedLayer>& layers, const GroundForm& form);

}  // namespace scree
