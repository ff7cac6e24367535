#pragma once

#include "scree/render/cache_key.hpp"
#include "scree/render/gpu.hpp"
#include "scree/render/river_tables.hpp"

namespace scree {

/// Points of the world at origin + node * step.
struct Lattice {
  glm::dvec2 origin{0};
  glm::dvec2 step{1};
  double spacing = 0;  ///< what the layers are told; 0 asks for all their detail
};

/// A scene's land and filters, ready to be baked.
class Land {
public:
  Land() = default;
  Land(Gpu& gpu, const Scene& scene);

  /// What the ground depends on, without its paintings and with them.
  const CacheKey& shapeKey() const { return key_; }
  CacheKey key() const;

  const Paintings& paintings() const { return paintings_; }
  bool watered() const { return watered_; }

  /// How far from a change to its paintings the ground may change, in world units.
  double influence() const { return RiverTables::kInfluence * riverCell(); }

  /// Fills `texels` of the target; a texel's node is the texel plus `shift`.
  Work bake(const Lattice& lattice, const Baked& target, Rect texels, glm::ivec2 shift) const;

  /// The usual lowest and highest ground, as the layers declare it.
  glm::dvec2 relief() const { return declared(); }
  /// World units between the largest rivers; 0 if there are none.
  double riverCell() const { return riverPrograms_[0] ? declared().z : 0; }
  /// The height at one point, in world units.
  double heightAt(glm::dvec2 position) const;

private:
  /// What ground/relief.frag gives, asked for when it is first needed.
  Value declared() const;
  void addRivers(const Scene& scene);
  void addRasters(const Scene& scene);
  Pass passFor(const Lattice& lattice, const Baked& target, glm::ivec2 shift) const;

  Gpu* gpu_ = nullptr;
  Pass pass_;
  Recipe reliefRecipe_;
  CacheKey key_;
  Paintings paintings_;
  bool watered_ = false;
  RiverTables::Programs riverPrograms_;
  double riverMargin_ = 0;  // how far later filters may move a site
  mutable std::optional<Value> declared_;
  std::vector<std::shared_ptr<Texture>> rasters_;
};

/// Compiles the bake. Throws if a layer is broken, or the land lacks its heightmap.
void compileLand(Gpu& gpu, const Scene& scene);

}  // namespace scree
