#include "scree/store/crash_marker.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// What Scree 1.0 put in the file.
std::string ownShaderFiles(const Scene& scene) {
  std::vector<std::string> files;
  for (const Layer* layer : scene.layers()) {
    if (!layer->shader->builtIn()) files.push_back(layer->shader->path.string());
  }
  return join(files, ", ");
}

}  // namespace

std::string layerSummary(const Scene& scene) {
  std::vector<std::pair<std::string, int>> runs;
  for (const Layer* layer : scene.layers()) {
    const Shader& shader = *layer->shader;
    if (!layer->on || shader.kind == Kind::Controls) continue;
    const std::string name = shader.builtIn() ? shader.name : shader.path.string();
    if (runs.empty() || runs.back().first != name) runs.emplace_back(name, 0);
    ++runs.back().second;
  }
  std::vector<std::string> parts;
  parts.reserve(runs.size());
  for (const auto& [name, count] : runs)
    parts.push_back(count > 1 ? fmt::format("{} x {}", name, count) : name);
  return join(parts, ", ");
}

CrashMarker::CrashMarker(const WindowSlot& slot) : file_(slot.takeOver(stateFolder() / "drawing")) {
  // A marker that is missing or cannot be read names no scene.
  tryQuietly([&] { written_ = found_ = readFile(file_, limits::kMebibyte); });
}

bool CrashMarker::leftBy(const Scene& scene) const {
  return !found_.empty() && (found_ == layerSummary(scene) || found_ == ownShaderFiles(scene));
}

void CrashMarker::set(const Scene& scene) {
  const std::string layers = layerSummary(scene);
  if (std::exchange(written_, layers) != layers) writeFile(file_, layers);
}

void CrashMarker::clear() {
  std::error_code alreadyGone;
  if (!std::exchange(written_, "").empty()) std::filesystem::remove(file_, alreadyGone);
}

}  // namespace scree
