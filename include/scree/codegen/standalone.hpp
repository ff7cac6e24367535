#pragma once

#include <string>
#include <vector>

#include "scree/request/source_request.hpp"
#include "scree/scene/orbit_camera.hpp"
#include "scree/scene/scene.hpp"

/// A scene as source that runs without Scree.
namespace scree {

/// What only drawing a scene can tell of it.
struct ViewMeasurements {
  Block block = {};  ///< of the orbit view
  glm::dvec2 relief{0};
  double riverCell = 0;    ///< world units between the largest rivers; 0 if there are none
  std::string still = {};  ///< a small JPEG, for a page
};

bool needsMeasurements(const Scene& scene, SourceTarget target);

/// Throws if the target cannot hold the scene at all.
void checkCarried(const Scene& scene, const SourceRequest& request);

/// The parts of this scene that the target cannot carry.
std::vector<std::string> leftOut(const Scene& scene, SourceTarget target);

/// What the user should know of the source, as sentences: that, and which view it has.
Warnings sourceNotes(const Scene& scene, SourceTarget target);

/// The present values are constants, and time 0 is the scene's present. It has been checked for its
/// target: this throws, with the author's file and line, rather than give what would not compile.
std::string standaloneSource(const Scene& scene, const SourceRequest& request,
                             const ViewMeasurements& measurements = {});

/// The two lines that put a module, saved under this name, into a page.
std::string linesToPaste(std::string_view module, const Path& file);

}  // namespace scree
