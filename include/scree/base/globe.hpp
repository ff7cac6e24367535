#pragma once

namespace scree {

/// A place on the Earth, in degrees north and east.
struct LatLon {
  double latitude = 0;
  double longitude = 0;
};

}  // namespace scree
