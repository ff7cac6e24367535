#include <atomic>
#include <csignal>
#include <cstdlib>

#include "scree/base/signals.hpp"

namespace scree {
namespace {

std::atomic<bool> interruptSeen = false;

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

void endProcess(int code) {
  std::_Exit(code);
}

}  // namespace scree
