#pragma once

#include <vector>

#include <glm/vec3.hpp>

namespace scree {

/// A closed flight, which takes the place of drift's circle.
struct Tour {
  /// Each is east and north of `center` in world units, and right of `yaw` in degrees.
  std::vector<glm::dvec3> stations;
  double interval = 1;  ///< from one station to the next, in seconds at drift 1

  /// Once round, in seconds at drift 1.
  double lap() const { return interval * static_cast<double>(stations.size()); }
  /// On a smooth curve through the stations, after so many seconds at drift 1.
  glm::dvec3 at(double travel) const;

  bool operator==(const Tour&) const = default;
};

}  // namespace scree
