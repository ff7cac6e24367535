#pragma once

#include "scree/render/gpu.hpp"
#include "scree/scene/steps.hpp"

namespace scree {

Work measureProfile(Gpu& gpu, Scene scene, Section section, Profile& profile);

}  // namespace scree
