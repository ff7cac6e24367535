#include "scree/base/background.hpp"

namespace scree {

Work Background::start(std::function<void()> task) {
  co_yield wait();
  running_ = std::async(std::launch::async, std::move(task));
}

Work Background::wait() {
  if (!running_.valid()) co_return;
  while (running_.wait_for(std::chrono::milliseconds(4)) != std::future_status::ready) {
    co_yield Work::Pause{};
  }
  running_.get();
}

}  // namespace scree
