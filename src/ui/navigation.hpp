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

  /// Where a position comes to if it is dragged so far over the image. That does not depend on the
  /// ground, which may be moving with it.
  virtual glm::dvec2 dragged(glm::dvec2 position, glm::dvec2 drag) const = 0;

  virtual void move(const Gesture& gesture) const = 0;
};

/// A move on the screen, in image heights with y up.
glm::dvec2 inImageHeights(const Ui& ui, ImVec2 move);
glm::dvec2 mousePoint(const Ui& ui);
ImVec2 onScreen(const Ui& ui, glm::dvec2 point);
/// A line over the picture, which shows on any ground.
void drawLine(const std::vector<ImVec2>& points);

/// What can be dragged on the picture: the camera's marker, and filters that have a place.
void handles(const Ui& ui, const Navigation& view);
/// Puts the filter that is waiting for its place on the ground under the mouse, at a click.
void placeByClick(const Ui& ui);

std::unique_ptr<Navigation> mapNavigation(const Ui& ui);
std::unique_ptr<Navigation> orbitNavigation(const Ui& ui);
std::unique_ptr<Navigation> vistaNavigation(const Ui& ui);

}  // namespace scree::ui
