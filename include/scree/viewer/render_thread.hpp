#pragma once

#include <condition_variable>
#include <future>
#include <mutex>

#include "scree/gl/window.hpp"
#include "scree/viewer/render_task.hpp"

namespace scree {

/// Runs one RenderTask at a time on a thread and a context of its own. A driver may compile for
/// minutes inside any draw, and cannot be interrupted, so the window's thread draws only the
/// interface. Every call is for the window's thread.
class RenderThread {
public:
  /// `makeRunner` is called on the thread, once it has its context.
  using MakeRunner = std::function<RenderTaskRunner(Gpu&)>;
  RenderThread(const Window& window, MakeRunner makeRunner);
  /// Waits for the thread, however long it takes.
  ~RenderThread();
  RenderThread(const RenderThread&) = delete;
  RenderThread& operator=(const RenderThread&) = delete;

  /// Whether a task has been started, and its result not yet taken.
  bool busy() const { return result_.valid(); }

  /// Only while it is not busy. Adds the export requests that have come since the last task.
  void start(RenderTask task);
  /// Only while it is busy. Waits at most so long. Throws if the thread has failed.
  std::optional<RenderResult> takeResult(double seconds);

  void addExport(const Scene& scene, ExportQueue::AnyRequest request);
  void cancelExports();
  /// Whether an export runs or waits.
  bool exporting() const { return !newExports_.empty() || (exportsHandedOver_ && !cancel_); }

  /// Drops all work. Returns whether the thread has ended within so long.
  bool stop(double seconds);

private:
  struct Job {
    RenderTask task;
    std::promise<RenderResult> result;
  };

  void serve(const MakeRunner& makeRunner);
  std::optional<Job> nextJob();

  SharedContext context_;
  std::vector<std::pair<Scene, ExportQueue::AnyRequest>> newExports_;
  bool cancel_ = false;
  bool exportsHandedOver_ = false;
  std::future<RenderResult> result_;

  std::mutex mutex_;  // for job_ and stopping_, which are all that both threads touch
  std::condition_variable changed_;
  std::optional<Job> job_;
  bool stopping_ = false;
  std::future<void> thread_;
};

}  // namespace scree
