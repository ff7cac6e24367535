#pragma once

#include "scree/base/files.hpp"
#include "scree/export/terrain_plan.hpp"
#include "scree/render/gpu.hpp"
#include "scree/request/picture_request.hpp"
#include "scree/request/source_request.hpp"

/// The exports, for the window and the command line alike. One that fails, or is destroyed
/// before its end, leaves no file behind and no old one changed.
namespace scree {

struct Progress {
  double share = 0;    ///< from 0 to 1
  std::string report;  ///< at the end: where the files went, and any numbers that the user needs
  Warnings warnings;
};

/// Whether it asks for a video or for numbered frames, and not for one picture.
bool moves(const PictureRequest& request);

/// Throws a UsageError if the request makes no sense. Needs no GPU.
void checkRequest(const PictureRequest& request);

Work exportPictures(Gpu& gpu, Scene scene, PictureRequest request, Progress& progress,
                    IfTaken ifTaken = IfTaken::Replace);
Work exportTerrain(Gpu& gpu, Scene scene, TerrainPlan plan, Progress& progress,
                   IfTaken ifTaken = IfTaken::Replace);

/// Sets `text` to the scene's source. It draws the scene first, if the source needs
/// ViewMeasurements.
Work makeSource(Gpu& gpu, Scene scene, SourceRequest request, std::string& text);

}  // namespace scree
