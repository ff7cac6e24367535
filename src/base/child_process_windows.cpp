#include <array>
#include <atomic>
#include <mutex>
#include <set>

#include "scree/base/child_process.hpp"
#include "win32.hpp"

namespace scree {
namespace {

// Also held while one starts, so that it inherits its own three handles and no other child's.
std::mutex childrenMutex;
std::set<HANDLE> children;

/// As the C runtime reads it back: backslashes are doubled only before a quote.
std::string asArgument(const std::string& argument) {
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char letter : argument) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

Handle newLog() {
  static std::atomic<int> serial = 0;
  const Path name = fmt::format("scree-{}-{}.log", processId(), ++serial);
  Handle log = openHandle(std::filesystem::temp_directory_path() / name,
                          GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
  if (!log) throw lastError();
  return log;
}

std::string startOf(const Handle& log) {
  std::string text(ChildProcess::kKeptBytes, '\0');
  DWORD count = 0;
  SetFilePointer(log.get(), 0, nullptr, FILE_BEGIN);
  ReadFile(log.get(), text.data(), ChildProcess::kKeptBytes, &count, nullptr);
  return text.substr(0, count);
}

void terminate(HANDLE process) {
  TerminateProcess(process, 1);
  WaitForSingleObject(process, INFINITE);
}

}  // namespace

struct ChildProcess::Running {
  Handle process;
  Handle input;
  Handle output = newLog();
  Handle errors = newLog();
};

ChildProcess::ChildProcess(const Path& program, std::vector<std::string> arguments)
    : running_(std::make_unique<Running>()) {
  constexpr DWORD kPipeBytes = 1 << 20;
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(ends.data(), &ends[1], nullptr, kPipeBytes) == 0) throw lastError();
  const Handle reading(ends[0]);
  running_->input.reset(ends[1]);

  arguments.insert(arguments.begin(), program.string());
  for (std::string& argument : arguments) argument = asArgument(argument);
  std::wstring line = wide(join(arguments, " "));
  STARTUPINFOW start = {};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = reading.get();
  start.hStdOutput = running_->output.get();
  start.hStdError = running_->errors.get();
  const auto lend = [&](DWORD flag) {
    for (HANDLE handle : {start.hStdInput, start.hStdOutput, start.hStdError})
      SetHandleInformation(handle, HANDLE_FLAG_INHERIT, flag);
  };

  const std::scoped_lock lock(childrenMutex);
  lend(HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                     nullptr, nullptr, &start, &started) == 0)
    throw Error("cannot start {}: {}", program.string(), lastError().what());
  lend(0);
  CloseHandle(started.hThread);
  running_->process.reset(started.hProcess);
  children.insert(started.hProcess);
}

ChildProcess::~ChildProcess() {
  const std::scoped_lock lock(childrenMutex);
  if (running_->input) terminate(running_->process.get());
  children.erase(running_->process.get());
}

bool ChildProcess::write(std::span<const std::byte> bytes) {
  DWORD written = 0;
  return WriteFile(running_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                   nullptr) != 0;
}

bool ChildProcess::hasEnded() const {
  return WaitForSingleObject(running_->process.get(), 0) == WAIT_OBJECT_0;
}

ChildProcess::Ending ChildProcess::wait() {
  running_->input.reset();
  WaitForSingleObject(running_->process.get(), INFINITE);
  DWORD code = 1;
  GetExitCodeProcess(running_->process.get(), &code);
  return {static_cast<int>(code), startOf(running_->output), startOf(running_->errors)};
}

void killChildren() {
  const std::scoped_lock lock(childrenMutex);
  for (HANDLE process : children) terminate(process);
}

}  // namespace scree
