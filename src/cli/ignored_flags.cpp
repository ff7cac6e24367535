#include "scree/cli/ignored_flags.hpp"

#include "scree/input/scene_options.hpp"
#include "scree/scene/controls.hpp"

namespace scree {

Warnings ignoredByRender(const PictureRequest& request) {
  if (moves(request) || request.fps == PictureRequest().fps) return {};
  return {"--fps is ignored for one picture; add --duration to get numbered frames"};
}

Warnings ignoredByExport(const SceneOptions& options, Scene scene, const TerrainPlan& plan) {
  Warnings warnings;
  if (plan.triangles != TerrainRequest().triangles && !plan.products[0].isMesh())
    warnings.emplace_back("--triangles is ignored: only a .glb has them");
  if (plan.edges && plan.tiles == 1) warnings.emplace_back("--edges is ignored without --tiles");
  const Square square = exportSquare(scene);
  for (const auto* assignments : {&options.assignments, &options.keys}) {
    for (const std::string& assignment : *assignments) {
      const auto control = findControl(scene, assignment.substr(0, assignment.find_first_of("@=")));
      if (!control || (control->name != "center" && control->name != "scale")) continue;
      if (plan.spacing && control->name == "scale") {
        warnings.emplace_back("scale does not change the ground that is exported: --spacing does");
        continue;
      }
      if (!scene.terrain().square) continue;
      warnings.push_back(
          fmt::format("{} does not change the ground that is exported: the scene has a locked "
                      "square, {:.6g} wide around {:.6g},{:.6g}. Unlock it on the Export tab, or "
                      "take \"square\" out of the file",
                      control->name, square.side, square.center.x, square.center.y));
    }
  }
  return warnings;
}

}  // namespace scree
