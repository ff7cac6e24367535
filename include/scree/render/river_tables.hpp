#pragma once

#include <array>

#include "scree/codegen/table_sizes.hpp"
#include "scree/render/gpu.hpp"

namespace scree {

/// The rivers' nodes, links, channels and nearest links around some ground: the tables of
/// engine/rivers. They are the same for every site near them, so they are baked before the ground
/// is.
class RiverTables {
public:
  using Programs = std::array<std::shared_ptr<Program>, tables::kRiverTables.size()>;

  /// In the largest cells: how far off ground can lie and still move a river.
  static constexpr double kInfluence = 6;

  /// `cell` is that of the largest rivers, and `spacing` what the layers are told.
  /// It borrows the spare textures for itself, since another bake may run while this one pauses.
  RiverTables(Gpu& gpu, double cell, double spacing);
  ~RiverTables() { gpu_.spareRiverTables = std::move(textures_); }
  RiverTables(const RiverTables&) = delete;
  RiverTables& operator=(const RiverTables&) = delete;

  /// The widest ground that one fill() should be asked for, in world units.
  double widest() const;

  /// `ground` has the land's uniforms, and gets the tables for sites from `low` to `high`.
  Work fill(const Programs& programs, Pass& ground, glm::dvec2 low, glm::dvec2 high);

  /// For a pass that must run before there are any tables, and so finds no river.
  static void bindNone(Pass& ground);

private:
  double cellOf(int order) const;

  Gpu& gpu_;
  std::vector<Texture> textures_;
  double cell_;
  int orders_ = 1;  // how many of them the samples can show
};

}  // namespace scree
