#pragma once

#include "scree/gl/texture.hpp"
#include "scree/render/quality.hpp"
#include "scree/scene/camera.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// One face of a panorama. It has the vista's eye and exposure, and looks its own way.
struct Face {
  double turn = 0;   ///< degrees to the right of the vista's bearing
  double tilt = 0;   ///< degrees above the horizon
  double field = 2;  ///< the image's height at distance 1

  bool operator==(const Face&) const = default;
  Camera camera(double bearing) const { return Camera::facing(bearing + turn, tilt, field); }
};

/// Which part of which image to draw, and how well.
struct Frame {
  Size image{0};
  Rect region;
  int samples = 1;
  Quality quality = qualityFor(samples);
  /// The image height that the land is baked for. A quick, small draft can so be drawn from the
  /// cache of the full picture.
  int bakedRows = image.y;
  std::optional<Face> face = {};
  /// If it is set, a view in perspective draws one sample at this size, and rebuilds the whole
  /// image from that and the frames before it.
  std::optional<Size> drawn = {};
  bool scatters = true;  ///< without, nothing stands on the land, and half as much is compiled
  /// A factor on the side of each cache. The Renderer lowers it when memory has run out.
  double cacheShare = 1;

  bool operator==(const Frame&) const = default;
  Budget budget() const { return budgetOf(quality); }
  /// The same for a view in perspective, where a slit has too few pixels to be worth the memory
  /// that its rows would ask for.
  double perspectiveCacheShare() const {
    constexpr double kTallest = 4;  // widths
    return cacheShare * std::min(kTallest * image.x / image.y, 1.0);
  }

  static Frame whole(Size image, int samples = 1) { return {image, Rect::ofSize(image), samples}; }
};

/// In world units, over the same part of the image as a Canvas, at the size that was drawn.
struct Depths {
  Texture texture;
  double subject = 0;  ///< the depth of what the view is about; 0 if the view has no depths
};

/// What a canvas takes of a 3D view.
enum class Transfer {
  Display,  ///< the colour for a screen
  Light,    ///< exposed light, before the film curve
  Decoded   ///< the colour for a screen, made linear, for a look that gives no light
};

/// A texture that holds part of the whole image.
struct Canvas {
  const Texture* texture = nullptr;
  glm::ivec2 corner{0};
  Depths* depths = nullptr;               ///< for the view to fill, if an effect wants them
  Transfer transfer = Transfer::Display;  ///< with any other, depths are along each ray
};

/// What the window refines to, and what files get unless told otherwise. The map's layers drop
/// the detail that would alias, so one sample is enough there.
inline int usualSamples(const Scene& scene) {
  return scene.shows(View::Orbit) || scene.shows(View::Vista) ? 8 : 1;
}

}  // namespace scree
