#include "scree/base/signals.hpp"

#include "scree/base/child_process.hpp"
#include "scree/base/files.hpp"

namespace scree {
namespace {

void watchForInterrupt(std::future<void> dismissed, std::chrono::duration<double> grace) {
  constexpr std::chrono::milliseconds kBetweenLooks(50);
  while (!interrupted()) {
    if (dismissed.wait_for(kBetweenLooks) == std::future_status::ready) return;
  }
  if (dismissed.wait_for(grace) != std::future_status::ready) exitNow(1, "interrupted");
}

}  // namespace

void exitNow(int code, std::string_view complaint) {
  killChildren();  // first: an encoder whose input ends would make its file anew
  removePendingFiles();
  if (!complaint.empty()) reportFailure(std::string(complaint));
  endProcess(code);
}

InterruptWatchdog::InterruptWatchdog(double graceSeconds)
    : watching_(std::async(std::launch::async, watchForInterrupt, dismissed_.get_future(),
                           std::chrono::duration<double>(graceSeconds))) {}

InterruptWatchdog::~InterruptWatchdog() {
  dismissed_.set_value();
}

}  // namespace scree
