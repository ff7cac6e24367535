#pragma once

#include <future>
#include <string_view>

/// Being told to stop, and stopping even while a thread is stuck in the driver.
namespace scree {

/// From here on Ctrl+C, a polite kill and a closed terminal only set a flag, so that work in hand
/// can be cleaned up.
void catchInterrupts();
bool interrupted();

/// No destructor runs, not even a library's.
[[noreturn]] void endProcess(int code);

/// Ends the process without waiting for any thread, and leaves no child and no partial file.
/// `complaint`, if there is one, goes to the error stream.
[[noreturn]] void exitNow(int code, std::string_view complaint = {});

/// While it lives, an interrupt that goes unanswered for `graceSeconds` ends the process with
/// exit code 1. A driver's compiler cannot be stopped in any other way.
class InterruptWatchdog {
public:
  explicit InterruptWatchdog(double graceSeconds);
  ~InterruptWatchdog();
  InterruptWatchdog(const InterruptWatchdog&) = delete;
  InterruptWatchdog& operator=(const InterruptWatchdog&) = delete;

private:
  std::promise<void> dismissed_;
  std::future<void> watching_;
};

}  // namespace scree
