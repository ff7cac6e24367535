#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "scree/base/work.hpp"
#include "scree/codegen/recipes.hpp"
#include "scree/gl/device.hpp"
#include "scree/render/plant_atlas.hpp"

namespace scree {

/// The textures that a bake fills.
struct Baked {
  Texture heights;
  Texture marks;  ///< ridge, cavity, tint, and half the steepness of the broad shapes
  Texture water;  ///< its depth and flow, and a mask to show; one unused texel for dry land

  void ensure(Size size, bool repeats, bool watered);
  void bind(Pass& pass) const;
};

struct Buffers;

/// What every renderer on one context shares: the programs, uploaded rasters, and paced drawing.
class Gpu : public Device {
public:
  Gpu();

  /// Compiled on first use, then kept.
  std::shared_ptr<Program> program(const Recipe& recipe);

  /// The program that bakes a scene's land. A stack that is too long for the driver's compute
  /// shaders, as 24 gully filters are for NVIDIA's, gets a fragment shader.
  std::shared_ptr<Program> bakeProgram(const Scene& scene);

  /// A raster's texture, uploaded unless someone still holds the one for this key.
  std::shared_ptr<Texture> upload(size_t key, const std::function<Texture()>& make);

  /// Draws in pieces of a few milliseconds with a pause after each, so that the window keeps
  /// answering and no draw nears a driver's watchdog.
  Work paint(const Pass& pass, Rect area);
  Work paint(const Pass& pass, const IndexMesh& mesh, std::vector<glm::vec4> instances);
  Work paint(const Pass& pass, std::vector<uint32_t> indices);

  /// Whether programs that are compiled from now on are rewritten for llvmpipe: flat_uniforms.hpp.
  bool flatUniforms;
  /// Whether land is baked by a compute shader.
  bool computeBake = false;
  PlantAtlas plants;
  /// For questions about single points. Making textures anew would cost more than the answer.
  Baked probed;
  /// The textures that the last bake of rivers has done with, for the next to reuse.
  std::vector<Texture> spareRiverTables;

  /// The buffers of another tool's shader, as the window has them.
  std::weak_ptr<Buffers> liveBuffers;

  struct Counts {
    int64_t compiles = 0;
    int64_t passes = 0;   ///< each counts once, however many pieces the clock cuts it into
    int64_t heights = 0;  ///< evaluated for a cache or an export
  };
  Counts counts;

private:
  struct Cached {
    std::shared_ptr<Program> program;
    int64_t lastUse = 0;
  };
  std::map<std::string, Cached> programs_;
  std::set<std::string> refusedComputes_;  // the keys of those that did not compile
  std::map<size_t, std::weak_ptr<Texture>> uploads_;
  int64_t uses_ = 0;
  double queuedSeconds_ = 0;  // the likely seconds of what has been drawn since the last wait
};

}  // namespace scree
