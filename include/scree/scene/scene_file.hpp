#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "scree/base/error.hpp"
#include "scree/scene/scene.hpp"

/// The `.scree` format, described in docs/scenes.md.
namespace scree {

constexpr int kSceneFormat = 1;

/// Where a scene's text is kept, which decides the files that it may name. With no folder, none.
struct SceneHome {
  Path folder = {};  ///< shaders within it are named, by their paths from it
  /// Only for what Scree writes to read back itself: any shader is named, by its absolute path.
  bool trusted = false;

  static SceneHome of(const Path& file) { return {std::filesystem::absolute(file).parent_path()}; }
};

/// A heightmap's or a painting's cells, on their way into a scene's text.
struct SavedRaster {
  std::string id;    ///< hexadecimal digits that follow from the contents
  size_t bytes = 0;  ///< before packing
  std::function<std::string()> data;
};

/// Says whether a raster's data is kept elsewhere, so that the text need hold only its id.
using KeptElsewhere = std::function<bool(const SavedRaster&)>;
/// Gives the data that was kept elsewhere under an id, or throws.
using FetchRaster = std::function<std::string(const std::string& id)>;

/// With every value, the user's own shaders, and any heightmap or painting.
std::string printScene(const Scene& scene, const SceneHome& home = {},
                       const KeptElsewhere& keptElsewhere = {});

/// Writes a whole scene to a file.
void saveScene(const Path& path, const Scene& scene);

/// `name` places the errors and the warnings.
Scene parseScene(std::string_view text, const std::string& name, Warnings& warnings,
                 const SceneHome& home = {}, const FetchRaster& fetch = {});

/// The data that a scene's text holds under an id; empty if it holds none.
std::string rasterDataIn(std::string_view text, const std::string& name, const std::string& id);

}  // namespace scree
