#include <algorithm>
#include <cmath>

#include "parts.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"

namespace scree::ui {
namespace {

void timeBar(const Ui& ui, float width) {
  State& state = ui.state;
  const double time = ui.scene.time;
  // Its buffers can only run forward from the start.
  if (keepsState(ui.scene)) {
    if (button(fmt::format("Restart ({:.1f} s)", time), width)) setTime(ui.scene, 0);
    return;
  }
  // The bar spans whole minutes up to the present, and holds its span while it is dragged.
  if (!state.scrubbing)
    state.scrubSpan = state.timeline
                          ? state.timelineSeconds
                          : 60 * std::exp2(std::ceil(std::log2(std::max(time, 59.0) / 60 + 1e-9)));
  double share = time / state.scrubSpan;
  const auto seconds = static_cast<int64_t>(std::abs(time));
  if (bar(fmt::format("{}:{:02}", seconds / 60, seconds % 60), share, width)) {
    state.attempt([&] { setTime(ui.scene, share * state.scrubSpan); });
  }
  state.scrubbing = ImGui::IsItemActive();
  tooltip("Time. Drag to scrub.");
}

}  // namespace

void statusBar(const Ui& ui, float left) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(620), display.x - left - px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 5));
  beginSheet("status", display + px(-12, -12), {1, 1}, {width, px(kRow + 10)});
  ImGui::PopStyleVar();
  if (iconButton(ui.scene.paused ? Icon::Play : Icon::Pause, hintFor(Command::Pause)))
    ui.ask(Command::Pause);
  ImGui::SameLine(0, px(3));
  timeBar(ui, width * 0.25F);
  ImGui::SameLine(0, px(3));
  if (iconButton(Icon::Timeline, hintFor(Command::Timeline))) ui.ask(Command::Timeline);

  const Status& status = ui.status;
  std::string text = fmt::format("{:.1f} ms{}  ·  {}", 1000 * status.frameSeconds,
                                 status.draft ? " draft" : "", status.gpu);
  if (status.underMouse)
    text = fmt::format("{:.0f} m high  ·  {}",
                       status.underMouse->height * ui.scene.number("metres"), text);
  if (ui.state.shaderHasKeys) text = "The shader has the keys. Esc takes them back";
  if (status.findingView) text = "Looking for views";
  if (status.compiling) text = "Compiling  ·  " + status.gpu;
  ImGui::SameLine();
  ImGui::Dummy({fullWidth() - px(kRow + 6), px(kRow)});
  {
    const UseFont font(Font::Small);
    drawText(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text,
             status.compiling || status.findingView ? kText : kDim, 1);
  }
  ImGui::SameLine();
  if (iconButton(Icon::Expand, hintFor(Command::FullScreen))) ui.ask(Command::FullScreen);
  ImGui::End();
}

}  // namespace scree::ui
