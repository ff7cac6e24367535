#include <algorithm>
#include <cmath>

#include "parts.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/timeline.hpp"

namespace scree::ui {
namespace {

constexpr float kNamePoints = 130;
constexpr float kLanePoints = 22;

/// Between times and places on the screen.
struct Ruler {
  float left = 0;
  float width = 1;
  double seconds = 1;

  float placeOf(double time) const { return left + width * static_cast<float>(time / seconds); }
  /// In tenths of a second.
  double underMouse() const {
    return std::round(10 * seconds *
                      std::clamp((ImGui::GetIO().MousePos.x - left) / width, 0.F, 1.F)) /
           10;
  }
};

void goTo(const Ui& ui, double time) {
  ui.scene.time = time;
  ui.scene.paused = true;
}

void rulerRow(const Ui& ui, const Ruler& ruler) {
  ImGui::SetCursorScreenPos({ruler.left, ImGui::GetCursorScreenPos().y});
  hitArea("ruler", {ruler.width, px(kLanePoints)});
  if (ImGui::IsItemActive()) goTo(ui, ruler.underMouse());
  const ImVec2 low = ImGui::GetItemRectMin();
  ImGui::GetWindowDrawList()->AddRectFilled(low, ImGui::GetItemRectMax(), kField, px(4));
  const UseFont font(Font::Small);
  const int step = static_cast<int>(std::ceil(ruler.seconds * px(44) / ruler.width));
  for (int second = 0; second < ruler.seconds; second += step) {
    const ImVec2 tick(ruler.placeOf(second), low.y);
    drawText(tick + px(4, 0), tick + px(44, kLanePoints), fmt::format("{} s", second), kDim);
  }
}

/// Returns false if it is to go.
bool keyMenu(Key& key) {
  if (!ImGui::BeginPopupContextItem()) return true;
  label("On the way to the next key", kDim);
  int ease = static_cast<int>(key.ease);
  segments({"Smooth", "Linear", "Ease in", "Ease out", "Hold", "Glide"}, ease, px(400));
  key.ease = static_cast<Ease>(ease);
  const bool removes = button("Remove this key", px(400));
  if (removes) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return !removes;
}

void lane(const Ui& ui, const Ruler& ruler, const std::string& name, Track& track,
          std::function<void()>& removal) {
  constexpr double kLeastGap = 0.1;  // seconds
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float middle = corner.y + px(kLanePoints) / 2;
  drawText(corner + px(4, 0), corner + px(kNamePoints - 8, kLanePoints), name, kText);
  ImGui::GetWindowDrawList()->AddLine({ruler.left, middle}, {ruler.left + ruler.width, middle},
                                      kHover);
  ImGui::PushID(name.c_str());
  for (int i = 0; i < std::ssize(track); ++i) {
    Key& key = track[i];
    ImGui::SetCursorScreenPos({ruler.placeOf(key.time) - px(8), corner.y});
    ImGui::PushID(i);
    hitArea("key", px(16, kLanePoints));
    const double wanted = ruler.underMouse();
    const bool fits = (i == 0 || wanted > track[i - 1].time + kLeastGap / 2) &&
                      (i + 1 == std::ssize(track) || wanted < track[i + 1].time - kLeastGap / 2);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0) && fits) key.time = wanted;
    if (ImGui::IsItemActive()) goTo(ui, key.time);
    drawIcon(Icon::Keyed, {ruler.placeOf(key.time), middle},
             ImGui::IsItemHovered() ? kText : kAccent);
    tooltip(fmt::format("{:.3g} s", key.time), "Drag to move it. Right-click for its easing.");
    // The track itself goes with its last key, so that waits until the lanes are laid out.
    if (!keyMenu(key)) removal = [&track, i] { track.erase(track.begin() + i); };
    ImGui::PopID();
  }
  ImGui::PopID();
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy(px(1, kLanePoints));
}

}  // namespace

void timelineSheet(const Ui& ui, float left) {
  constexpr size_t kVisibleLanes = 6;
  const std::vector<NamedTrack> tracks = tracksOf(ui.scene);
  double& seconds = ui.state.timelineSeconds;
  std::function<void()> removal;
  beginBottomSheet("timeline", left);
  const bool keysCamera = ui.scene.isTerrain() && button("Key the camera", px(kNamePoints - 8));
  if (ui.scene.isTerrain()) {
    tooltip("Keys all of the camera at this moment. It glides from one such key to the next.");
    ImGui::SameLine();
  }
  ImGui::BeginChild("length", {fullWidth() - px(kRow + 6), px(kRow)});
  settingRow(ui, "seconds on the timeline", seconds, {1, 60}, true);
  ImGui::EndChild();
  seconds = std::max(seconds, std::ceil(lastKeyTime(ui.scene).value_or(0)));
  ImGui::SameLine();
  if (iconButton(Icon::Close, hintFor(Command::Timeline))) ui.ask(Command::Timeline);
  const Ruler ruler{ImGui::GetCursorScreenPos().x + px(kNamePoints),
                    std::max(fullWidth() - px(kNamePoints + 18), 1.F), seconds};
  const float top = ImGui::GetCursorScreenPos().y;
  rulerRow(ui, ruler);
  if (tracks.empty()) {
    paragraph(
        "Click the diamond beside any control to key it. Then go to another moment, and move the "
        "control.");
  } else {
    ImGui::BeginChild("lanes", {0, px(kLanePoints + 5) *
                                       static_cast<float>(std::min(tracks.size(), kVisibleLanes))});
    for (const NamedTrack& each : tracks) lane(ui, ruler, each.name, *each.track, removal);
    ImGui::EndChild();
  }
  const float now = ruler.placeOf(std::min(ui.scene.time, seconds));
  const float bottom = tracks.empty() ? top + px(kLanePoints) : ImGui::GetItemRectMax().y;
  ImGui::GetWindowDrawList()->AddRectFilled({now - px(1), top}, {now + px(1), bottom}, kText);
  ImGui::End();
  if (removal) keepingPlace(ui.scene, removal);
  followKeys(ui.scene);
  if (keysCamera) ui.state.attempt([&] { keyCamera(ui.scene); });
}

}  // namespace scree::ui
