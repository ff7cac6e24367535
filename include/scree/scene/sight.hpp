#pragma once

#include "scree/scene/orbit_camera.hpp"

namespace scree {

/// What a view last saw of the ground, coarsely: enough to find it under the mouse.
struct Sight {
  Block block;           ///< of the orbit view
  double eyeHeight = 0;  ///< of the vista
  std::optional<double> seaHeight = {};
  Raster<float> depths = {};  ///< of its image, along `forward`; 0 in the sky and on open sea
};

}  // namespace scree
