#include "scree/export/export_queue.hpp"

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

Work ExportQueue::start(const Scene& scene, const PictureRequest& request) {
  return exportPictures(gpu_, scene, request, progress_, IfTaken::Number);
}

Work ExportQueue::start(const Scene& scene, const TerrainRequest& request) {
  const TerrainPlan plan(scene, request, progress_.warnings);
  return exportTerrain(gpu_, scene, plan, progress_, IfTaken::Number);
}

}  // namespace scree
