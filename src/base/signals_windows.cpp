#include <atomic>
#include <cstdlib>

#include "scree/base/signals.hpp"
#include "win32.hpp"

namespace scree {
namespace {

std::atomic<bool> interruptSeen = false;

BOOL WINAPI noteInterrupt(DWORD event) {
  interruptSeen = true;
  // When its terminal is closed, the process lives only until this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catchInterrupts() {
  SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool interrupted() {
  return interruptSeen;
}

void endProcess(int code) {
  TerminateProcess(GetCurrentProcess(), code);  // _Exit() would wait for the driver to unload
  std::abort();
}

}  // namespace scree
