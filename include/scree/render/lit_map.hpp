#pragma once

#include "scree/render/field_cache.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

/// The map's colours on the field's lattice, for a map whose frames are late. Its sun turns too
/// slowly to show from one frame to the next, so each frame shades only new ground and one band of
/// the rest.
class LitMap {
public:
  explicit LitMap(Gpu& gpu) : gpu_(gpu) {}

  /// The share of the rows that must be shaded again after the scene has moved so far.
  static double shareOwed(const Motion& from, const Motion& to, double spacing);

  /// Whether the next update starts a round of the bands, and so wants new shadows.
  bool startsRound() const { return done_ == 0; }

  /// `pass` is map/light.frag, on a field that holds these nodes.
  Work update(const FieldCache& field, Pass pass, Rect nodes, double share);
  void forget();

  const Texture& colours() const { return colours_; }

private:
  Gpu& gpu_;
  Texture colours_;
  WrappingWindow window_;
  double done_ = 0;  // the share of the rows that this round has shaded
};

}  // namespace scree
