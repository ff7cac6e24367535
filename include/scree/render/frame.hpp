#pragma once

#include "scree/gl/texture.hpp"
#include "scree/render/quality.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// Which part of which image to draw, and how well.
struct Frame {
  Size image{0};
  Rect region;
  int samples = 1;
  Quality quality = qualityFor(samples);
  /// The image height that the land is baked for. A quick, small draft can so be drawn from the
  /// cache of the full picture.
  int bakedRows = image.y;

  bool operator==(const Frame&) const = default;
  Budget budget() const { return budgetOf(quality); }

  static Frame whole(Size image, int samples = 1) { return {image, Rect::ofSize(image), samples}; }
};

/// In world units, over the same pixels as a Canvas.
struct Depths {
  Texture texture;
  double subject = 0;  ///< the depth of what the view is about; 0 if the view has no depths
};

/// A texture that holds part of the whole image.
struct Canvas {
  const Texture* texture = nullptr;
  glm::ivec2 corner{0};
  Depths* depths = nullptr;  ///< for the view to fill, if an effect wants them
};

/// What the window refines to, and what files get unless told otherwise. The map's layers drop
/// the detail that would alias, so one sample is enough there.
inline int usualSamples(const Scene& scene) {
  return scene.shows(View::Orbit) || scene.shows(View::Vista) ? 8 : 1;
}

}  // namespace scree
