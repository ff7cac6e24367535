#include <algorithm>

#include "parts.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree::ui {
namespace {

constexpr int kMapColumns = 3;

void mapTicks(std::set<Map>& maps) {
  const float width = shareOfRow(kMapColumns);
  for (int i = 0; i < std::ssize(mapNames()); ++i) {
    if (i % kMapColumns > 0) ImGui::SameLine();
    const auto map = static_cast<Map>(i);
    if (button(nameOf(map), width, maps.contains(map)) &&
        (maps.size() == 1 || maps.erase(map) == 0))
      maps.insert(map);
  }
}

void allMapsButton(std::set<Map>& maps, float width) {
  const bool all = std::ranges::includes(maps, parseMaps("all"));
  if (button(all ? "only height" : "all", width)) maps = parseMaps(all ? "height" : "all");
}

void optionTicks(TerrainRequest& request) {
  const float width = shareOfRow(3);
  if (button("Detail", width, request.detail)) request.detail = !request.detail;
  tooltip("Adds the crags and ledges that the vista shows, down to the spacing of the samples");
  ImGui::SameLine();
  if (button("Scatter", width, request.scatter.has_value()))
    request.scatter = request.scatter ? std::nullopt : std::optional(Path());
  tooltip("Also saves a CSV of the trees and boulders, each with its place, size and turn");
  ImGui::SameLine();
  const bool fromSea = request.datum == Datum::Sea;
  if (button("Sea at 0 m", width, fromSea)) request.datum = fromSea ? Datum::World : Datum::Sea;
  tooltip("Measures the heights from the sea's level");
}

void spacingRow(TerrainRequest& request) {
  const std::string shown = request.spacing ? fmt::format("{:g} m", *request.spacing) : "by scale";
  if (const auto typed = labelledField("Spacing", shown)) {
    const std::string_view text = trim(*typed);
    request.spacing = parseNumber(trim(text.substr(0, text.find('m'))));
    if (request.spacing) request.spacing = glm::clamp(*request.spacing, kSpacings.x, kSpacings.y);
  }
  tooltip("Metres between samples. With no number here, the samples span the square in view");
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
  heading("Engine and maps");
  const bool newEngine =
      enumSegments({"Any", "Unreal", "Unity", "Godot", "Blender"}, request.engine);
  if (newEngine) request.size.reset();
  const Map firstBefore = *request.maps.begin();
  mapTicks(request.maps);
  allMapsButton(request.maps, shareOfRow(kMapColumns));
  ImGui::SameLine();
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
  spacingRow(request);
  double tiles = request.tiles;
  settingRow(ui, "Tiles a side", tiles, ExportForm::kTileCounts, true);
  request.tiles = static_cast<int>(tiles);
  if (extension == ".glb") {
    double triangles = request.triangles;
    settingRow(ui, "triangles", triangles, ExportForm::kTriangleCounts, true);
    request.triangles = static_cast<int>(triangles);
  }
  optionTicks(request);
  squareRows(ui);
  return request;
}

}  // namespace scree::ui
