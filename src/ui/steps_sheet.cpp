#include <algorithm>

#include <glm/geometric.hpp>

#include "parts.hpp"

namespace scree::ui {
namespace {

void plotProfile(const Ui& ui, const Section& section) {
  constexpr ImU32 kGround = IM_COL32(104, 78, 58, 160);
  ImGui::Dummy({fullWidth(), std::min(px(130), ImGui::GetIO().DisplaySize.y / 5)});
  const Profile& profile = ui.status.profile;
  if (profile.heights.empty()) return;
  const ImVec2 low = ImGui::GetItemRectMin() + px(58, 0);
  const ImVec2 high = ImGui::GetItemRectMax();
  std::vector<float> both = profile.heights;
  both.insert(both.end(), profile.before.begin(), profile.before.end());
  const float least = std::ranges::min(both);
  const float most = std::ranges::max(both);
  const auto pointsOf = [&](const std::vector<float>& heights) {
    std::vector<ImVec2> points(heights.size());
    for (size_t i = 0; i < points.size(); ++i) {
      points[i] = {
          glm::mix(low.x, high.x, static_cast<float>(i) / static_cast<float>(points.size() - 1)),
          glm::mix(high.y - px(6), low.y + px(6),
                   (heights[i] - least) / std::max(most - least, 1e-9F))};
    }
    return points;
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::vector<ImVec2> line = pointsOf(profile.heights);
  for (size_t i = 1; i < line.size(); ++i)
    list.AddRectFilled({line[i - 1].x, (line[i - 1].y + line[i].y) / 2}, {line[i].x, high.y},
                       kGround);
  addStroke(list, pointsOf(profile.before), kDim, px(1));
  addStroke(list, line, kAccent, px(2));
  const double metres = ui.scene.number("metres");
  const UseFont font(Font::Small);
  drawText(low + px(-58, 0), low + px(-6, 16), fmt::format("{:.0f} m", most * metres), kDim, 1);
  drawText({low.x - px(58), high.y - px(16)}, {low.x - px(6), high.y},
           fmt::format("{:.0f} m", least * metres), kDim, 1);
  paragraph(
      fmt::format("{:.0f} m along the line, from its dot. {}Drag on the land to draw another.",
                  glm::distance(section.from, section.to) * metres,
                  profile.before.empty() ? "" : "Grey is the step before. "));
}

}  // namespace

void stepsSheet(const Ui& ui, float left) {
  if (!ui.state.section) return;
  Section& section = *ui.state.section;
  const std::vector<Step> steps = stepsOf(ui.scene);
  const size_t last = steps.size() - 1;
  section.step = std::min(section.step, last);
  beginBottomSheet("steps", left);
  if (iconButton(Icon::Left, "The step before (Left)", section.step > 0)) --section.step;
  ImGui::SameLine();
  double share = last == 0 ? 1 : static_cast<double>(section.step) / static_cast<double>(last);
  if (bar(fmt::format("{} of {}: {}", section.step + 1, steps.size(), steps[section.step].title),
          share, fullWidth() - 2 * px(kRow + 6))) {
    section.step = std::lround(share * static_cast<double>(last));
  }
  ImGui::SameLine();
  if (iconButton(Icon::Right, "The next step (Right)", section.step < last)) ++section.step;
  ImGui::SameLine();
  if (iconButton(Icon::Close, hintFor(Command::Steps))) ui.ask(Command::Steps);
  paragraph(steps[section.step].description, kText);
  plotProfile(ui, section);
  ImGui::End();
}

}  // namespace scree::ui
