#pragma once

#include <memory>

#include "scree/render/frame.hpp"
#include "scree/render/gpu.hpp"
#include "scree/scene/pick_data.hpp"

namespace scree {

/// Finds what a scene shows before its effects: there is one for each view, and one for another
/// tool's shader. Each keeps the caches that it draws from.
class ViewRenderer {
public:
  virtual ~ViewRenderer() = default;

  /// Compiles what draw() needs of the scene's layers. Throws if one is broken.
  virtual void compile(const Scene& scene) = 0;
  /// Draws the frame's region, display-encoded, and raises `progress` from 0 toward 1.
  virtual Work draw(const Scene& scene, Frame frame, Canvas canvas, double& progress) = 0;
  /// Whether draw() would bake little or nothing.
  virtual bool isBaked(const Scene& scene, const Frame& frame) = 0;

  /// Whether draw() mixes several passes in the canvas, which then needs more than 8 bits.
  virtual bool accumulates(const Scene& /*scene*/, const Frame& frame) const {
    return frame.samples > 1;
  }

  /// The ground as it was last drawn, for the mouse.
  PickData pickData;
};

/// Where in its pixel a sample falls: a rank-1 lattice, even for any count and centred for one.
glm::dvec2 samplePoint(int index, int count);

/// A pass with the shared controls, the look's, and the sun.
Pass lookPass(Gpu& gpu, const Scene& scene, const Recipe& recipe);

}  // namespace scree
