#pragma once

#include "scree/gl/window.hpp"
#include "scree/ui/state.hpp"
#include "scree/viewer/document.hpp"
#include "scree/viewer/render_task.hpp"

namespace scree {

/// Gets views and tours from the render thread, and takes the scene there when they come.
class ViewfinderController {
public:
  ViewfinderController(const Window& window, Document& document, ui::State& state)
      : window_(window), document_(document), state_(state) {}

  /// For the scene that the window opens on, so that it is no edit. A `rank` of 0 stays in place.
  void begin(int rank, bool tours);
  /// Goes down the list of this place's views, and makes that list first if need be.
  void nextView();
  /// In the vista, the seed changes once its best view is found.
  void setSeed(double seed);
  /// Starts a tour, or ends the one that there is.
  void toggleTour();

  /// For the next task.
  std::optional<ViewOrder> takeOrder() { return std::exchange(unsent_, std::nullopt); }
  bool waiting() const { return order_.has_value(); }

  /// Takes the outcome of the last order that was sent.
  void receive(ViewOutcome outcome);

private:
  enum class Purpose { Beginning, NextView, Seed, Tour };

  void ask(Purpose purpose, const Scene& scene, int rank, bool tours);
  double aspect() const;
  bool listHolds() const;
  void goTo(size_t view);

  const Window& window_;
  Document& document_;
  ui::State& state_;
  std::optional<ViewOrder> order_;
  std::optional<ViewOrder> unsent_;
  Purpose purpose_ = Purpose::NextView;
  std::vector<Viewpoint> views_;
  size_t shown_ = 0;  // among those views
  Scene arrived_;     // the scene as it was on coming to that one
  double listedAspect_ = 0;
};

}  // namespace scree
