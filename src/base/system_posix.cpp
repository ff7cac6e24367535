#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scree/base/error.hpp"
#include "scree/base/system.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

std::atomic<bool> interruptSeen = false;

Path xdgFolder(const char* variable, const char* underHome) {
  const Path base = environment(variable);
  return (base.is_absolute() ? base : homeFolder() / underHome) / "scree";
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Path homeFolder() {
  return environment("HOME");
}

Path configFolder() {
  return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
  return xdgFolder("XDG_STATE_HOME", ".local/state");
}

int processId() {
  return getpid();
}

bool errorStreamIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

void syncToDisk(const Path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int problem = file < 0 || fsync(file) != 0 ? errno : 0;
  if (file >= 0) close(file);
  if (problem != 0) throw Error("{}", std::strerror(problem));
}

void catchInterrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int) { interruptSeen = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed pipe or a file size limit should fail the write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() {
  return interruptSeen;
}

bool programExists(const std::string& name) {
  return std::ranges::any_of(split(environment("PATH"), ':'), [&](const std::string& folder) {
    return access((Path(folder) / name).c_str(), X_OK) == 0;
  });
}

ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : name_(arguments.at(0)), log_(std::tmpfile()) {
  std::array<int, 2> ends{};
  if (log_ == nullptr || pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("cannot start {}: {}", name_, std::strerror(errno));
  }
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& a) { return a.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(log_), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(log_), STDERR_FILENO);
  const int problem = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  input_ = ends[1];
  if (problem != 0) {
    close(input_);
    std::fclose(log_);
    throw Error("cannot start {}: {}", name_, std::strerror(problem));
  }
}

ChildProcess::~ChildProcess() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    close(input_);
    waitpid(id_, nullptr, 0);
  }
  std::fclose(log_);
}

void ChildProcess::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(input_, bytes.data(), bytes.size());
    if (written < 0) {
      finish();
      throw Error("{} stopped reading", name_);
    }
    bytes = bytes.subspan(static_cast<size_t>(written));
  }
}

void ChildProcess::finish() {
  close(input_);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return;
  std::string printed(2000, '\0');
  std::rewind(log_);
  printed.resize(std::fread(printed.data(), 1, printed.size(), log_));
  throw Error("{} failed: {}", name_, trim(printed));
}

}  // namespace scree

#ifdef __SANITIZE_ADDRESS__
// Drivers stay loaded, or what their globals still hold would be reported as leaked.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
#endif
