#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <memory>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scree/base/error.hpp"
#include "scree/base/signals.hpp"
#include "scree/base/system.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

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

Path picturesFolder() {
  constexpr std::string_view kSetting = "XDG_PICTURES_DIR=";
  std::string folder = environment("XDG_PICTURES_DIR");
  std::ifstream settings(configFolder().parent_path() / "user-dirs.dirs");
  for (std::string line; folder.empty() && std::getline(settings, line);) {
    if (line.starts_with(kSetting))
      folder = replaceAll(std::string(trim(line.substr(kSetting.size()))), "\"", "");
  }
  return folder.empty() ? homeFolder() / "Pictures"
                        : Path(replaceAll(folder, "$HOME", homeFolder().string()));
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

bool programExists(const std::string& name) {
  return std::ranges::any_of(split(environment("PATH"), ':'), [&](const std::string& folder) {
    return access((Path(folder) / name).c_str(), X_OK) == 0;
  });
}

bool isWritable(const Path& path) {
  struct stat status = {};
  return stat(path.c_str(), &status) == 0 &&
         (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0 && access(path.c_str(), W_OK) == 0;
}

void copyToStream(const Path& from, const Path& stream) {
  constexpr int kWaitMilliseconds = 50;
  constexpr size_t kPieceBytes = 1 << 16;
  // No call blocks, since Ctrl+C only sets a flag, which a blocked call would never look at.
  int output = -1;
  const std::unique_ptr<int, void (*)(int*)> closer(&output, [](int* file) {
    if (*file >= 0) close(*file);
  });
  const auto waitIf = [&](bool onlyBusy) {
    if (!onlyBusy) throw Error("{}", std::strerror(errno));
    if (interrupted()) throw Error("interrupted");
    pollfd room{output, POLLOUT, 0};
    poll(&room, 1, kWaitMilliseconds);
  };
  const bool isPipe = std::filesystem::is_fifo(stream);
  while ((output = open(stream.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)) < 0) {
    waitIf(isPipe && errno == ENXIO);  // no reader yet
  }
  std::ifstream input(from, std::ios::binary);
  std::vector<char> piece(kPieceBytes);
  while (input.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    for (std::span rest(piece.data(), static_cast<size_t>(input.gcount())); !rest.empty();) {
      const ssize_t written = write(output, rest.data(), rest.size());
      if (written < 0) waitIf(errno == EAGAIN || errno == EINTR);
      if (written > 0) rest = rest.subspan(static_cast<size_t>(written));
    }
  }
  if (!input.eof()) throw Error("{}", std::strerror(errno));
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
  killOnExitNow(id_);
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
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) throw Error("{} stopped reading: {}", name_, finish());
    bytes = bytes.subspan(static_cast<size_t>(written));
  }
}

std::string ChildProcess::finish() {
  constexpr size_t kShownBytes = 2000;
  close(input_);
  const int id = std::exchange(id_, 0);
  int status = -1;
  while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  std::string printed(kShownBytes, '\0');
  std::rewind(log_);
  printed.resize(std::fread(printed.data(), 1, printed.size(), log_));
  if (WIFSIGNALED(status)) printed += strsignal(WTERMSIG(status));
  if (status != 0) throw Error("{} failed: {}", name_, trim(printed));
  return std::string(trim(printed));
}

}  // namespace scree

#ifdef __SANITIZE_ADDRESS__
// Drivers stay loaded, or what their globals still hold would be reported as leaked.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
#endif
