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
  bool replaced = false;
};

/// The scenes of assets/presets, in the order of their file names, and then the replaced ones.
const std::vector<Preset>& presets();

/// Those that the window offers, landscapes first. One that a better has replaced still opens by
/// name.
const std::vector<Preset>& offeredPresets();

const Scene& preset(std::string_view name);

/// What the first launch shows.
const Scene& firstScene();

/// The value in the preset that the scene came from, or else the control's default.
Value startingValue(const Scene& scene, const Layer& layer, const Param& param);

}  // namespace scree
