// scree.com. A terminal does not wait for a program with a window, but it prefers a .com to an .exe
// of the same name. This one runs scree.exe, waits, and gives back its exit code.
#include <cstdio>
#include <cwchar>

#include <windows.h>

namespace {

/// scree.exe hears Ctrl+C too, and has files to clean up before it ends.
BOOL WINAPI goOnWaiting(DWORD event) {
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);  // to return would end this process
  return TRUE;
}

/// Whatever is put in it ends when this process does.
HANDLE newJob() {
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

int main() {
  constexpr DWORD kLongestPath = 32768;
  static wchar_t program[kLongestPath];
  GetModuleFileNameW(nullptr, program, kLongestPath);
  std::wcscpy(std::wcsrchr(program, L'.'), L".exe");

  STARTUPINFOW start = {};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &start, &started) == 0) {
    std::fputs("scree: cannot start scree.exe, which must lie beside scree.com\n", stderr);
    return 1;
  }
  AssignProcessToJobObject(newJob(), started.hProcess);
  SetConsoleCtrlHandler(goOnWaiting, TRUE);
  const UINT codePage = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  ResumeThread(started.hThread);
  WaitForSingleObject(started.hProcess, INFINITE);
  SetConsoleOutputCP(codePage);
  DWORD code = 1;
  GetExitCodeProcess(started.hProcess, &code);
  return static_cast<int>(code);
}
