#pragma once

#include <array>
#include <vector>

#include "scree/viewfinder/survey.hpp"

namespace scree {

/// What the viewfinder keeps of a scene's camera. Places in the picture are in its heights, from
/// its middle.
struct Lens {
  /// `aspect` is the picture's width over its height.
  Lens(const Scene& scene, double aspect);

  /// Where a line of sight of this slope crosses the picture, if its bearing is off the camera's
  /// by an angle of this cosine.
  double rowOf(double slope, double cosine = 1) const;
  double horizon() const { return rowOf(0); }

  double clearance;  ///< world units
  double tilt;       ///< the tangent of the angle
  double field;      ///< the picture's height at distance 1
  double width;      ///< from side to side, in degrees
  double waves;      ///< the control; a scene with a rough sea is about that sea
};

/// One column of the picture. A share is a part of its height.
struct Column {
  double skyline = -0.5;  ///< its row, which may lie outside the picture
  glm::dvec3 summit{0};   ///< the point that makes the skyline
  double summitDistance = 0;
  std::array<double, 4> depths{};  ///< the land's shares, from near to far
  double water = 0;
  double foreground = 0;  ///< dry land that is close, and below the eye
  double blocked = 0;     ///< land and trees that are close, and stand in the way
  double cliffs = 0;
  double drop = 0;     ///< shares, each times how far below the eye it lies, in reliefs
  double missing = 0;  ///< the share below the horizon that lies past the land's edge
  int ridges = 0;      ///< that hide land behind them
};

/// A piece of land that shows in the picture.
struct Seen {
  glm::dvec3 point{0};
  double share = 0;
};

/// Looks across a survey, without drawing. The steepest line of sight so far gives the skyline, and
/// what each step adds to it is that step's share of the picture.
class Sight {
public:
  /// `close` is finer ground around the eye, and may be null. All must outlive this.
  Sight(const Survey& survey, const SurveyGrid* close, const Lens& lens, int steps);

  Cover at(glm::dvec2 place) const;
  /// Nearly where the vista puts it.
  glm::dvec3 eyeOver(glm::dvec2 place) const;

  /// Bearings are in degrees, and `offset` is the column's from the camera's.
  Column column(glm::dvec3 eye, double bearing, double offset,
                std::vector<Seen>* seen = nullptr) const;

  /// From 0 in shadow to 1 where the sun falls well on the slope.
  double sunlightAt(glm::dvec3 point, glm::dvec3 toSun) const;

  const Survey& survey() const { return survey_; }
  const Lens& lens() const { return lens_; }

private:
  const Survey& survey_;
  const SurveyGrid* close_;
  Lens lens_;
  std::vector<double> distances_;
};

/// The columns from the middle of the picture to its edge, if a full turn has so many.
int halfPicture(const Sight& sight, int bearings);

/// A full turn of columns from the bearing `first`, and then a picture's width of them again.
std::vector<Column> panorama(const Sight& sight, glm::dvec3 eye, double first, int bearings);

}  // namespace scree
