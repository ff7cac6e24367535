#pragma once

#include "scree/render/field_cache.hpp"
#include "scree/render/quality.hpp"
#include "scree/render/scatter_kinds.hpp"
#include "scree/render/terrain_mesh.hpp"

namespace scree {

/// The part of a kind's lattice that a view shows.
struct ScatterArea {
  Rect nodes;        ///< empty if it shows none
  int side = 0;      ///< the most nodes along a side that it will ask for as it moves
  double range = 0;  ///< the distance at which instances have shrunk away, in world units
  double size = 1;   ///< a factor on them all
};

/// Who looks at a kind's instances: a camera, or the sun.
struct ScatterViewer {
  glm::dvec3 eye;     ///< from the anchor; ranges are measured from the real camera's
  double pixelAngle;  ///< that a shape's smallest detail should span
  std::function<bool(glm::dvec3 low, glm::dvec3 high)> sees;
  bool splitsTiles = false;  ///< near instances are culled and given a shape a few at a time
};

/// The instances of one kind around a view. The kind's rule places them, on ground that is baked at
/// the kind's own spacing. So they stand in the same places in every view and at every size.
class Scatter {
public:
  /// Nodes, counted from the first of an area.
  using Instances = std::vector<glm::vec4>;

  /// One instance, in world units.
  struct Listed {
    glm::dvec2 position;
    double width;
    double height;
    double turns;  ///< anticlockwise, seen from above
    int form;
  };

  Scatter(Gpu& gpu, const ScatterKind& kind) : gpu_(gpu), kind_(kind), ground_(gpu, false) {}

  /// Runs the rule wherever that has not been done. It may be abandoned at any pause.
  Work place(const Scene& scene, const Land& land, glm::dvec2 relief, ScatterArea area);

  /// For each of the kind's shapes, the instances that a viewer may see, nearest first. Only those
  /// are drawn, so an empty node costs nothing.
  std::vector<Instances> visible(const ScatterViewer& viewer, const MeshLayout& mesh,
                                 const ScatterArea& area) const;

  /// Adds the instances at these nodes, which have just been placed.
  Work list(const Scene& scene, Rect nodes, std::vector<Listed>& instances);

  /// Draws instances as one of the shapes, with a pass that has that shape's program.
  Work draw(Pass pass, size_t shape, ScatterArea area, Instances instances);
  /// Lets a pass ask what stands at the nodes of an area that has been placed.
  void bind(Pass& pass, const ScatterArea& area) const;

  const ScatterKind& kind() const { return kind_; }

private:
  /// `pixels` is how many the kind's widest instance would be across, at these nodes.
  void addInstances(const Rect& nodes, glm::ivec2 first, double pixels,
                    std::vector<Instances>& instances) const;
  void bindLattice(Pass& pass) const;

  Gpu& gpu_;
  const ScatterKind& kind_;
  FieldCache ground_;
  WrappingWindow window_;
  Texture records_;                // a Placement of scatter/lattice.glsl for each node
  std::vector<IndexMesh> meshes_;  // one for each shape, once any has been drawn
  Raster<uint8_t> widths_;         // a copy of their first channel, which is 0 where nothing stands
};

}  // namespace scree
