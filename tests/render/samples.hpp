#pragma once

#include "support/support.hpp"

/// For the tests that walk over maps of rivers.
namespace scree::test {

template <class Visit>
void forEachSample(Size size, Visit visit) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) visit(Size(x, y));
  }
}

template <class Visit>
void forEachNeighbour(Size size, Size at, Visit visit) {
  forEachSample(Size(3), [&](Size step) {
    const Size other = at + step - 1;
    if (other != at && Rect::ofSize(size).contains({other, other + 1})) visit(other);
  });
}

/// The wet samples of a map of water, in bodies that join side to side.
inline std::vector<std::vector<Size>> watersOf(const Raster<float>& depths) {
  std::vector<std::vector<Size>> waters;
  Raster<uint8_t> seen(depths.size);
  forEachSample(depths.size, [&](Size start) {
    std::vector<Size> body;
    const auto add = [&](Size at) {
      if (depths[at] > 0 && std::exchange(seen[at], 1) == 0) body.push_back(at);
    };
    add(start);
    // NOLINTNEXTLINE(modernize-loop-convert): the body grows as it is walked
    for (size_t next = 0; next < body.size(); ++next) {
      const Size at = body[next];
      forEachNeighbour(depths.size, at, [&](Size other) {
        if (other.x == at.x || other.y == at.y) add(other);
      });
    }
    if (!body.empty()) waters.push_back(std::move(body));
  });
  return waters;
}

inline bool onBorder(Size size, Size at) {
  return !Rect::ofSize(size).grown(-1).contains({at, at + 1});
}

}  // namespace scree::test
