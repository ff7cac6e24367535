#pragma once

#include <array>
#include <cstddef>

namespace scree {

/// How finely a frame is drawn. It never changes what is there.
enum class Quality {
  /// As Flight, for a window whose frames are late. Only drift has changed since this renderer's
  /// last frame, which had the same pixels and one sample, so what has hardly moved may be reused.
  Late,
  Draft,   ///< a small picture that stands in while a control is dragged on a slow machine
  Flight,  ///< a picture that is soon replaced, or a file of few samples
  Final
};

/// What each pass may spend.
struct Budget {
  bool reusesFrames;
  double vistaMeshShare;    ///< of the radius to which a level is shaded, if that is over the least
  double blockCellPixels;   ///< the least width of a cell of the orbit view's mesh, at 1080 rows
  bool quick;               ///< shaders are compiled with QUICK, and take fewer octaves and steps
  double scatterShare;      ///< of each kind's reach, within which it stands on the vista's land
  size_t scatterKinds;      ///< how many of the kinds are drawn, from the first
  double shapeCoarseness;   ///< a factor on the width up to which each simpler shape serves
  int shadowCascades;       ///< maps of the plants' shadows
  int mostCloudCoarseness;  ///< pixels along the side of a texel of the clouds
  int mirrorCoarseness;     ///< and along one of the water's mirror image
};

constexpr Budget budgetOf(Quality quality) {
  constexpr std::array<Budget, 4> kBudgets = {{
      {true, 0, 5.5, true, 0.25, 1, 4, 0, 5, 2},
      {false, 0, 5.5, true, 0.25, 1, 4, 0, 5, 3},
      {false, 0, 5.5, true, 0.4, 6, 2.5, 2, 4, 3},
      {false, 0.6, 0.7, false, 1, 7, 1, 3, 1, 2},
  }};
  return kBudgets.at(static_cast<size_t>(quality));
}

/// With more samples than this, a frame is worth the final quality.
constexpr int kMostFlightSamples = 4;

constexpr Quality qualityFor(int samples) {
  return samples > kMostFlightSamples ? Quality::Final : Quality::Flight;
}

}  // namespace scree
