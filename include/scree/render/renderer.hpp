#pragma once

#include "scree/render/post_chain.hpp"
#include "scree/render/terrain_view.hpp"

namespace scree {

/// Draws a Frame of a Scene. The window, the command line and every export come here.
/// One Renderer does one draw at a time; several can share a Gpu.
class Renderer {
public:
  /// The map is baked at most `cacheSide` nodes a side at a time. A view that is larger is still
  /// drawn, in parts, but is baked anew each time.
  explicit Renderer(Gpu& gpu, int cacheSide = 8192)
      : gpu_(gpu), cacheSide_(cacheSide), terrain_(gpu), post_(gpu) {}

  /// Makes `target` an 8-bit picture of the frame's region. The scene must outlive the work.
  Work draw(const Scene& scene, Frame frame, Texture& target);

  /// Roughly how much of the draw in hand is done, from 0 to 1.
  double progress() const { return progress_; }
  TerrainView& terrain() { return terrain_; }

private:
  Work drawTerrain(const Scene& scene, Frame frame, Canvas canvas);
  Work drawPicture(const Scene& scene, Frame frame, Canvas canvas);

  Gpu& gpu_;
  int cacheSide_;
  TerrainView terrain_;
  PostChain post_;
  Texture beforePost_;
  double progress_ = 0;
};

/// Compiles all that a scene needs. Throws if a shader is broken, or needs what Scree lacks.
void compileScene(Gpu& gpu, const Scene& scene);

}  // namespace scree
