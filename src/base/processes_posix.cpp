#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>

#include <unistd.h>

#include "scree/base/processes.hpp"

namespace scree {

std::string processSpace() {
  std::array<char, 256> host{};  // the longest that POSIX allows
  gethostname(host.data(), host.size() - 1);
  // Containers on Linux may share the host's name, but each has a namespace of ids.
  std::error_code notLinux;
  return host.data() + std::filesystem::read_symlink("/proc/self/ns/pid", notLinux).string();
}

bool processExists(int id) {
  return kill(id, 0) == 0 || errno != ESRCH;
}

}  // namespace scree
