#include <algorithm>

#include "parts.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"

namespace scree::ui {
namespace {

void channelRows(const Ui& ui) {
  Foreign& foreign = ui.scene.foreign();
  const std::vector<ShaderPass>& passes = foreign.layer.shader->project.passes;
  for (const Channel& channel : channelsOf(foreign)) {
    std::vector<std::string> names = {"its own", "land", "noise", "rock", "keyboard", "black"};
    for (const ShaderPass& pass : std::span(passes).first(passes.size() - 1))
      names.push_back(pass.name);
    const std::string present = inputName(channel.input);
    if (std::ranges::count(names, present) == 0) names.push_back(present);
    int chosen = static_cast<int>(std::ranges::find(names, present) - names.begin());
    if (dropdown(channel.key, names, chosen, fullWidth() - px(8)) && names[chosen] != present) {
      if (chosen == 0) foreign.channels.erase(channel.key);
      if (chosen != 0) ui.ask(PutOnChannel{channel.key, namedInput(names[chosen])});
    }
    if (!channel.lacks.empty()) tooltip("In place of " + channel.lacks);
  }
  paragraph("Drop a picture on the window to put it on one.");
}

void constantRows(const Ui& ui, const std::vector<Constant>& constants) {
  for (const Constant& constant : constants) {
    if (listItem(constant.name, false, fmt::format("{}", constant.value)))
      ui.state.attempt([&] { makeSlider(ui.scene.foreign(), constant.name); });
  }
}

}  // namespace

void shaderTab(const Ui& ui) {
  const Shared<Shader> shader = ui.scene.foreign().layer.shader;
  if (!shader->description.empty()) paragraph(shader->description);
  if (!shader->project.credit.empty()) paragraph(shader->project.credit);
  if (readsKeyboard(ui.scene)) {
    const bool given = ui.state.shaderHasKeys;
    if (button(given ? "Take the keys back (Esc)" : "Give it the keys (K)", fullWidth(), given))
      ui.ask(Command::GiveKeys);
  }
  std::vector<Constant> constants = shader->constants;
  std::erase_if(constants, [&](const Constant& each) {
    return std::ranges::count(shader->sliders, each.name) > 0;
  });
  controlRows(ui, ui.scene.foreign().layer);
  if (constants.empty() && std::ranges::all_of(shader->params, &Param::idle))
    paragraph("It has no controls. Any uniform in its file becomes one.");
  const auto section = [](const char* title, const char* help, bool open, const auto& body) {
    ImGui::PushID(title);
    card(
        title, help, open, false, 0, [] {}, body);
    ImGui::PopID();
  };
  if (!constants.empty()) {
    section("Click to make a slider", "The plain numbers at the top of the shader",
            shader->params.empty(), [&] { constantRows(ui, constants); });
  }
  if (readsChannels(ui.scene))
    section("Channels", "What the shader's passes read", false, [&] { channelRows(ui); });
  const bool hasPalette = shader->outline.words.contains("u_palette");
  if (hasPalette || !ui.scene.post.empty()) palettePicker(ui);
  if (!hasPalette) paragraph("To use the palette, declare: uniform vec3 u_palette[4];");
  const float width = shareOfRow(2);
  editButton(ui, ui.scene.foreign().layer, width);
  ImGui::SameLine();
  if (button("Variations", width)) ui.ask(Command::Variations);
  tooltip(hintFor(Command::Variations));
}

}  // namespace scree::ui
