#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

/// Every call to the operating system that standard C++ lacks. A port replaces system_posix.cpp.
namespace scree {

using Path = std::filesystem::path;

/// A variable's value; empty if it is not set.
std::string environment(const char* name);

Path homeFolder();
Path configFolder();    ///< Scree's settings and the user's layers
Path picturesFolder();  ///< the desktop's own, which may not exist
Path stateFolder();     ///< the autosave

int processId();
bool errorStreamIsTerminal();

/// Returns once the file's bytes are on the disk.
void syncToDisk(const Path& path);

/// Whether this user may write the file, and its mode lets anyone: root, too, honours read-only.
bool isWritable(const Path& path);

/// Sends a file's bytes to a pipe or a device. Waits for a reader, unless it is interrupted().
void copyToStream(const Path& from, const Path& stream);

bool programExists(const std::string& name);

/// Another program, started without a shell and fed through its standard input.
/// It is killed if it is destroyed before finish().
class ChildProcess {
public:
  explicit ChildProcess(std::vector<std::string> arguments);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  void write(std::span<const std::byte> bytes);

  /// Ends its input and waits. Returns what it printed, or throws with that if it failed.
  std::string finish();

private:
  std::string name_;
  int id_ = 0;
  int input_ = -1;
  std::FILE* log_ = nullptr;
};

}  // namespace scree
