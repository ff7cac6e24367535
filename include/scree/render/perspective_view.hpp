#pragma once

#include "scree/render/kept_image.hpp"
#include "scree/render/plant_shadows.hpp"
#include "scree/render/render_target.hpp"
#include "scree/render/scatter.hpp"
#include "scree/render/sea.hpp"
#include "scree/render/upsampler.hpp"
#include "scree/render/view_renderer.hpp"

namespace scree {

/// The one way to draw 3D. A mesh finds each pixel's depth, and then the background, the land, the
/// water and what stands on the land are each shaded where they show. The vista and the orbit view
/// differ in their ground and their background, which the virtual functions give.
class PerspectiveView : public ViewRenderer {
public:
  void compile(const Scene& scene) final;
  Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) final;

protected:
  /// What a view works out for each frame. Lengths are in world units.
  struct Setup {
    Camera camera;  ///< its position is from the mesh's anchor
    MeshLayout mesh;
    double near = 0;              ///< the depth of the near plane
    double subjectDepth = 0;      ///< what effects take the picture to be about
    double nearestMirrored = 0;   ///< the distance to the nearest thing that the sea mirrors
    double openSea = 0;           ///< the mesh leaves out sea that is deeper; 0 if it leaves none
    double plantShadowReach = 0;  ///< from the eye; 0 if plants cast no shadows
  };

  /// `folder` is the view's own under shaders/engine, with its geometry.glsl and surface.glsl.
  PerspectiveView(Gpu& gpu, std::string folder);

  /// Bakes the view's caches, and fills setup_.
  virtual Work prepare(const Scene& scene, Frame frame) = 0;
  /// Gives a pass what the shaders in the view's folder need.
  virtual void bind(Pass& pass, const Scene& scene) const = 0;
  virtual void bindScatterShadows(Pass& /*pass*/, const ScatterKind& /*kind*/) const {}
  virtual std::optional<glm::dvec2> patchHeights(glm::ivec2 patch, int level) const = 0;
  /// Whether a patch may lie under the sea. A view that can tell need not classify its sea pixel by
  /// pixel, unless it leaves some out of the mesh.
  virtual bool isFlooded(const glm::vec4& /*patch*/) const { return false; }
  /// The texels in which the sea may show.
  virtual Rect seaTexels(const Projection& projection) const = 0;
  /// `rows` is the height of the image that the kind is drawn in.
  virtual ScatterArea scatterArea(const ScatterKind& kind, const Scene& scene, const Frame& frame,
                                  double rows) const = 0;
  /// Draws whatever is not land, after the mesh. `patches` are those of the mesh.
  virtual Work drawBackground(const Scene& scene, RenderTarget& target,
                              std::vector<glm::vec4> patches);
  /// Puts any air in front of all that a target shows.
  virtual Work drawAir(const Scene& scene, Frame frame, RenderTarget& target);
  /// Called when a frame is whole.
  virtual void finish(const Scene& /*scene*/, const Frame& /*frame*/) {}

  /// A pass of this frame, with everything bound but its target.
  Pass passOf(const Recipe& recipe) const;
  /// The stage as this frame's quality compiles it.
  Stage forQuality(Stage stage) const;

  Gpu& gpu_;
  Land land_;
  glm::dvec2 relief_{0};
  Sea sea_;
  Setup setup_;
  std::vector<Scatter> scatters_;  // one for each kind
  RenderTarget direct_;

private:
  /// The instances of one kind that get one of its shapes.
  struct Batch {
    Scatter* scatter;
    size_t shape;
    ScatterArea area;
    double pixelAngle;  ///< radians that the shape's smallest detail should span
    Scatter::Instances instances;
  };

  /// A stage whose vertex shader, if it has one, can ask for this view's ground.
  Stage withGeometry(Stage stage) const;
  /// A stage that calls the look, joined with this view's surface and geometry.
  Recipe recipeOf(const Scene& scene, Stage stage) const;

  /// scatterArea(), or none for a kind that the look lacks or the frame cannot afford.
  ScatterArea shownArea(const Scatter& scatter, const Scene& scene, const Frame& frame,
                        double rows) const;

  /// Points direct_ at one sample of a frame.
  void aimSample(const Frame& frame, int sample);
  void aimPlantShadows(const Scene& scene, const Frame& frame);
  Work castPlantShadows(const Scene& scene, Frame frame);
  Work drawGround(const Scene& scene, Frame frame, RenderTarget& target, Rect wet);
  Work drawMesh(const RenderTarget& target, MeshLayout mesh, std::vector<glm::vec4> patches);
  Work markWater(const Scene& scene, Rect wet);
  Work drawMirror(const Scene& scene, Frame frame, Rect sea);
  Work drawWater(const Scene& scene, Frame frame, Rect wet, bool hasMirror);
  /// The stones that a target shows, or else all the other kinds, in the order to draw them.
  std::vector<Batch> visibleBatches(const Scene& scene, const Frame& frame,
                                    const RenderTarget& target, bool stones);
  Work drawStones(const Scene& scene, Frame frame, RenderTarget& target);
  Work drawPlants(const Scene& scene, Frame frame, const RenderTarget& target);

  std::string folder_;
  IndexMesh patch_;
  Pass shared_;  // the land's, whose uniforms and textures every other pass gets too
  bool quick_ = false;
  PlantShadows plantShadows_;
  RenderTarget mirror_;
  Texture hidesBed_;  // 1 where the water is too deep for its bed to show
  KeptImage keptMirror_;
  Upsampler upsampler_;
};

}  // namespace scree
