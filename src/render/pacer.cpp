#include "scree/render/pacer.hpp"

#include <algorithm>

namespace scree {

void Pacer::record(double seconds, int lastStep) {
  constexpr int kFramesToChange = 3;
  constexpr double kRoomToDouble = 3;  // a frame must be this many times quicker than it need be
  constexpr double kRoomToStopReusing =
      5;  // shading a whole map costs four times what sliding does
  step_ = std::min(step_, lastStep);
  const double room = step_ == 1 ? kRoomToStopReusing : kRoomToDouble;
  const int wanted = seconds > frameSeconds ? 1 : seconds * room < frameSeconds ? -1 : 0;
  votes_ = votes_ * wanted > 0 ? votes_ + wanted : wanted;
  if (std::abs(votes_) < kFramesToChange) return;
  step_ = std::clamp(step_ + wanted, 0, lastStep);
  votes_ = 0;
}

}  // namespace scree
