#pragma once

#include <vector>

#include "scree/render/gpu.hpp"

namespace scree {

/// Draws a small picture of each preset, and adds its id to `ready`. `textures` owns them.
Work drawThumbnails(Gpu& gpu, double density, std::vector<Texture>& textures,
                    std::vector<unsigned>& ready);

}  // namespace scree
