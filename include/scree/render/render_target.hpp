#pragma once

#include "scree/render/frame.hpp"
#include "scree/render/gpu.hpp"
#include "scree/render/projection.hpp"

namespace scree {

/// The bits of a render target's stencil buffer, which say what a pixel shows. The sky has none,
/// and shallow water has both of the first two.
constexpr unsigned kShowsGround = 1;
constexpr unsigned kShowsWater = 2;
constexpr unsigned kShowsOther = 4;  ///< a cut side or a tree, which its own triangles shade
constexpr unsigned kShowsStone = 8;

/// One sample of a view in perspective, before the film curve.
struct RenderTarget {
  Projection projection;
  Texture light;  ///< linear
  Texture depthStencil;
  Texture meshDepths;         ///< in world units; 0 where there is no mesh
  Texture stoneFaces;         ///< the normal and skylight of a pixel's stone; none until one shows
  Texture stonePlaces;        ///< that stone's depth, its variety and the ground's height
  bool holdsRealSun = false;  ///< at its real strength, which is too much for half floats

  /// Fits the textures to a projection.
  void aim(const Projection& next);
  /// Makes a pass draw to the light, through this projection and under these tests.
  void bind(Pass& pass, Stencil stencil, DepthTest test = DepthTest::None) const;

  /// Puts the light through the film curve, and mixes it into the canvas as sample number `index`.
  Work toneMap(Gpu& gpu, Canvas canvas, int index, double toe) const;

  /// Fills the depths that effects read. `sea` is the height of a plane that has some too.
  /// `alongRays` gives distances from the eye instead, which are infinite in the sky.
  void resolveDepths(Gpu& gpu, Texture& depths, double sea, bool alongRays) const;
};

}  // namespace scree
