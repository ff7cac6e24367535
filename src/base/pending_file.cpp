#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <mutex>
#include <set>

#include "part_files.hpp"
#include "scree/base/error.hpp"
#include "scree/base/files.hpp"

namespace scree {

namespace fs = std::filesystem;

namespace {

// Also held while a set of files gets its names, so that removePendingFiles() cuts none in half.
std::mutex temporariesMutex;
std::set<Path> temporaries;

/// A rename asks only the folder's permission, so the file's own is checked here.
void refuseReadOnly(const Path& path) {
  if (fs::exists(path) && !isWritable(path)) throw Error("it is read-only");
}

/// Names that are given up again unless they are cleared from the list.
struct Claims {
  ~Claims() {
    std::error_code ignored;
    for (const Path& name : names) fs::remove(name, ignored);
  }
  std::vector<Path> names;
};

}  // namespace

PendingFile::PendingFile(Path target, IfTaken ifTaken) : target_(std::move(target)) {
  attempt([&] {
    resolved_ = fs::absolute(target_);
    if (ifTaken == IfTaken::Replace) {
      const fs::file_status status = fs::status(resolved_);  // throws on a circle of links
      if (fs::is_directory(status)) throw Error("it is a folder");
      refuseReadOnly(resolved_);
      resolved_ = fs::is_other(status) ? Path() : behindLinks(resolved_);
    }
    // Some formats seek, so the bytes for a pipe are gathered in a file too.
    const Path folder = resolved_.empty() ? fs::temp_directory_path() : resolved_.parent_path();
    if (!fs::exists(folder)) throw Error("its folder does not exist");
    removeAbandonedParts(folder);
    // Made now, to fail before the work. An earlier process with this id may have left the name.
    const std::scoped_lock lock(temporariesMutex);
    do {
      temporary_ = folder / nextPartName();
    } while (!claimName(temporary_));
    temporaries.insert(temporary_);
  });
}

PendingFile::~PendingFile() {
  const std::scoped_lock lock(temporariesMutex);
  std::error_code ignored;
  if (temporaries.erase(temporary_) > 0) fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) const {
  std::ofstream file(temporary_, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) fail(std::strerror(errno));
}

void PendingFile::prepare() const {
  attempt([&] {
    if (resolved_.empty()) return copyToStream(temporary_, target_);
    syncToDisk(temporary_);
    refuseReadOnly(resolved_);
    if (fs::exists(resolved_)) fs::permissions(temporary_, fs::status(resolved_).permissions());
  });
}

void PendingFile::moveIntoPlace() const {
  if (resolved_.empty()) return;
  attempt([&] { replaceFile(temporary_, resolved_); });
  temporaries.erase(temporary_);
}

void PendingFile::commit() {
  prepare();
  const std::scoped_lock lock(temporariesMutex);
  moveIntoPlace();
}

void PendingFile::commitAll(std::deque<PendingFile>& files) {
  for (const PendingFile& file : files) file.prepare();
  const std::scoped_lock lock(temporariesMutex);
  for (const PendingFile& file : files) file.moveIntoPlace();
}

bool PendingFile::commitAsNew(std::deque<PendingFile>& files, const std::vector<Path>& names) {
  if (std::ranges::any_of(names, nameIsTaken)) return false;  // spares the wait for the disk
  for (const PendingFile& file : files) file.attempt([&] { syncToDisk(file.temporary_); });
  const std::scoped_lock lock(temporariesMutex);
  Claims claims;
  for (size_t i = 0; i < files.size(); ++i) {
    bool claimed = false;
    files[i].target_ = files[i].resolved_ = names.at(i);
    files[i].attempt([&] { claimed = claimName(names[i]); });
    if (!claimed) return false;
    claims.names.push_back(names[i]);
  }
  for (const PendingFile& file : files) file.moveIntoPlace();
  claims.names.clear();
  return true;
}

void PendingFile::attempt(const std::function<void()>& step) const {
  try {
    step();
  } catch (const fs::filesystem_error& error) {
    fail(error.code().message());
  } catch (const Error& error) {
    fail(error.what());
  }
}

void PendingFile::fail(std::string_view cause) const {
  throw Error("cannot write {}: {}", target_.string(), cause);
}

void removePendingFiles() {
  const std::scoped_lock lock(temporariesMutex);
  std::error_code ignored;
  for (const Path& temporary : temporaries) fs::remove(temporary, ignored);
}

void writeFile(const Path& path, std::string_view bytes) {
  PendingFile file(path);
  file.write(bytes);
  file.commit();
}

Path writeNewFile(const Path& wanted, std::string_view bytes) {
  std::deque<PendingFile> files;
  files.emplace_back(wanted, IfTaken::Number).write(bytes);
  return unusedPath(wanted,
                    [&](const Path& name) { return !PendingFile::commitAsNew(files, {name}); });
}

}  // namespace scree
