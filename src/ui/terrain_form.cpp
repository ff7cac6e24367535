#include "parts.hpp"
#include "scree/base/limits.hpp"

namespace scree::ui {
namespace {

void mapTicks(std::set<Map>& maps) {
  constexpr int kColumns = 3;
  heading("Maps");
  const float width = shareOfRow(kColumns);
  for (int i = 0; i < std::ssize(mapNames()); ++i) {
    if (i % kColumns > 0) ImGui::SameLine();
    const auto map = static_cast<Map>(i);
    if (button(nameOf(map), width, maps.contains(map)) &&
        (maps.size() == 1 || maps.erase(map) == 0))
      maps.insert(map);
  }
  ImGui::SameLine();
  const bool all = maps.size() == mapNames().size();
  if (button(all ? "only height" : "all", width)) maps = parseMaps(all ? "height" : "all");
}

void squareRows(const Ui& ui) {
  std::optional<Square>& locked = ui.scene.terrain().square;
  int chosen = locked ? 1 : 0;
  if (segments({"Follow the view", "Lock the square"}, chosen))
    locked = chosen == 1 ? std::optional(exportSquare(ui.scene)) : std::nullopt;
  tooltip("A locked square stays where it is while you look around, and is saved with the scene");
  controlRow(ui, ui.scene.shared, *ui.scene.shared.shader->param("metres"));
}

}  // namespace

TerrainRequest terrainForm(const Ui& ui) {
  ExportForm& form = ui.state.form;
  TerrainRequest& request = form.terrain;
  heading("Engine");
  const bool newEngine =
      enumSegments({"Any", "Unreal", "Unity", "Godot", "Blender"}, request.engine);
  if (newEngine) request.size.reset();
  const Map firstBefore = *request.maps.begin();
  mapTicks(request.maps);
  const Map first = *request.maps.begin();
  std::vector<std::string> extensions = extensionsFor(first, request.engine);
  std::erase(extensions, ".tiff");
  if (newEngine || first != firstBefore || form.terrainFormat >= std::ssize(extensions))
    form.terrainFormat = 0;
  dropdown("Format", extensions, form.terrainFormat);
  const std::string& extension = extensions.at(form.terrainFormat);
  const bool named = request.maps.size() == 1 && first != Map::Height;
  request.output =
      ui.state.fileFor(ui.scene, (named ? "-" + nameOf(first) : "-terrain") + extension);

  const Size size = request.size.value_or(usualSize(ui.scene, request.engine, extension == ".glb"));
  if (const auto typed = sizeField(ui, "Samples", size, 2, limits::kTerrainSide))
    request.size = typed;
  double tiles = request.tiles;
  settingRow(ui, "Tiles a side", tiles, ExportForm::kTileCounts, true);
  request.tiles = static_cast<int>(tiles);
  if (extension == ".glb") {
    double triangles = request.triangles;
    settingRow(ui, "triangles", triangles, ExportForm::kTriangleCounts, true);
    request.triangles = static_cast<int>(triangles);
  }
  enumSegments({"Heights as they are", "Sea at 0 m"}, request.datum);
  squareRows(ui);
  return request;
}

}  // namespace scree::ui
