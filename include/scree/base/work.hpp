#pragma once

#include <chrono>
#include <coroutine>
#include <exception>
#include <memory>
#include <utility>

namespace scree {

/// Seconds on a steady clock.
inline double clockSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// A coroutine for anything slow. The command line runs it to the end; the window runs a little
/// of it each frame, and cancels it by destroying it.
///
/// `co_yield Work::Pause{}` lets the caller in, and `co_yield otherWork()` runs that to its end.
class [[nodiscard]] Work {
public:
  struct Pause {};

  // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
  struct promise_type {
    Work get_return_object() { return Work(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Pause /*unused*/) { return {}; }
    std::suspend_always yield_value(Work&& work) {
      inner = &work;  // a temporary of the co_yield, so it lives until this is resumed
      return {};
    }
    void return_void() {}
    void unhandled_exception() { failure = std::current_exception(); }

    Work* inner = nullptr;
    std::exception_ptr failure;
  };
  // NOLINTEND(readability-identifier-naming)

  Work() = default;
  Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Work& operator=(Work other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Work() {
    if (handle_) handle_.destroy();
  }

  bool running() const { return static_cast<bool>(handle_); }

  /// Runs to the next pause. Returns whether there is more. A failure ends the work and is thrown.
  bool step();

  /// Steps at least once, and on until the clock reads `deadline`. Returns whether there is more.
  bool runUntil(double deadline);

  void finish();

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Work(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace scree
