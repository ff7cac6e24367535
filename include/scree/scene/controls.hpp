#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/scene/scene.hpp"

/// The one way to change a Scene's values. The sliders, `--set` and the scene reader all come here.
namespace scree {

/// Throws a UsageError, and changes nothing, if the control cannot hold the value. A keyed
/// control gets a key at the present time.
void setValue(Scene& scene, Layer& layer, const Param& param, const Value& value);

void setPalette(Scene& scene, const Palette& palette);

/// Sets a shared control to the nearest value in its range, as the mouse needs.
void setClamped(Scene& scene, std::string_view control, glm::dvec2 value);
/// The same by a step, and for a bearing, which goes round.
void nudge(Scene& scene, std::string_view control, glm::dvec2 by);
void turn(Scene& scene, std::string_view control, double degrees);

/// The place, the bearing and the sun stay where drift has brought them.
void setView(Scene& scene, View view);

/// Makes an edit that moves the flight's track, and moves that back through where the eye was.
void keepingPlace(Scene& scene, const std::function<void()>& edit);

/// Leaves any tour, for plain drift from where it has come to.
void endTour(Scene& scene);

/// Moves the view over the ground, in world units. That ends a tour.
void moveBy(Scene& scene, glm::dvec2 way);

/// The same picture from a scene whose place follows from `center`, `yaw` and `scale` alone.
Scene withPlainDrift(Scene scene);

void setTime(Scene& scene, double seconds);

/// A control, under the name that `--set` takes: `scale`, `gully.detail` or `bloom.2.radius`.
struct Control {
  std::string name;
  Layer* layer = nullptr;
  const Param* param = nullptr;

  /// Throws a UsageError unless the text is a value that it can hold.
  Value parse(std::string_view text) const;
};

/// Every control that acts on this scene, but for the palette.
std::vector<Control> controlsOf(Scene& scene);

/// Makes one of the constants of another tool's shader a control.
void makeSlider(Foreign& foreign, const std::string& constant);

/// None for the palette; throws for an unknown name. A constant of that name becomes a control.
std::optional<Control> findControl(Scene& scene, std::string_view typed);

/// Carries out one "NAME=VALUE", which takes the place of any keys.
void assign(Scene& scene, std::string_view assignment);

/// Makes a shader the land, the look or the picture, or adds it to the end of its stack.
/// Returns its layer.
Layer& addLayer(Scene& scene, Shared<Shader> shader);

/// Sets the controls that a layer marks with `@fit`, so that it shows wherever the view has
/// wandered.
void fitToView(Scene& scene, Layer& layer);

}  // namespace scree
