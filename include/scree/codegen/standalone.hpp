#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/scene/scene.hpp"
#include "scree/scene/source_target.hpp"

/// A scene as source that runs without Scree.
namespace scree {

/// The parts of this scene that the target cannot carry.
std::vector<std::string> leftOut(const Scene& scene, SourceTarget target);

/// The present values are constants, and time 0 is the scene's present.
std::string standaloneSource(const Scene& scene, SourceTarget target);

}  // namespace scree
