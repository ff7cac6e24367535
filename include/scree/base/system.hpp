#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

/// What standard C++ lacks, or leaves to the system. Each of system_*.cpp has all of it.
namespace scree {

/// As text, it is UTF-8 on every system.
using Path = std::filesystem::path;

/// A variable's value; empty if it is not set.
std::string environment(const char* name);

Path homeFolder();
Path configFolder();    ///< Scree's settings and the user's layers
Path picturesFolder();  ///< the desktop's own, which may not exist
Path stateFolder();     ///< the autosave

int processId();

/// Joins the terminal that started the program, if one did. Call it before anything is printed.
void openStandardStreams();
bool errorStreamIsTerminal();

/// Says why the program is ending: on the error stream, or in a dialog if it was given none.
void reportFailure(const std::string& cause);

/// Looks on the PATH, and on Windows first beside Scree. Never in the working folder there.
std::optional<Path> findProgram(const std::string& name);

/// Makes an empty file, unless the name is taken. Of two processes that try, only one succeeds.
bool claimName(const Path& path);

/// Returns once the file's bytes are on the disk.
void syncToDisk(const Path& path);

/// Renames a file over another in one step.
void replaceFile(const Path& from, const Path& to);

/// Whether this user may write the file, and its mode lets anyone: root, too, honours read-only.
bool isWritable(const Path& path);

bool isLink(const Path& path);

/// The file that a write lands in.
Path behindLinks(Path path);

/// In the system's finest ticks, which only compare. A missing file is older than any other.
int64_t modifiedAt(const Path& path);
constexpr int64_t kNeverModified = INT64_MIN;

/// Sends a file's bytes to a pipe or a device. Waits for a reader, unless it is interrupted().
void copyToStream(const Path& from, const Path& stream);

}  // namespace scree
