#include "scree/store/autosave.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/store/raster_store.hpp"

namespace scree {
namespace {

Path firstAutosave() {
  return stateFolder() / "autosave.scree";
}

std::vector<Path> previousFiles() {
  constexpr int kKept = 10;
  std::vector<Path> files(kKept);
  for (int i = 0; i < kKept; ++i)
    files[i] = stateFolder() / fmt::format("previous-{}.scree", i + 1);
  return files;
}

Path oldestPreviousFile() {
  return std::ranges::min(previousFiles(), {}, modifiedAt);
}

std::vector<Path> allAutosaves() {
  std::vector<Path> files = WindowSlot::all(firstAutosave());
  std::ranges::copy(previousFiles(), std::back_inserter(files));
  return files;
}

std::optional<Path> moveAside(const Path& file) {
  std::error_code missing;
  Path aside = oldestPreviousFile();
  std::filesystem::rename(file, aside, missing);
  if (missing) return std::nullopt;
  // Or an old scene would be the first to be written over.
  std::filesystem::last_write_time(aside, std::filesystem::file_time_type::clock::now(), missing);
  return aside;
}

void writeAutosave(const Path& file, const Scene& scene, const FileLink& link) {
  const Json more = {
      {"link",
       {{"file", link.file.string()}, {"checksum", link.checksum}, {"modified", link.modified}}}};
  RasterStore(stateFolder()).save(file, scene, more, allAutosaves());
}

}  // namespace

Autosave::Autosave(const WindowSlot& slot) : slot_(slot), file_(slot.takeOver(firstAutosave())) {}

bool Autosave::wrote(const Path& file) {
  std::error_code missing;
  return std::filesystem::equivalent(SceneHome::of(file).folder, stateFolder(), missing) &&
         std::ranges::count(allAutosaves(), file.filename(), &Path::filename) > 0;
}

FileLink Autosave::linkIn(const Path& file) {
  const Json scene = parseJson(readText(file, limits::kSceneBytes), file.string());
  const Json& link = member(scene, "link");
  const Json& checksum = member(link, "checksum");
  if (!checksum.is_number_unsigned()) return {};
  return {plainText(member(link, "file")), checksum.get<size_t>(),
          member(link, "modified") != false};
}

std::optional<Path> Autosave::latest() const {
  if (nameIsTaken(file_)) return file_;
  const std::vector<Path> others = WindowSlot::all(firstAutosave());
  if (others.empty()) return std::nullopt;
  return std::ranges::max(others, {}, modifiedAt);
}

bool Autosave::outdated() const {
  return std::ranges::any_of(WindowSlot::all(firstAutosave()), [&](const Path& other) {
    return modifiedAt(other) > modifiedAt(file_);
  });
}

std::optional<Path> Autosave::setAside() const {
  return moveAside(file_);
}

std::vector<Path> Autosave::setAsideAbandoned() const {
  std::vector<Path> moved;
  for (const Path& file : slot_.abandoned(firstAutosave())) {
    // One that is broken is kept, and says why when it is opened.
    tryQuietly([&] {
      if (!linkIn(file).modified) std::filesystem::remove(file);
    });
    if (const std::optional<Path> aside = moveAside(file)) moved.push_back(*aside);
  }
  return moved;
}

Path Autosave::writeAside(const Scene& scene) {
  Path aside = oldestPreviousFile();
  writeAutosave(aside, scene, {});
  return aside;
}

Work Autosave::write(std::pair<Scene, FileLink> contents) {
  std::function<void()> task = [contents, file = file_] {
    writeAutosave(file, contents.first, contents.second);
  };
  behind_ = true;
  co_yield background_.start(std::move(task));
  co_yield background_.wait();
  behind_ = false;
}

void Autosave::poll() {
  if (!writing_.running() && waiting_) writing_ = write(*std::exchange(waiting_, std::nullopt));
  writing_.step();
}

void Autosave::flush() {
  while (waiting_ || writing_.running()) poll();
}

}  // namespace scree
