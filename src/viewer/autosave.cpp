#include "scree/viewer/autosave.hpp"

#include <algorithm>

#include "scree/base/text.hpp"
#include "scree/viewer/raster_store.hpp"

namespace scree {
namespace {

std::vector<Path> previousFiles(const Path& folder) {
  constexpr int kKept = 10;
  std::vector<Path> slots(kKept);
  for (int i = 0; i < kKept; ++i) slots[i] = folder / fmt::format("previous-{}.scree", i + 1);
  return slots;
}

}  // namespace

bool Autosave::wrote(const Path& folder, const Path& file) {
  std::error_code missing;
  return std::filesystem::equivalent(SceneHome::of(file).folder, folder, missing) &&
         (file.filename() == "autosave.scree" ||
          std::ranges::count(previousFiles({}), file.filename()) > 0);
}

Autosave::Autosave(Path folder) : folder_(std::move(folder)), ownWriteAt_(writtenAt()) {
  std::error_code reportedByTheFirstWrite;
  std::filesystem::create_directories(folder_, reportedByTheFirstWrite);
}

std::optional<Path> Autosave::setAside() {
  std::error_code none;
  const Path copy = std::ranges::min(previousFiles(folder_), {}, modifiedAt);
  std::filesystem::rename(file(), copy, none);
  ownWriteAt_ = writtenAt();
  return none ? std::nullopt : std::optional(copy);
}

Work Autosave::write(Scene scene) {
  std::function<void()> task = [scene, folder = folder_, path = file()] {
    RasterStore(folder).save(path, scene, previousFiles(folder));
  };
  co_yield background_.start(std::move(task));
  co_yield background_.wait();
  ownWriteAt_ = writtenAt();
}

void Autosave::poll() {
  if (!writing_.running() && waiting_) writing_ = write(*std::exchange(waiting_, std::nullopt));
  writing_.step();
}

void Autosave::flush() {
  while (waiting_ || writing_.running()) poll();
}

}  // namespace scree
