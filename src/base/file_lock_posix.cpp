#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "scree/base/file_lock.hpp"

namespace scree {

FileLock::FileLock(const Path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return;
  openFile_ = {nullptr, [descriptor](void* /*none*/) { close(descriptor); }};
  heldElsewhere_ = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace scree
