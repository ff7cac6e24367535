#include <algorithm>

#include "parts.hpp"

namespace scree::ui {
namespace {

constexpr int kAcross = 3;

void variationControls(const Ui& ui) {
  VariationsView& view = ui.state.variations;
  const bool terrain = ui.scene.isTerrain();
  const float width = shareOfRow(2);
  int chosen = static_cast<int>(view.aspect);
  if (terrain) {
    std::vector<std::string> names = {"Seed", "Shape", "Light", "Colours"};
    if (ui.scene.shows(View::Vista)) names.emplace_back("Viewpoint");
    if (chosen >= std::ssize(names)) chosen = 0;
    segments(names, chosen, width);
  } else {
    chosen = std::min(chosen / 2, 1);
    segments({"Its controls", "Colours"}, chosen, width);
    chosen = 2 * chosen + 1;
  }
  const Aspect before = std::exchange(view.aspect, static_cast<Aspect>(chosen));
  if (view.aspect == Aspect::Viewpoint && before != view.aspect) view.round = 0;
  ImGui::SameLine();
  const float rest = fullWidth() - px(126);
  if (view.aspect == Aspect::Seed || view.aspect == Aspect::Viewpoint) {
    ImGui::Dummy({rest, px(kRow)});
  } else {
    bar("By how much", view.amount, rest);
  }
  ImGui::SameLine();
  if (button("Others", px(88))) ++view.round;
  ImGui::SameLine();
  if (iconButton(Icon::Undo, hintFor(Command::Undo), ui.status.canUndo)) ui.ask(Command::Undo);
}

/// Which of the viewfinder's views the nth variation is seen from; 0 is the scene's own.
int viewRankOf(const Ui& ui, int variation) {
  constexpr int kAround = kAcross * kAcross - 1;
  const VariationsView& view = ui.state.variations;
  if (view.aspect == Aspect::Viewpoint)  // the best ones and the next best, by turns
    return 1 + variation + kAround * static_cast<int>(view.round % 2);
  const bool arrives =
      view.aspect == Aspect::Seed && ui.scene.shows(View::Vista) && !cameraIsKeyed(ui.scene);
  return arrives ? 1 : 0;
}

}  // namespace

void variationsDialog(const Ui& ui) {
  VariationsView& view = ui.state.variations;
  // As large as the window allows, under the title and the controls.
  const ImVec2 frame = px(48, 110);
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float room = std::min((display.y - frame.y - px(24)) / kAcross,
                              (display.x - frame.x - px(24)) / kAcross * 9 / 16);
  const float height = std::floor(std::clamp(room, px(24), px(180)));
  const ImVec2 tile(std::floor(height * 16 / 9), height);
  const float point = px(100) / 100;
  if (!beginDialog("Variations", view.open, {(kAcross * tile.x + frame.x) / point, 0})) return;
  variationControls(ui);
  const size_t version = std::hash<std::string>()(fmt::format(
      "{} {} {} {}", ui.status.revision, static_cast<int>(view.aspect), view.amount, view.round));
  for (int index = 0; index < kAcross * kAcross; ++index) {
    const bool present = index == kAcross * kAcross / 2;
    const auto vary = [view, index, present](const Scene& scene) {
      return present
                 ? scene
                 : varied(scene, view.aspect, view.amount, view.round * kAcross * kAcross + index);
    };
    const auto order = [vary, scene = ui.status.settled] { return vary(*scene); };
    const std::string slot = fmt::format("variation {}", index);
    const size_t wanted = present ? ui.status.revision : version;
    const int rank = present ? 0 : viewRankOf(ui, index - (index > kAcross * kAcross / 2 ? 1 : 0));
    const unsigned texture =
        ui.thumbnail({slot, wanted, Size(tile.x / point, tile.y / point), order, rank});
    // A click must lead to what the picture shows.
    const bool current = texture != 0 && ui.status.thumbnails.at(slot).version == wanted;
    if (index % kAcross > 0) ImGui::SameLine();
    ImGui::PushID(index);
    const bool clicked = pictureButton(present ? "As it is" : "", texture, tile, present);
    ImGui::PopID();
    if (!current) {
      ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                IM_COL32(31, 33, 39, 190), px(6));
    }
    if (clicked && present) view.open = false;
    if (!clicked || !current || present) continue;
    ui.state.attempt([&] {
      ui.scene = vary(ui.scene);
      if (const auto& viewpoint = ui.status.thumbnails.at(slot).viewpoint)
        standAt(ui.scene, *viewpoint);
    });
    ++view.round;
  }
  ImGui::EndPopup();
}

}  // namespace scree::ui
