#pragma once

#include "scree/export/export_queue.hpp"
#include "scree/render/preview.hpp"
#include "scree/viewer/reports.hpp"
#include "scree/viewer/thumbnails.hpp"
#include "scree/viewfinder/viewfinder.hpp"

namespace scree {

constexpr double kFrameSeconds = 1.0 / 60;

struct SourceOrder {
  Scene scene;
  SourceRequest request;
};

struct SourceOutcome {
  std::string text;  ///< or why there is none
  bool failed = false;
};

/// Asks for a scene's good views, or for a tour, or for a tour from one of those views.
struct ViewOrder {
  Scene scene;
  double aspect = 1;  ///< the picture's width over its height
  int rank = 0;       ///< of the view to go to; 0 stays where the camera is
  bool tours = false;
};

struct ViewOutcome {
  std::vector<Viewpoint> views;
  std::optional<Tour> tour;
};

/// About a frame's worth of GPU work for the window. It holds copies, so that the scene can be
/// edited while another thread does it.
struct RenderTask {
  Scene scene;
  bool compile = false;              ///< find out first whether the scene's shaders compile
  std::optional<Size> picture = {};  ///< the size to work on the picture at, if at all
  bool playing = false;
  bool bare = false;  ///< draw the land without its filters
  bool showsStencil = false;
  std::vector<ui::ThumbnailOrder> thumbnails = {};
  std::optional<size_t> step = {};      ///< draw the land as far as this one of its steps
  std::optional<Section> section = {};  ///< to measure, in the place of any earlier one
  std::optional<glm::dvec2> heightAt = {};
  bool unlevelled = false;                 ///< measure that height as it was before any levelling
  std::optional<SourceOrder> source = {};  ///< takes the place of any earlier one
  std::optional<ViewOrder> views = {};     ///< and so does this
  bool cancelExports = false;              ///< those of earlier tasks
  std::vector<std::pair<Scene, ExportQueue::AnyRequest>> newExports = {};
};

/// What a RenderTask did, and how things stand after it.
struct RenderResult {
  Reports reports;
  std::optional<Report> compileError;

  std::optional<Scene> shown;  ///< in a new picture
  unsigned texture = 0;  ///< of the latest picture, if any; good until a newer result is taken
  Size textureSize{0};
  bool newPicture = false;
  bool busy = true;  ///< this and the next four are Preview's
  bool drawing = false;
  bool sharp = false;
  double seconds = 0;
  PickData pickData;
  bool drewInGoodTime = false;  ///< the task's scene, whole and sharp

  std::optional<HeightSample> heightSample;  ///< at RenderTask::heightAt
  std::map<std::string, ui::Thumbnail> thumbnails;
  std::optional<Profile> profile;
  bool newThumbnail = false;
  bool measuring = false;

  std::optional<SourceOutcome> source;
  std::optional<ViewOutcome> views;  ///< with nothing in it, if the search failed

  std::optional<double> exportShare;  ///< while one runs or waits
  bool exportsTerrain = false;
  bool exportFailed = false;
};

/// Everything of the window's that compiles or draws with Scree's shaders.
class RenderTaskRunner {
public:
  /// `density` is the thumbnails' pixels per point.
  RenderTaskRunner(Gpu& gpu, double density);

  /// Failures come back in the result.
  RenderResult run(RenderTask task);

private:
  void advanceExports(const RenderTask& task, RenderResult& result);
  void advanceSource(const RenderTask& task, RenderResult& result);
  void advanceViews(const RenderTask& task, RenderResult& result);
  void advanceProfile(const RenderTask& task, RenderResult& result);
  void advancePicture(RenderTask& task, RenderResult& result);

  Gpu& gpu_;
  Preview preview_;
  ExportQueue exports_;
  Thumbnails thumbnails_;
  Profile profile_;
  Work measuring_;
  std::string sourceText_;
  Work source_;
  ViewOutcome views_;
  Work viewSearch_;
  bool searchStays_ = false;  // it leaves the camera where it is
};

}  // namespace scree
