#pragma once

#include "scree/base/work.hpp"
#include "scree/gl/pass.hpp"

namespace scree {

class Gpu;

/// The grown trees and shrubs: their cards, for those that are near, and pictures of them from
/// several elevations, in leaf and bare, for those that are far.
class PlantAtlas {
public:
  /// Grows and draws whatever is still missing. It may be abandoned at any pause.
  Work bake(Gpu& gpu);
  void bind(Pass& pass) const;

private:
  Texture cards_;
  Texture pictures_;
  int baked_ = 0;  // layers of the pictures
};

}  // namespace scree
