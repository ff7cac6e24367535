#include "scree/viewer/source_controller.hpp"

#include <sstream>

#include <GLFW/glfw3.h>

#include "scree/base/text.hpp"
#include "scree/codegen/standalone.hpp"

namespace scree {

void SourceController::ask(const Scene& scene, Use use) {
  ui::SourceView& view = state_.source;
  if (!view.open || !view.current) {
    unsent_ = order_ = {scene, view.request};
    waiting_ = true;
    view.current = view.open;
    view.lines = {"// One moment"};
    view.notes = sourceNotes(scene, view.request.target);
  }
  if (std::ranges::count(uses_, use) == 0) uses_.push_back(use);
  if (!waiting_) deliver();
}

void SourceController::receive(SourceOutcome outcome) {
  if (unsent_) return;  // it answers an order that has been replaced
  waiting_ = false;
  outcome_ = std::move(outcome);
  state_.source.lines.clear();
  std::istringstream text(outcome_.text);
  for (std::string line; std::getline(text, line);) state_.source.lines.push_back(excerpt(line));
  deliver();
}

void SourceController::deliver() {
  using Tone = ui::Notice::Tone;
  const SourceTarget target = order_.request.target;
  for (const Use use : std::exchange(uses_, {})) {
    if (outcome_.failed) {
      if (use != Use::Show) state_.notify(Tone::Failure, outcome_.text);
    } else if (use == Use::Copy) {
      glfwSetClipboardString(window_.handle(), outcome_.text.c_str());
      state_.notify(
          Tone::Passing,
          fmt::format("Copied the {} source. {}", sourceTargetNames()[static_cast<size_t>(target)],
                      state_.source.open ? "" : join(state_.source.notes, " ")));
    } else if (use == Use::Save) {
      const Path path =
          writeNewFile(state_.fileFor(order_.scene, extensionFor(target)), outcome_.text);
      state_.notify(Tone::Passing, "Saved " + path.string());
      if (target == SourceTarget::Module)
        state_.notify(Tone::Lasting, linesToPaste(outcome_.text, path));
    }
  }
}

}  // namespace scree
