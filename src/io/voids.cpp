#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "readers.hpp"

namespace scree {
namespace {

constexpr std::array kVoidMarks = {
    -999.0F, -999.9F, -9999.0F, -9999.9F, -99999.0F, -999999.0F, 9999.0F, 99999.0F,  // surveys
    -32768.0F, -32767.0F, 32767.0F, 65535.0F,  // the ends of 16 bits; Terrarium's black and
                                               // yellow
    32767.99609375F,                           // Terrarium's white
    -10000.0F, 1667696.0F, 1667721.5F};        // Mapbox's black, yellow and white

/// A mark that is this near to other heights may be real: the deepest trenches pass -9999 m.
constexpr float kLeastGap = 500;

/// Heights beyond this are the ends of a float's range, which are always filled.
constexpr float kLargestHeight = 1e7F;

bool isVoidMark(float sample) {
  return std::ranges::find(kVoidMarks, sample) != kVoidMarks.end();
}

}  // namespace

void clearUndeclaredVoids(Raster<float>& samples, const HeightmapFile& file) {
  if (!file.sidecar.is_null()) return;  // Scree's own exports have no voids
  std::set<float> marks;
  float low = HUGE_VALF;
  float high = -HUGE_VALF;
  for (const float sample : samples.cells) {
    if (isVoidMark(sample)) {
      marks.insert(sample);
    } else if (std::abs(sample) < kLargestHeight) {
      low = std::min(low, sample);
      high = std::max(high, sample);
    }
  }
  if (low > high) return;
  for (const float mark : marks) {
    if (mark > low - kLeastGap && mark < high + kLeastGap) continue;
    const auto count = std::ranges::count(samples.cells, mark);
    std::ranges::replace(samples.cells, mark, NAN);
    file.warn(
        fmt::format("holds {} in {} of its cells, far from its other heights; they are taken as "
                    "voids, and filled from the ground around them",
                    mark, count));
  }
}

}  // namespace scree
