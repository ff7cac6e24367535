#pragma once

#include "scree/gl/window.hpp"
#include "scree/ui/state.hpp"
#include "scree/viewer/render_task.hpp"

namespace scree {

/// Gets a scene's source from the render thread, and shows, copies or saves it when it comes.
class SourceController {
public:
  enum class Use { Show, Copy, Save };

  SourceController(const Window& window, ui::State& state) : window_(window), state_(state) {}

  /// While the dialog is open, the text that it shows is the one that is used.
  void ask(const Scene& scene, Use use);

  /// For the next task.
  std::optional<SourceOrder> takeOrder() { return std::exchange(unsent_, std::nullopt); }
  bool waiting() const { return waiting_; }

  /// Takes the outcome of the last order that was sent.
  void receive(SourceOutcome outcome);

private:
  void deliver();

  const Window& window_;
  ui::State& state_;
  SourceOrder order_;
  std::optional<SourceOrder> unsent_;
  bool waiting_ = false;
  std::vector<Use> uses_;
  SourceOutcome outcome_;
};

}  // namespace scree
