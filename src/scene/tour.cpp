#include "scree/scene/tour.hpp"

#include <array>
#include <cmath>

#include <glm/common.hpp>

namespace scree {

glm::dvec3 Tour::at(double travel) const {
  const double along = glm::mod(travel, lap()) / interval;
  const auto last = static_cast<size_t>(along);
  std::array<glm::dvec3, 4> near{};
  for (size_t i = 0; i < near.size(); ++i) {
    near.at(i) = stations[(last + stations.size() + i - 1) % stations.size()];
    // The camera turns the short way from the station that it has last passed.
    const double bearing = stations[last % stations.size()].z;
    near.at(i).z = bearing + std::remainder(near.at(i).z - bearing, 360.0);
  }
  // Catmull and Rom's spline.
  const auto& [before, from, to, after] = near;
  const double t = glm::fract(along);
  return from + t / 2 *
                    (to - before +
                     t * (2.0 * before - 5.0 * from + 4.0 * to - after +
                          t * (3.0 * (from - to) + after - before)));
}

}  // namespace scree
