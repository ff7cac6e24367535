#pragma once

#include <memory>

#include "parts.hpp"

namespace scree::ui {

/// What the mouse and the keys did on the picture in one frame. Points and moves are in image
/// heights from its middle, with y up.
struct Gesture {
  glm::dvec2 point{0};
  glm::dvec2 drag{0};
  bool mainButton = false;  ///< whether the drag is with the button that does not paint
  double wheel = 0;
  bool doubleClick = false;
  glm::dvec3 walk{0};  ///< right, ahead and up, in seconds that their keys were held
};

/// How one view ties the picture to the ground, for one frame.
class Navigation {
public:
  virtual ~Navigation() = default;

  /// The world position that shows at a point of the image, if any ground does.
  virtual std::optional<glm::dvec2> groundAt(glm::dvec2 point) const = 0;

  /// Where a world position shows. `near` is a point of the image where ground close to it shows.
  virtual std::optional<glm::dvec2> pointOf(glm::dvec2 position, glm::dvec2 near) const = 0;

  virtual void move(const Gesture& gesture) const = 0;
};

std::unique_ptr<Navigation> mapNavigation(const Ui& ui);
std::unique_ptr<Navigation> orbitNavigation(const Ui& ui);
std::unique_ptr<Navigation> vistaNavigation(const Ui& ui);

}  // namespace scree::ui
