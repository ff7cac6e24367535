#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <memory>
#include <span>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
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

void openStandardStreams() {}

bool errorStreamIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

void reportFailure(const std::string& cause) {
  std::fprintf(stderr, "scree: %s\n", cause.c_str());
}

std::optional<Path> findProgram(const std::string& name) {
  for (const std::string& folder : split(environment("PATH"), ':')) {
    if (Path program = Path(folder) / name; access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

bool claimName(const Path& path) {
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr && errno != EEXIST) throw Error("{}", std::strerror(errno));
  if (file != nullptr) std::fclose(file);
  return file != nullptr;
}

void syncToDisk(const Path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int problem = file < 0 || fsync(file) != 0 ? errno : 0;
  if (file >= 0) close(file);
  if (problem != 0) throw Error("{}", std::strerror(problem));
}

void replaceFile(const Path& from, const Path& to) {
  std::filesystem::rename(from, to);
}

bool isWritable(const Path& path) {
  struct stat status = {};
  return stat(path.c_str(), &status) == 0 &&
         (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0 && access(path.c_str(), W_OK) == 0;
}

bool isLink(const Path& path) {
  std::error_code missing;
  return std::filesystem::is_symlink(path, missing);
}

Path behindLinks(Path path) {
  // Unlike canonical(), this follows a dangling link.
  while (isLink(path)) path = path.parent_path() / std::filesystem::read_symlink(path);
  return path;
}

int64_t modifiedAt(const Path& path) {
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(path, missing);
  return missing ? kNeverModified : static_cast<int64_t>(time.time_since_epoch().count());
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

}  // namespace scree

#ifdef __SANITIZE_ADDRESS__
// Drivers stay loaded, or what their globals still hold would be reported as leaked.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
#endif
