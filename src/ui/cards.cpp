#include <algorithm>

#include "parts.hpp"
#include "scree/scene/controls.hpp"

namespace scree::ui {
namespace {

/// Scrolls down until the bottom shows, but never past the top. Both are places on the screen.
void scrollToShow(float top, float bottom) {
  const float start = ImGui::GetWindowPos().y;
  const float further = std::min(bottom - start - ImGui::GetWindowHeight(), top - start);
  if (further > 0) ImGui::SetScrollY(ImGui::GetScrollY() + further);
}

void layerBody(const Ui& ui, Layer& layer) {
  if (layer.shader->kind == Kind::Filter) {
    card(
        layer.masked() ? "Where: in places" : "Where: everywhere",
        "Limit it by height, by slope, to patches, or to what you paint", false, false, 0, [] {},
        [&] { controlRows(ui, layer, true); });
  }
  layer.shader->kind == Kind::Effect ? controlRows(ui, layer) : remainingRows(ui, layer);
  if (std::ranges::all_of(layer.shader->params, &Param::masks))
    paragraph("It has no controls. Any uniform in its file becomes one.");
  editButton(ui, layer, fullWidth() - px(kRow));
}

void add(const Ui& ui, const Shared<Shader>& shader) {
  if (!ui.state.attempt([&] { fitToView(ui.scene, addLayer(ui.scene, shader)); })) return;
  if (shader->kind != Kind::Filter || placeOf(*shader) == nullptr) return;
  ui.state.placing = ui.scene.terrain().filters.size() - 1;
  ui.state.notify(
      Notice::Tone::Passing,
      fmt::format("Click on the land to place the {}. Esc leaves it where it is", shader->name));
}

/// An effect's button shows what it would do to this scene.
bool effectButton(const Ui& ui, const Shared<Shader>& effect, float width) {
  const Size points(240, 135);
  const auto withEffect = [scene = ui.status.settled, effect] {
    Scene changed = *scene;
    addLayer(changed, effect);
    return changed;
  };
  const unsigned texture = ui.thumbnail(
      {"effect " + effect->name, ui.status.revision + effect.hash(), points, withEffect});
  const bool clicked = pictureButton(effect->name, texture, {width, std::round(width * 9 / 16)});
  if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) {
    ImGui::BeginTooltip();
    pictureButton("", texture, px(300, 169));
    ImGui::PushTextWrapPos(px(310));
    label(effect->description, kDim);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
  }
  return clicked;
}

void addButtons(const Ui& ui, Kind kind) {
  const float width = shareOfRow(3);
  int count = 0;
  std::vector<Shared<Shader>> shaders = ui.library.list(kind);
  std::stable_partition(shaders.begin(), shaders.end(),
                        [](const auto& each) { return each->group == Group::Camera; });
  for (const Shared<Shader>& shader : shaders) {
    ImGui::PushID(count);
    if (kind == Kind::Effect ? effectButton(ui, shader, width) : button(shader->name, width))
      add(ui, shader);
    if (kind != Kind::Effect) tooltip(shader->description);
    ImGui::PopID();
    if (++count % 3 > 0) ImGui::SameLine();
  }
  if (button(fmt::format("New {}", kindName(kind)), width)) ui.ask(NewLayer{kind});
  tooltip("Write your own, from a short example");
}

}  // namespace

void card(const std::string& title, const std::string& help, bool startsOpen, bool dimmed,
          float buttonPoints, const std::function<void()>& buttons,
          const std::function<void()>& body) {
  // What follows a colon may change while the card stays open.
  ImGui::PushID(title.substr(0, title.find(':')).c_str());
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  const ImGuiID openKey = ImGui::GetID("open");
  const ImGuiID heightKey = ImGui::GetID("height");
  const ImGuiID revealKey = ImGui::GetID("reveal");
  constexpr int kFramesToReveal = 2;  // the panel learns its new height a frame late
  const bool open = memory.GetBool(openKey, startsOpen);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = fullWidth();
  // The height is last frame's, since the background must be drawn first.
  ImGui::GetWindowDrawList()->AddRectFilled(
      corner, corner + ImVec2(width, open ? memory.GetFloat(heightKey) : px(kRow + 6)), kCard,
      px(7));

  ImGui::SetCursorScreenPos(corner + px(0, 3));
  const float headWidth = width - px(buttonPoints + 3);
  if (hitArea(title, {headWidth, px(kRow)})) {
    memory.SetBool(openKey, !open);
    memory.SetInt(revealKey, open ? 0 : kFramesToReveal);
  }
  tooltip(help);
  drawIcon(open ? Icon::Down : Icon::Right, corner + px(15, 16),
           ImGui::IsItemHovered() ? kText : kDim);
  {
    const UseFont font(Font::Strong);
    drawText(corner + px(29, 3), corner + ImVec2(headWidth, px(kRow + 3)), title,
             dimmed ? kDim : kText);
  }
  buttons();
  if (open) {
    ImGui::Indent(px(8));
    body();
    ImGui::Unindent(px(8));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
    memory.SetFloat(heightKey, ImGui::GetCursorScreenPos().y - corner.y);
    if (const int frames = memory.GetInt(revealKey); frames > 0) {
      memory.SetInt(revealKey, frames - 1);
      scrollToShow(corner.y, ImGui::GetCursorScreenPos().y);
    }
  } else {
    ImGui::SetCursorScreenPos(corner + px(0, kRow + 6));
  }
  ImGui::Dummy({0, 0});
  ImGui::PopID();
}

