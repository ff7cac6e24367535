#pragma once

#include <memory>
#include <string>
#include <system_error>

#include <windows.h>

#include "scree/base/error.hpp"
#include "scree/base/system.hpp"
#include "scree/base/text.hpp"

/// What the files for Windows share.
namespace scree {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Why the last call failed, in the user's language.
inline Error lastError() {
  const int code = static_cast<int>(GetLastError());
  return Error("{}", trim(std::system_category().message(code)));
}

/// Opens a file without keeping anyone else from it.
inline Handle openHandle(const Path& path, DWORD access, DWORD creation, DWORD flags = 0) {
  constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE handle = CreateFileW(path.c_str(), access, kShared, nullptr, creation, flags, nullptr);
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::wstring wide(const std::string& text) {
  std::wstring letters(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  letters.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, letters.data(), size));
  return letters;
}

constexpr DWORD kLongestPath = 32768;

}  // namespace scree
