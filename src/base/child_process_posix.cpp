#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scree/base/child_process.hpp"
#include "scree/base/error.hpp"

// macOS declares it in no header.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace scree {
namespace {

struct StreamCloser {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

// Also held while one starts, or another would inherit its pipe before that is marked.
std::mutex childrenMutex;
std::set<pid_t> children;  // not yet reaped, so that no id can be another process's

/// Whether it has ended. It is left to be reaped.
bool awaitEnd(pid_t id, int options) {
  siginfo_t ending = {};
  while (waitid(P_PID, id, &ending, WEXITED | WNOWAIT | options) < 0 && errno == EINTR) {
  }
  return ending.si_pid != 0;
}

int reap(pid_t id) {
  awaitEnd(id, 0);
  const std::scoped_lock lock(childrenMutex);
  int status = -1;
  if (children.erase(id) > 0) waitpid(id, &status, 0);
  return status;
}

std::string startOf(const Stream& log) {
  std::string text(ChildProcess::kKeptBytes, '\0');
  std::rewind(log.get());
  text.resize(std::fread(text.data(), 1, text.size(), log.get()));
  return text;
}

}  // namespace

struct ChildProcess::Running {
  pid_t id = 0;
  Stream input;
  Stream output{std::tmpfile()};
  Stream errors{std::tmpfile()};
};

ChildProcess::ChildProcess(const Path& program, std::vector<std::string> arguments)
    : running_(std::make_unique<Running>()) {
  const auto failure = [&](int problem) {
    return Error("cannot start {}: {}", program.string(), std::strerror(problem));
  };
  const std::scoped_lock lock(childrenMutex);
  std::array<int, 2> ends{};
  if (!running_->output || !running_->errors || pipe(ends.data()) != 0) throw failure(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  running_->input.reset(fdopen(ends[1], "w"));
  std::setvbuf(running_->input.get(), nullptr, _IONBF, 0);

  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& a) { return a.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(running_->output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(running_->errors.get()), STDERR_FILENO);
  const int problem =
      posix_spawn(&running_->id, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (problem != 0) throw failure(problem);
  children.insert(running_->id);
}

ChildProcess::~ChildProcess() {
  if (!running_->input) return;
  kill(running_->id, SIGKILL);
  reap(running_->id);
}

bool ChildProcess::write(std::span<const std::byte> bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), running_->input.get()) == bytes.size();
}

bool ChildProcess::hasEnded() const {
  return awaitEnd(running_->id, WNOHANG);
}

ChildProcess::Ending ChildProcess::wait() {
  running_->input.reset();
  const int status = reap(running_->id);
  Ending ending{WIFEXITED(status) ? WEXITSTATUS(status) : -1, startOf(running_->output),
                startOf(running_->errors)};
  if (WIFSIGNALED(status)) ending.errors += strsignal(WTERMSIG(status));
  return ending;
}

void killChildren() {
  const std::scoped_lock lock(childrenMutex);
  for (const pid_t id : children) {
    if (kill(id, SIGKILL) == 0) awaitEnd(id, 0);
  }
}

}  // namespace scree
