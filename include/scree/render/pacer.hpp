#pragma once

namespace scree {

/// Decides what a scene that plays gives up to keep its frames on time. Step 0 gives up nothing.
/// Step 1 reuses old frames, and each step after that also halves the picture's area.
class Pacer {
public:
  /// Moves a step if several frames in a row have asked for it, since another size means baking
  /// anew. `seconds` is what one sample of a frame took, and `lastStep` the most that its view
  /// allows.
  void record(double seconds, int lastStep);

  bool isLate() const { return step_ > 0; }
  int halvings() const { return step_ > 0 ? step_ - 1 : 0; }

  /// A frame that takes longer than this is late.
  double frameSeconds = 1.0 / 30;

  /// This keeps half the pixels along each side.
  static constexpr int kLastStep = 3;

private:
  int step_ = kLastStep;  // it starts small, for a quick first picture
  int votes_ = 0;         // frames in a row that were slow or, if negative, quick
};

}  // namespace scree
