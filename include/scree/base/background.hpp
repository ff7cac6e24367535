#pragma once

#include <functional>
#include <future>

#include "scree/base/work.hpp"

namespace scree {

/// Runs tasks on another thread, one after the other, so that encoding overlaps drawing.
/// Destroying it waits for the task in hand.
class Background {
public:
  /// Waits for the task before, with pauses, and starts this one.
  Work start(std::function<void()> task);
  /// Waits, with pauses. Throws what the task threw.
  Work wait();

private:
  std::future<void> running_;
};

}  // namespace scree
