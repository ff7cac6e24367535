#include "scree/export/export_queue.hpp"

#include "scree/base/files.hpp"
#include "scree/export/sidecar.hpp"

namespace scree {

std::optional<Progress> ExportQueue::advance(double deadline) {
  if (!work_.running()) {
    if (waiting_.empty()) return std::nullopt;
    const std::pair<Scene, AnyRequest> next = std::move(waiting_.front());
    waiting_.pop_front();
    progress_ = {};
    terrain_ = std::holds_alternative<TerrainRequest>(next.second);
    work_ =
        std::visit([&](const auto& request) { return start(next.first, request); }, next.second);
  }
  if (work_.runUntil(deadline)) return std::nullopt;
  return progress_;
}

void ExportQueue::cancel() {
  waiting_.clear();
  work_ = {};
}

Work ExportQueue::start(const Scene& scene, PictureRequest request) {
  request.output = unusedPath(request.output, [&](const Path& output) {
    PictureRequest renamed = request;
    renamed.output = output;
    return wouldReplace(renamed);
  });
  return exportPictures(gpu_, scene, request, progress_);
}

Work ExportQueue::start(const Scene& scene, const TerrainRequest& request) {
  TerrainPlan plan(scene, request, progress_.warnings);
  plan.output = unusedPath(request.output, [&](const Path& output) {
    plan.output = output;
    const auto isTaken = [&](glm::ivec2 tile) {
      return std::filesystem::exists(plan.fileOf(tile));
    };
    return std::filesystem::exists(sidecarFile(plan)) ||
           std::ranges::any_of(plan.wanted(), isTaken);
  });
  return exportTerrain(gpu_, scene, plan, progress_);
}

}  // namespace scree
