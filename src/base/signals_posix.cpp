#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <vector>

#include <sys/wait.h>

#include "scree/base/files.hpp"
#include "scree/base/signals.hpp"

namespace scree {
namespace {

std::atomic<bool> interruptSeen = false;

std::mutex childrenMutex;
std::vector<int> children;

/// False once it has been waited for, when its number may be some other process's.
bool isOwnChild(int id) {
  siginfo_t unused = {};
  return waitid(P_PID, id, &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void watchForInterrupt(std::future<void> dismissed, std::chrono::duration<double> grace) {
  constexpr std::chrono::milliseconds kBetweenLooks(50);
  while (!interrupted()) {
    if (dismissed.wait_for(kBetweenLooks) == std::future_status::ready) return;
  }
  if (dismissed.wait_for(grace) != std::future_status::ready) exitNow(1, "interrupted");
}

}  // namespace

void catchInterrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int) { interruptSeen = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // `nohup` asks for a hang-up to be ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  // A closed pipe or a file size limit should fail the write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() {
  return interruptSeen;
}

void killOnExitNow(int child) {
  const std::lock_guard lock(childrenMutex);
  std::erase_if(children, [](int id) { return !isOwnChild(id); });
  children.push_back(child);
}

void exitNow(int code, std::string_view complaint) {
  // Children first: an encoder whose input ends would make its file anew.
  const std::lock_guard lock(childrenMutex);
  for (const int child : children) {
    if (isOwnChild(child) && kill(child, SIGKILL) == 0) waitpid(child, nullptr, 0);
  }
  removePendingFiles();
  if (!complaint.empty())
    std::fprintf(stderr, "scree: %.*s\n", static_cast<int>(complaint.size()), complaint.data());
  std::_Exit(code);
}

InterruptWatchdog::InterruptWatchdog(double graceSeconds)
    : watching_(std::async(std::launch::async, watchForInterrupt, dismissed_.get_future(),
                           std::chrono::duration<double>(graceSeconds))) {}

InterruptWatchdog::~InterruptWatchdog() {
  dismissed_.set_value();
}

}  // namespace scree
