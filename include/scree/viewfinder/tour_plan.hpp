#pragma once

#include "scree/viewfinder/viewfinder.hpp"

namespace scree {

/// Plans a closed flight from the scene's camera through the best views around it, for startTour().
/// With `seconds`, it is short enough to be flown in that time; without, it takes in the district.
/// `aspect` is the picture's width over its height.
Work planTour(Gpu& gpu, Scene scene, double aspect, std::optional<double> seconds, Tour& tour);

}  // namespace scree
