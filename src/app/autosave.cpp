#include "autosave.hpp"

#include "scree/core/limits.hpp"
#include "scree/core/scene_file.hpp"
#include "scree/core/text.hpp"

namespace scree {

Autosave::Autosave(Path folder) : folder_(std::move(folder)) {
  std::error_code reportedByTheFirstWrite;
  std::filesystem::create_directories(folder_, reportedByTheFirstWrite);
  if (std::filesystem::exists(marker(), reportedByTheFirstWrite))
    marked_ = suspects_ = readFile(marker(), limits::kMebibyte);
}

std::optional<Path> Autosave::setAside() const {
  const Path copy = folder_ / "previous.scree";
  std::error_code none;
  std::filesystem::rename(file(), copy, none);
  return none ? std::nullopt : std::optional(copy);
}

Work Autosave::write(Scene scene) {
  std::function<void()> task = [scene, path = file()] { writeFile(path, printScene(scene)); };
  co_yield background_.start(std::move(task));
  co_yield background_.wait();
}

void Autosave::poll() {
  if (!writing_.running() && waiting_) writing_ = write(*std::exchange(waiting_, std::nullopt));
  writing_.step();
}

void Autosave::flush() {
  while (waiting_ || writing_.running()) poll();
}

std::string Autosave::ownShaders(const Scene& scene) {
  std::vector<std::string> files;
  for (const Layer* layer : scene.layers()) {
    if (!layer->shader->builtIn()) files.push_back(layer->shader->path.string());
  }
  return join(files, ", ");
}

void Autosave::suspect(const Scene& scene) {
  const std::string files = ownShaders(scene);
  if (files.empty() || std::exchange(marked_, files) == files) return;
  writeFile(marker(), files);
  save(scene);
  flush();
}

void Autosave::acquit() {
  std::error_code alreadyGone;
  if (!std::exchange(marked_, "").empty()) std::filesystem::remove(marker(), alreadyGone);
}

}  // namespace scree
