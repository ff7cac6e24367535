#pragma once

#include <deque>
#include <variant>

#include "scree/export/exports.hpp"

namespace scree {

/// The window's exports, run one after the other and a little at a time. None replaces a file:
/// a name that is taken when the export ends gets a number.
class ExportQueue {
public:
  explicit ExportQueue(Gpu& gpu) : gpu_(gpu) {}

  using AnyRequest = std::variant<PictureRequest, TerrainRequest>;
  void add(const Scene& scene, AnyRequest request) {
    waiting_.emplace_back(scene, std::move(request));
  }

  /// Works until about `deadline`. Returns the outcome of an export that has just ended.
  std::optional<Progress> advance(double deadline);
  void cancel();

  bool busy() const { return work_.running() || !waiting_.empty(); }
  bool isTerrain() const { return terrain_; }
  double share() const { return progress_.share; }

private:
  Work start(const Scene& scene, const PictureRequest& request);
  Work start(const Scene& scene, const TerrainRequest& request);

  Gpu& gpu_;
  std::deque<std::pair<Scene, AnyRequest>> waiting_;
  bool terrain_ = false;
  Progress progress_;
  Work work_;
};

}  // namespace scree
