#include "scree/base/file_lock.hpp"
#include "win32.hpp"

namespace scree {

FileLock::FileLock(const Path& file) {
  constexpr DWORD kUnshared = 0;
  HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, kUnshared, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    heldElsewhere_ = GetLastError() == ERROR_SHARING_VIOLATION;
  } else {
    openFile_ = Handle(handle);
  }
}

}  // namespace scree
