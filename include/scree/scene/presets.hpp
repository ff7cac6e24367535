#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/scene/scene.hpp"

namespace scree {

struct Preset {
  std::string name;
  std::string about;
  Scene scene;
};

/// The scenes of assets/presets, in the order of their file names.
const std::vector<Preset>& presets();

const Scene& preset(std::string_view name);

/// What the first launch shows.
const Scene& firstScene();

/// The value in the preset that the scene came from, or else the control's default.
Value startingValue(const Scene& scene, const Layer& layer, const Param& param);

}  // namespace scree
