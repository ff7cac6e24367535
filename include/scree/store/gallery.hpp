#pragma once

#include <vector>

#include "scree/base/system.hpp"

/// The scenes that the user has saved, wherever they lie. Each is known by its file's stem.
namespace scree {

/// Those that are still there, the latest first.
std::vector<Path> galleryFiles();

void addToGallery(const Path& scene);
/// The file itself stays.
void removeFromGallery(const Path& scene);

}  // namespace scree
