#pragma once

#include "scree/scene/viewpoint.hpp"
#include "scree/viewfinder/survey.hpp"

namespace scree {

struct ViewfinderOptions {
  double aspect = 16.0 / 9;  ///< the picture's width over its height
  /// The sun's bearing stays. Otherwise it turns with the camera, and may change sides.
  bool keepsSun = false;

  bool operator==(const ViewfinderOptions&) const = default;
};

/// The best views near the place of a scene of terrain, for its lens, tilt and altitude. They
/// differ from one another, the best comes first, and there is at least one.
Work findViews(Gpu& gpu, Scene scene, ViewfinderOptions options, std::vector<Viewpoint>& views);

/// The same on a survey that has been measured.
Work findViews(Survey& survey, Scene scene, ViewfinderOptions options,
               std::vector<Viewpoint>& views);

/// Moves the scene to the view of that rank, from 1. Throws if there are not so many.
Work goToView(Gpu& gpu, Scene& scene, ViewfinderOptions options, int rank);

}  // namespace scree
