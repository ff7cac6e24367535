#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include "scree/base/windows_path.hpp"
#include "win32.hpp"

namespace scree {
namespace {

Path knownFolder(const KNOWNFOLDERID& which) {
  wchar_t* name = nullptr;
  const HRESULT result = SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(name, CoTaskMemFree);
  return SUCCEEDED(result) ? Path(name) : Path();
}

HANDLE handleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(*-int-to-ptr)
}

bool leadsSomewhere(std::FILE* stream) {
  return _fileno(stream) >= 0 && GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

Path programFolder() {
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
  return Path(name).parent_path();
}

}  // namespace

std::string environment(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value != nullptr ? Path(value).string() : "";
}

Path homeFolder() {
  return knownFolder(FOLDERID_Profile);
}

Path configFolder() {
  const Path roaming = environment("APPDATA");
  return (roaming.is_absolute() ? roaming : knownFolder(FOLDERID_RoamingAppData)) / "Scree";
}

Path picturesFolder() {
  return knownFolder(FOLDERID_Pictures);
}

Path stateFolder() {
  return configFolder() / "state";
}

int processId() {
  return static_cast<int>(GetCurrentProcessId());
}

void openStandardStreams() {
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (attached && !leadsSomewhere(stream)) std::freopen("CONOUT$", "w", stream);
    // So that `scree source strata > a.frag` writes what -o does.
    if (leadsSomewhere(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
}

bool errorStreamIsTerminal() {
  DWORD mode = 0;
  return leadsSomewhere(stderr) && GetConsoleMode(handleOf(stderr), &mode) != 0;
}

void reportFailure(const std::string& cause) {
  if (!leadsSomewhere(stderr)) {
    MessageBoxW(nullptr, wide("Scree has stopped: " + cause).c_str(), L"Scree", MB_ICONERROR);
    return;
  }
  std::fputs(("scree: " + cause + "\n").c_str(), stderr);
  std::fflush(stderr);
}

std::optional<Path> findProgram(const std::string& name) {
  std::vector<std::string> folders = split(replaceAll(environment("PATH"), "\"", ""), ';');
  folders.insert(folders.begin(), programFolder().string());
  for (const std::string& folder : folders) {
    std::error_code missing;
    Path program = Path(folder) / (name + ".exe");
    if (program.is_absolute() && std::filesystem::is_regular_file(program, missing)) return program;
  }
  return std::nullopt;
}

bool claimName(const Path& path) {
  if (openHandle(path, GENERIC_WRITE, CREATE_NEW)) return true;
  if (GetLastError() != ERROR_FILE_EXISTS) throw lastError();
  return false;
}

void syncToDisk(const Path& path) {
  const Handle file = openHandle(path, GENERIC_WRITE, OPEN_EXISTING);
  if (!file || FlushFileBuffers(file.get()) == 0) throw lastError();
}

void replaceFile(const Path& from, const Path& to) {
  // A virus scanner or an indexer holds a new file for a moment, and nothing can replace it then.
  constexpr int kTries = 20;
  constexpr DWORD kWaitMilliseconds = 50;
  constexpr DWORD kHow = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), kHow) == 0; ++tries) {
    if (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED)
      throw lastError();
    if (tries == kTries) throw Error("another program has it open, or it is protected");
    Sleep(kWaitMilliseconds);
  }
}

bool isWritable(const Path& path) {
  return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
}

bool isLink(const Path& path) {
  // OneDrive's files are reparse points too, but do not stand for another name.
  const Handle file =
      openHandle(path, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS);
  FILE_ATTRIBUTE_TAG_INFO tag = {};
  return file &&
         GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
         (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

Path behindLinks(Path path) {
  if (!isLink(path)) return path;
  const Handle file = openHandle(path, 0, OPEN_EXISTING);
  if (!file) throw lastError();
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), kLongestPath, 0));
  return withoutVerbatimPrefix(name);
}

int64_t modifiedAt(const Path& path) {
  // MinGW's last_write_time() counts whole seconds, and would miss a second save.
  WIN32_FILE_ATTRIBUTE_DATA file = {};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) == 0) return kNeverModified;
  return int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 | file.ftLastWriteTime.dwLowDateTime;
}

void copyToStream(const Path& from, const Path& stream) {
  std::ofstream output(stream, std::ios::binary);
  output << std::ifstream(from, std::ios::binary).rdbuf() << std::flush;
  if (!output) throw Error("{}", std::strerror(errno));
}

}  // namespace scree
