#include <algorithm>
#include <array>

#include "parts.hpp"

namespace scree::ui {
namespace {

struct Task {
  Group group;
  const char* title;
  const char* help;
};

constexpr auto kTasks = std::to_array<Task>({
    {Group::Land, "Land", "Its shape and its rock, and the layers that make them"},
    {Group::Water, "Water", "Seas, lakes and rivers"},
    {Group::Plants, "Plants", "Grass, trees and the season"},
    {Group::Light, "Light and sky", "The sun, the moon, the weather and the exposure"},
    {Group::Camera, "Camera", "Where the eye is, and its lens"},
});

constexpr size_t kMostTelling = 6;

struct Row {
  Layer* layer = nullptr;
  const Param* param = nullptr;

  bool operator==(const Row&) const = default;
};

/// The controls of one group that act in the present view.
struct GroupRows {
  GroupRows(Scene& scene, Group group) {
    Terrain& terrain = scene.terrain();
    std::vector<Layer*> layers = {&terrain.land, &terrain.look, &scene.shared};
    for (Layer& filter : terrain.filters) layers.push_back(&filter);
    for (Layer* layer : layers) {
      for (const Param& param : layer->shader->params) {
        if (param.masks || param.panel.group != group || !acts(scene, param)) continue;
        // Two rows of one name could not be told apart.
        const auto alike = [&](const Row& row) { return row.param->label == param.label; };
        const bool tells = param.panel.telling && layer->on && telling.size() < kMostTelling &&
                           std::ranges::none_of(telling, alike);
        (tells ? telling : rest).push_back({layer, &param});
      }
    }
  }

  std::vector<Row> telling;
  std::vector<Row> rest;
};

/// With `named`, the rows of each layer stand under its name.
void showRows(const Ui& ui, const std::vector<Row>& rows, bool named) {
  const Layer* last = nullptr;
  for (const auto& [layer, param] : rows) {
    if (std::exchange(last, layer) != layer && named && rows.front().layer != rows.back().layer)
      heading(layer == &ui.scene.shared ? "The scene" : layer->shader->name);
    const std::vector<Layer*> layers = ui.scene.layers();
    ImGui::PushID(static_cast<int>(std::ranges::find(layers, layer) - layers.begin()));
    controlRow(ui, *layer, *param);
    ImGui::PopID();
  }
}

void fold(const std::string& title, const std::string& help, const std::function<void()>& body) {
  card(
      title, help, false, false, 0, [] {}, body);
}

void realSkyRows(const Ui& ui) {
  if (const auto typed = labelledField("When", ui.state.when)) ui.state.when = *typed;
  tooltip(
      "As 2026-06-21 19:30, or now. It is local time, unless it ends in a zone such as +02:00.");
  if (const auto typed = labelledField("Where", ui.state.where)) ui.state.where = *typed;
  tooltip("Degrees north and east, as 46.56, 7.96. Leave it empty for a heightmap's own place.");
  if (button("Set the sun and the moon", fullWidth())) ui.ask(SetRealSky{});
}

/// The land's other controls are in the cards of their layers.
void layerCards(const Ui& ui) {
  slotCard(ui, ui.scene.terrain().land);
  stackCards(ui, Kind::Filter);
  slotCard(ui, ui.scene.terrain().look);
  stackButtons(ui, Kind::Filter);
  ImGui::Dummy({0, 0});
  if (button("How it works", fullWidth())) ui.ask(Command::Steps);
  tooltip(hintFor(Command::Steps));
}

}  // namespace

void mainRows(const Ui& ui) {
  showRows(ui, GroupRows(ui.scene, Group::Main).telling, false);
}

void groupCards(const Ui& ui) {
  for (const Task& task : kTasks) {
    GroupRows rows(ui.scene, task.group);
    const bool isLand = task.group == Group::Land;
    if (isLand) std::erase_if(rows.rest, [&](Row row) { return row.layer != &ui.scene.shared; });
    // A fold would take as much room as one row, or would be all that there is.
    if (rows.rest.size() == 1 || rows.telling.empty())
      std::ranges::copy(std::exchange(rows.rest, {}), std::back_inserter(rows.telling));
    if (!isLand && rows.telling.empty()) continue;
    fold(task.title, task.help, [&] {
      showRows(ui, rows.telling, false);
      if (!rows.rest.empty()) fold("More", "", [&] { showRows(ui, rows.rest, true); });
      if (isLand) layerCards(ui);
      if (task.group == Group::Light) {
        fold("Time and place", "The real sun and moon, at any date and anywhere",
             [&] { realSkyRows(ui); });
      }
    });
  }
}

void remainingRows(const Ui& ui, Layer& layer) {
  const GroupRows land(ui.scene, Group::Land);
  const std::vector<Row> main = GroupRows(ui.scene, Group::Main).rest;
  for (const Param& param : layer.shader->params) {
    const Row row{&layer, &param};
    if (std::ranges::count(land.rest, row) + std::ranges::count(main, row) > 0)
      controlRow(ui, layer, param);
  }
  const auto task = std::ranges::find(kTasks, layer.shader->group, &Task::group);
  if (task != kTasks.end() && task->group != Group::Land)
    paragraph(fmt::format("Its controls are under {}.", task->title));
}

}  // namespace scree::ui
