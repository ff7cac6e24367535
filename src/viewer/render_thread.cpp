#include "scree/viewer/render_thread.hpp"

#include <GLFW/glfw3.h>

namespace scree {
namespace {

template <class T>
bool readyWithin(const std::future<T>& future, double seconds) {
  return future.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
}

}  // namespace

RenderThread::RenderThread(const Window& window, MakeRunner makeRunner)
    : context_(window),
      thread_(std::async(std::launch::async, &RenderThread::serve, this, std::move(makeRunner))) {}

RenderThread::~RenderThread() {
  stop(0);
  thread_.wait();
}

void RenderThread::start(RenderTask task) {
  exportsHandedOver_ = exporting();
  task.cancelExports = std::exchange(cancel_, false);
  task.newExports = std::exchange(newExports_, {});
  Job job{std::move(task), {}};
  result_ = job.result.get_future();
  const std::lock_guard lock(mutex_);
  job_ = std::move(job);
  changed_.notify_one();
}

std::optional<RenderResult> RenderThread::takeResult(double seconds) {
  if (!readyWithin(result_, seconds)) return std::nullopt;
  RenderResult result = result_.get();
  exportsHandedOver_ = result.exportShare.has_value();
  return result;
}

void RenderThread::addExport(const Scene& scene, ExportQueue::AnyRequest request) {
  newExports_.emplace_back(scene, std::move(request));
}

void RenderThread::cancelExports() {
  newExports_.clear();
  cancel_ = true;
}

bool RenderThread::stop(double seconds) {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  return readyWithin(thread_, seconds);
}

std::optional<RenderThread::Job> RenderThread::nextJob() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return stopping_ || job_; });
  if (stopping_) return std::nullopt;
  return std::exchange(job_, std::nullopt);
}

void RenderThread::serve(const MakeRunner& makeRunner) {
  std::optional<Job> job;
  Reports failure;
  const bool stopped = failure.attempt([&] {
    context_.makeCurrent();
    if (glfwGetCurrentContext() == nullptr) throw Error("the driver refused a second thread");
    Gpu gpu;
    RenderTaskRunner runner = makeRunner(gpu);
    for (job = nextJob(); job; job = nextJob())
      job->result.set_value(runner.run(std::move(job->task)));
  });
  if (!stopped) {
    const auto error =
        std::make_exception_ptr(Error("cannot draw: {}", failure.take().front().text));
    if (!job) job = nextJob();
    for (; job; job = nextJob()) job->result.set_exception(error);
  }
  SharedContext::release();
}

}  // namespace scree
