#include "scree/base/work.hpp"

namespace scree {

bool Work::step() {
  if (!handle_) return false;
  Work self = std::move(*this);  // destroyed on the way out, unless there is more to do
  promise_type& promise = self.handle_.promise();
  while (promise.inner == nullptr || !promise.inner->step()) {
    promise.inner = nullptr;
    self.handle_.resume();
    if (promise.failure) std::rethrow_exception(promise.failure);
    if (self.handle_.done()) return false;
    if (promise.inner == nullptr) break;
  }
  *this = std::move(self);
  return true;
}

bool Work::runUntil(double deadline) {
  while (step()) {
    if (clockSeconds() >= deadline) return true;
  }
  return false;
}

void Work::finish() {
  while (step()) {
  }
}

}  // namespace scree
