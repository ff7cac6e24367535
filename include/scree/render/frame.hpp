#pragma once

#include "scree/gl/texture.hpp"
#include "scree/scene/scene.hpp"

namespace scree {

/// Which part of which image to draw, and how well.
struct Frame {
  Size image{0};
  Rect region;
  int samples = 1;
  /// The image height that the land is baked for, if not this image's own. A quick, small draft
  /// can so be drawn from the cache of the full picture.
  int landRows = 0;
  bool draft = false;  ///< seen for a moment only, so rays may stride over thin ridges
  bool live = false;   ///< the window's, where a shader's buffers outlast a change of its controls
  /// Only drift has changed since this renderer's last frame, which had the same pixels and one
  /// sample. What has hardly moved may then be kept from the frames before.
  bool follows = false;
  bool passing = false;  ///< the window's, which draws a better one as soon as it is at rest

  bool operator==(const Frame&) const = default;
  int bakedRows() const { return landRows > 0 ? landRows : image.y; }

  static Frame whole(Size image, int samples = 1) { return {image, Rect::ofSize(image), samples}; }
};

/// With more samples than this, a frame also gets the finest mesh, trees and clouds.
constexpr int kMostQuickSamples = 4;

inline bool isFinal(const Frame& frame) {
  return frame.samples > kMostQuickSamples;
}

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