void editButton(const Ui& ui, const Layer& layer, float width) {
  const bool copies = layer.shader->files.empty();
  if (button(copies ? "Edit a copy" : "Edit", width)) {
    const std::vector<Layer*> layers = ui.scene.layers();
    ui.ask(EditLayer{static_cast<size_t>(std::ranges::find(layers, &layer) - layers.begin())});
  }
  tooltip(copies
              ? "Writes its code to your own folder, and opens that beside the picture"
              : "Here, or in any editor: it reloads when you save " + layer.shader->path.string());
}

void slotCard(const Ui& ui, Layer& layer) {
  const Shared<Shader> shader = layer.shader;
  const std::vector<Shared<Shader>> others = ui.library.list(shader->kind);
  const std::string title = shader->kind == Kind::Land ? "Shape" : "Look";
  constexpr float kChoicePoints = 160;
  const auto choose = [&] {
    std::vector<std::string> names = ui.library.names(shader->kind);
    int chosen = static_cast<int>(std::ranges::find(others, shader) - others.begin());
    if (chosen == std::ssize(others)) names.push_back(shader->name);
    names.push_back(fmt::format("New {}", kindName(shader->kind)));
    ImGui::SameLine(0, 0);
    if (!dropdown("", names, chosen, px(kChoicePoints))) return;
    if (chosen < std::ssize(others)) add(ui, others[chosen]);
    if (chosen + 1 == std::ssize(names)) ui.ask(NewLayer{shader->kind});
  };
  card(title, shader->description, false, false, kChoicePoints, choose,
       [&] { layerBody(ui, layer); });
}

void stackCards(const Ui& ui, Kind kind) {
  std::vector<Layer>& stack = kind == Kind::Filter ? ui.scene.terrain().filters : ui.scene.post;
  ImGui::PushID(kindName(kind).data());
  std::function<void()> change;  // made after the loop, which it would upset
  std::map<std::string, int> seen;
  for (size_t i = 0; i < stack.size(); ++i) {
    Layer& layer = stack[i];
    const std::string name = layer.shader->name;
    const std::string title = ++seen[name] > 1 ? fmt::format("{} {}", name, seen[name]) : name;
    const auto buttons = [&] {
      ImGui::SameLine(0, 0);
      if (iconButton(Icon::Up, "Run earlier", i > 0))
        change = [&, i] { std::swap(stack[i], stack[i - 1]); };
      ImGui::SameLine(0, 0);
      if (iconButton(Icon::Down, "Run later", i + 1 < stack.size()))
        change = [&, i] { std::swap(stack[i], stack[i + 1]); };
      ImGui::SameLine(0, 0);
      toggle(layer.on);
      tooltip("Switch on or off");
      ImGui::SameLine(0, 0);
      if (iconButton(Icon::Close, "Remove"))
        change = [&, i] { stack.erase(stack.begin() + static_cast<ptrdiff_t>(i)); };
    };
    card(title, layer.shader->description, kind == Kind::Effect, !layer.on, 3 * kRow + 34, buttons,
         [&] { layerBody(ui, layer); });
  }
  if (change) change();
  ImGui::PopID();
}

void stackButtons(const Ui& ui, Kind kind) {
  heading(kind == Kind::Filter ? "Add a filter" : "Add an effect");
  ImGui::PushID(kindName(kind).data());
  addButtons(ui, kind);
  ImGui::PopID();
}

}  // namespace scree::ui
