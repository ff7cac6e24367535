#pragma once

#include "scree/render/frame.hpp"
#include "scree/render/shadow_map.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/orbit_camera.hpp"

namespace scree {

/// Keeps the caches that the map and the orbit view draw from, and sets up their passes.
class TerrainView {
public:
  explicit TerrainView(Gpu& gpu)
      : gpu_(gpu), field_(gpu, true), coarse_(gpu, false), shadows_(gpu) {}

  /// Bakes what the frame's region lacks, and makes `pass` ready to draw it.
  Work prepare(const Scene& scene, Frame frame, Pass& pass);

  /// Whether prepare() would bake little or nothing.
  bool isBaked(const Scene& scene, const Frame& frame);

  /// How many nodes of the map's cache go to a pixel's side.
  static int density(const Frame& frame) { return frame.samples > 1 ? 2 : 1; }

  /// As of the last orbit frame.
  const Block& block() const { return block_; }

private:
  /// The ground that a frame shows, and the lattice that it is baked on.
  struct Footprint {
    glm::dvec2 low{0};
    glm::dvec2 high{0};
    double spacing = 0;

    Rect nodes() const { return Rect::around(low / spacing, high / spacing).grown(2); }
  };
  static Footprint footprint(const Scene& scene, const Frame& frame);

  Work castShadows(const Scene& scene, const Frame& frame, Footprint ground);
  Work measureBlock(Footprint ground);

  Gpu& gpu_;
  Land land_;
  FieldCache field_;
  FieldCache coarse_;  // reaches beyond the map, for the ground that shades it from outside
  ShadowMap shadows_;
  Texture extent_;
  Block block_;
  double crag_ = 0;
  Value blockKey_{0};
};

}  // namespace scree
