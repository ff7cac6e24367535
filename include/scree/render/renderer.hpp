#pragma once

#include "scree/render/post_chain.hpp"
#include "scree/render/view_renderer.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

/// Draws a Frame of a Scene. The window, the command line and every export come here.
/// One Renderer does one draw at a time; several can share a Gpu.
class Renderer {
public:
  struct Options {
    int cacheSide = 8192;  ///< bounds the map's cache, in nodes
    /// It draws the window's picture, where another tool's shader keeps its buffers through a
    /// change of its controls.
    bool live = false;
  };

  explicit Renderer(Gpu& gpu) : Renderer(gpu, Options()) {}
  Renderer(Gpu& gpu, Options options) : gpu_(gpu), options_(options), post_(gpu) {}

  /// Makes `target` an 8-bit picture of the frame's region. The scene must outlive the work.
  Work draw(const Scene& scene, Frame frame, Texture& target);

  /// The same for a 3D view's linear light, in floats: after the exposure, and before the film
  /// curve and the effects. `distances` gets world units along each ray, and infinity in the sky.
  Work drawLight(const Scene& scene, Frame frame, Texture& light, Depths& distances);

  /// Roughly how much of the draw in hand is done, from 0 to 1.
  double progress() const { return progress_; }
  /// The view that draws this scene. It takes the place of any other, so call it between draws.
  ViewRenderer& viewFor(const Scene& scene);
  /// Whether draw() would bake little or nothing.
  bool isBaked(const Scene& scene, Frame frame);

  /// Its owner passes these on.
  Warnings warnings;

private:
  /// Runs a draw, and each time that memory runs out, starts it again with smaller caches.
  Work withinMemory(const Scene& scene, Frame frame, std::function<Work(Frame)> start);
  Work drawOnce(const Scene& scene, Frame frame, Texture& target);

  /// All that a view of terrain depends on. While that stays, only the effects are run again.
  struct Picture {
    Scene scene;
    Motion motion;
    Frame frame;
    bool hasDepths = false;

    bool operator==(const Picture&) const = default;
  };

  Gpu& gpu_;
  Options options_;
  std::unique_ptr<ViewRenderer> view_;
  PostChain post_;
  Texture beforePost_;
  std::optional<Picture> beforePostHolds_;
  Depths depths_;
  double progress_ = 0;
  double cacheShare_ = 1;
};

/// Compiles all that a scene needs. Throws if a shader is broken, or needs what Scree lacks.
void compileScene(Gpu& gpu, const Scene& scene);

}  // namespace scree
