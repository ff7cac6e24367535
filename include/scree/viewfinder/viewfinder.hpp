#pragma once

#include "scree/scene/viewpoint.hpp"
#include "scree/viewfinder/survey.hpp"

namespace scree {

inline double aspectOf(Size picture) {
  return static_cast<double>(picture.x) / std::max(picture.y, 1);
}

struct ViewfinderOptions {
  double aspect = 16.0 / 9;  ///< the picture's width over its height
  /// The sun and the moon stay. Otherwise their bearings turn with the camera, or change sides.
  bool keepsSun = false;

  bool operator==(const ViewfinderOptions&) const = default;
};

/// The best views near the place of a scene of terrain, for its lens, tilt and altitude. They
/// differ from one another, the best comes first, and there is at least one.
Work findViews(Gpu& gpu, Scene scene, ViewfinderOptions options, std::vector<Viewpoint>& views);

/// The same on a survey that has been measured, within `radius` of its middle.
Work findViews(Survey& survey, double radius, Scene scene, ViewfinderOptions options,
               std::vector<Viewpoint>& views);

/// The view of that rank, from 1. Throws if there are not so many.
const Viewpoint& viewRanked(const std::vector<Viewpoint>& views, int rank);

/// Moves the scene to the view of that rank.
Work goToView(Gpu& gpu, Scene& scene, ViewfinderOptions options, int rank);

}  // namespace scree
