#include "scree/base/processes.hpp"
#include "win32.hpp"

namespace scree {

std::string processSpace() {
  return environment("COMPUTERNAME");
}

bool processExists(int id) {
  const Handle process(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
  if (!process) return GetLastError() != ERROR_INVALID_PARAMETER;
  return WaitForSingleObject(process.get(), 0) != WAIT_OBJECT_0;
}

}  // namespace scree
