#include "scree/viewer/viewfinder_controller.hpp"

#include <glm/geometric.hpp>

#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

/// Whether the two have the same land, lens and light, wherever their cameras are.
bool sameSubject(Scene first, Scene second) {
  for (Scene* scene : {&first, &second}) {
    for (const char* control : {"center", "yaw", "drift"}) scene->shared.values.erase(control);
  }
  return first.subject == second.subject && first.shared.values == second.shared.values;
}

bool standsNear(const Scene& scene, const Viewpoint& view, double distance) {
  return glm::distance(motionOf(scene).middle, view.place) < distance;
}

}  // namespace

double ViewfinderController::aspect() const {
  return aspectOf(state_.exportFrame().value_or(window_.pixels()));
}

void ViewfinderController::ask(Purpose purpose, const Scene& scene, int rank, bool tours) {
  purpose_ = purpose;
  order_ = unsent_ = ViewOrder{scene, aspect(), rank, tours};
}

void ViewfinderController::begin(int rank, bool tours) {
  if (rank > 0 || tours) ask(Purpose::Beginning, document_.scene, rank, tours);
}

bool ViewfinderController::listHolds() const {
  constexpr double kStroll = 1;  // world units
  return !views_.empty() && listedAspect_ == aspect() && sameSubject(document_.scene, arrived_) &&
         standsNear(document_.scene, views_[shown_], kStroll);
}

void ViewfinderController::goTo(size_t view) {
  shown_ = view % views_.size();
  state_.showingNewKeys(document_.scene, [&] { standAt(document_.scene, views_[shown_]); });
  arrived_ = document_.scene;
}

void ViewfinderController::nextView() {
  if (waiting() || document_.scene.isForeign()) return;
  if (listHolds()) return goTo(shown_ + 1);
  setView(document_.scene, View::Vista);
  ask(Purpose::NextView, document_.scene, 1, false);
}

void ViewfinderController::setSeed(double seed) {
  Scene& scene = document_.scene;
  if (!scene.shows(View::Vista) || cameraIsKeyed(scene))
    return state_.showingNewKeys(scene, [&] { setClamped(scene, "seed", {seed, 0}); });
  Scene next = scene;
  setClamped(next, "seed", {seed, 0});
  ask(Purpose::Seed, next, 1, scene.tour.has_value());
}

void ViewfinderController::toggleTour() {
  Scene& scene = document_.scene;
  if (scene.tour) return endTour(scene);
  if (waiting() || scene.isForeign()) return;
  setView(scene, View::Vista);
  ask(Purpose::Tour, scene, 0, true);
}

void ViewfinderController::receive(ViewOutcome outcome) {
  constexpr double kSameSpot = 0.3;  // world units
  constexpr double kTouringDrift = 0.3;
  if (unsent_ || !order_) return;
  const ViewOrder order = *std::exchange(order_, std::nullopt);
  Scene& scene = document_.scene;
  if (scene.isForeign() || scene.name != order.scene.name) return;
  const bool untouched = purpose_ == Purpose::Beginning && scene.sameWork(order.scene);
  if (purpose_ == Purpose::Seed)
    state_.showingNewKeys(scene, [&] { setClamped(scene, "seed", order.scene.point("seed")); });
  // What was found is of no use on a land that has been changed meanwhile.
  if (scene.subject != order.scene.subject || scene.number("seed") != order.scene.number("seed"))
    return;
  if (!outcome.views.empty()) {
    views_ = std::move(outcome.views);
    listedAspect_ = order.aspect;
    const bool there = purpose_ == Purpose::NextView && standsNear(scene, views_[0], kSameSpot);
    goTo(there ? 1 : order.rank - 1);
  }
  if (outcome.tour) {
    if (purpose_ != Purpose::Seed && scene.number("drift") == 0)
      setClamped(scene, "drift", {kTouringDrift, 0});
    startTour(scene, std::move(*outcome.tour));
    if (purpose_ == Purpose::Tour) scene.paused = false;
  }
  if (untouched) document_.beginHere();
}

}  // namespace scree
