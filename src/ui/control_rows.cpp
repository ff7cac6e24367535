#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "parts.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/scene/vista_camera.hpp"
#include "scree/shader/annotations.hpp"

namespace scree::ui {
namespace {

constexpr float kFieldPoints = 68;
constexpr int kAnySide = 2'000'000'000;

std::string shortNumber(double value) {
  return value == std::round(value) || std::abs(value) >= 1000 ? fmt::format("{:.0f}", value)
                                                               : fmt::format("{:.3g}", value);
}

/// A bar's positions: even in the logarithm where the range spans orders of magnitude.
struct Travel {
  glm::dvec2 range;
  bool logarithmic = range.x > 0 && range.y / range.x > 60;

  double shareOf(double value) const {
    if (range.x == range.y) return 0;
    return logarithmic ? std::log(std::max(value, range.x) / range.x) / std::log(range.y / range.x)
                       : (value - range.x) / (range.y - range.x);
  }

  /// Rounded, so that a drag leaves a number that can be read and typed.
  double valueAt(double share) const {
    const double exact = logarithmic ? range.x * std::pow(range.y / range.x, share)
                                     : glm::mix(range.x, range.y, share);
    const double perUnit = std::pow(
        10, 3 - std::floor(std::log10(logarithmic ? exact : std::abs(range.y - range.x) + 1e-12)));
    return std::round(exact * perUnit) / perUnit;
  }
};

/// How a control's number is shown: as `offset + factor * value`, and then a symbol.
struct Shown {
  double factor = 1;
  double offset = 0;
  std::string symbol = {};

  double of(double value) const { return offset + factor * value; }
  /// To five figures, so that the scene's own number can be read and typed too.
  double valueOf(double shown) const {
    if (factor == 1) return shown - offset;
    return *parseNumber(fmt::format("{:.5g}", (shown - offset) / factor));
  }
};

Shown shownAs(const Scene& scene, const Param& param) {
  switch (param.panel.unit) {
    case DisplayUnit::Degrees:
      return {1, 0, "°"};
    case DisplayUnit::Length:
      return {scene.number("metres"), 0, " m"};
    case DisplayUnit::Elevation:
      return {glm::degrees(kHighestSun), 0, "°"};
    case DisplayUnit::Altitude:
      return {unitsPerAltitude(scene) * scene.number("metres"), 0, " m"};
    case DisplayUnit::Reversed:
      return {-100 / (param.max - param.min), 100 * param.max / (param.max - param.min), "%"};
    default:
      return {};
  }
}

std::string printShown(const Scene& scene, const Param& param, const Value& value) {
  const Shown shown = shownAs(scene, param);
  if (shown.symbol.empty() || param.size > 1) return param.print(value);
  return shortNumber(shown.of(value.x)) + shown.symbol;
}

/// One component: a bar, and a field to type in. `commit` gets the new value, and may refuse it.
void numberRow(const Ui& ui, const Param& param, int component, Value value, glm::dvec2 range,
               float width, const std::function<void(const Value&)>& commit,
               const std::function<void()>& afterBar) {
  const Shown shown = shownAs(ui.scene, param);
  // The same control in the units that are shown.
  Param converted = param;
  std::tie(converted.min, converted.max) = std::minmax({shown.of(param.min), shown.of(param.max)});
  if (shown.factor != 1) converted.type = ParamType::Float;
  const Travel travel{param.guessedRange ? glm::dvec2(shown.of(range.x), shown.of(range.y))
                                         : glm::dvec2(converted.min, converted.max)};
  const auto take = [&](double number) {
    value[component] = shown.valueOf(number);
    commit(param.nearest(value));
  };
  const std::string part = param.masks ? (component == 0 ? "from" : "to")
                           : param.panel.unit == DisplayUnit::Length
                               ? (component == 0 ? "east" : "north")
                               : std::string(1, "xyzw"[component]);
  const std::string name = param.size == 1 ? param.label : param.label + " " + part;
  double share = travel.shareOf(shown.of(value[component]));
  ImGui::PushID(component);
  if (bar(name, share, width - px(kFieldPoints + 3))) take(travel.valueAt(share));
  afterBar();
  ImGui::SameLine(0, px(3));
  const std::string text = shortNumber(shown.of(value[component])) + shown.symbol;
  if (auto typed = field((name + " value").c_str(), text, px(kFieldPoints))) {
    if (!shown.symbol.empty()) typed = replaceAll(*typed, std::string(trim(shown.symbol)), "");
    if (const auto next = typedValue(ui, converted, value, component, std::string(trim(*typed))))
      take((*next)[component]);
  }
  ImGui::PopID();
}

void rangeEditor(const Ui& ui, Layer& layer, const Param& param, glm::dvec2 range) {
  if (!ImGui::BeginPopupContextItem("range")) return;
  label("Slider range", kDim);
  for (const int end : {0, 1}) {
    if (end == 1) ImGui::SameLine();
    if (const auto typed = field(end == 0 ? "from" : "to", shortNumber(range[end]), px(80))) {
      ui.state.attempt([&] {
        const auto number = parseNumber(*typed);
        if (!number) throw Error("a range takes numbers, not '{}'", excerpt(*typed));
        range[end] = param.nearest(Value(*number)).x;
        layer.ranges[param.name] = range;
      });
    }
  }
  ImGui::EndPopup();
}

void colourRow(const Param& param, Value& value, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  glm::vec4 colour(value);
  ImGui::SetNextItemWidth(width * 0.45F);
  const ImGuiColorEditFlags flags =
      ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoLabel |
      ImGuiColorEditFlags_NoTooltip |
      (param.size == 3 ? ImGuiColorEditFlags_NoAlpha : ImGuiColorEditFlags_AlphaBar);
  ImGui::SetCursorScreenPos(corner + ImVec2(width * 0.55F, 0));
  if (ImGui::ColorEdit4("##colour", &colour.x, flags))
    value = param.nearest(glm::round(Value(colour) * 255.0) / 255.0);
  drawText(corner + px(8, 0), corner + ImVec2(width * 0.55F, px(kRow)), param.label, kText);
}

void flagRow(const Param& param, Value& value, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float labelWidth = width - px(34) * static_cast<float>(param.size);
  ImGui::Dummy({labelWidth, px(kRow)});
  drawText(corner + px(8, 0), corner + ImVec2(labelWidth, px(kRow)), param.label, kText);
  for (int i = 0; i < param.size; ++i) {
    ImGui::SameLine(0, 0);
    ImGui::PushID(i);
    bool on = value[i] != 0;
    toggle(on);
    value[i] = on ? 1 : 0;
    ImGui::PopID();
  }
}

void choiceRow(const Param& param, Value& value, float width) {
  int chosen = static_cast<int>(std::ranges::find(param.choices, value.x, &Choice::code) -
                                param.choices.begin());
  if (dropdown(param.label, namesOf(param.choices), chosen, width))
    value.x = param.choices[chosen].code;
}

/// Says what the last item does, and how to set it from the command line.
void explain(const Ui& ui, const Layer& layer, const Param& param) {
  if (!ImGui::IsItemHovered()) return;
  for (const Control& control : controlsOf(ui.scene)) {
    if (control.layer != &layer || control.param != &param) continue;
    const bool inMetres = param.panel.unit == DisplayUnit::Length;
    tooltip(inMetres ? replaceAll(param.help, ", in world units", "") : param.help,
            fmt::format("--set {}={}{}", control.name, param.print(layer.value(param)),
                        param.guessedRange ? "\nRight-click to change the range" : ""));
  }
}

}  // namespace

std::optional<Value> typedValue(const Ui& ui, const Param& param, Value value, int component,
                                const std::string& typed) {
  const auto number = parseNumber(typed);
  if (!number) {
    ui.state.notify(Notice::Tone::Passing,
                    fmt::format("{} takes a number such as 0.5", param.label));
    return std::nullopt;
  }
  value[component] = *number;
  const Value held = param.nearest(value);
  if (std::abs(held[component] - *number) > (param.type == ParamType::Int ? 0.5 : 0)) {
    ui.state.notify(Notice::Tone::Passing,
                    fmt::format("{} stops at {}", param.label, shortNumber(held[component])));
  }
  return held;
}

void keyButton(const Ui& ui, const std::function<Track&()>& track, const Track* existing,
               std::vector<Value> values) {
  const bool keyed = existing != nullptr && keyAt(*existing, ui.scene.time) != nullptr;
  if (!iconButton(keyed ? Icon::Keyed : Icon::Key,
                  keyed ? "Remove this key" : "Key it at this moment"))
    return;
  const auto toggle = [&] { toggleKey(track(), ui.scene.time, values); };
  ui.state.attempt([&] { keepingPlace(ui.scene, toggle); });
  ui.scene.paused = true;
  followKeys(ui.scene);
}

std::optional<std::string> labelledField(const char* name, const std::string& text) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  drawText(corner + px(8, 0), corner + px(100, kRow), name, kText);
  ImGui::SetCursorScreenPos(corner + px(100, 0));
  return field(name, text, fullWidth());
}

std::optional<Size> sizeField(const Ui& ui, const char* name, Size size, int least, int most) {
  std::optional<Size> parsed;
  if (const auto typed = labelledField(name, fmt::format("{} x {}", size.x, size.y))) {
    const auto read = [&] {
      const Size asked = parseSize(*typed, -kAnySide, kAnySide);
      parsed = glm::clamp(asked, least, most);
      if (parsed != asked) throw Error("Each side goes from {} to {}", least, most);
    };
    ui.state.attempt(read, Notice::Tone::Passing);
  }
  return parsed;
}

void settingRow(const Ui& ui, const std::string& name, double& value, glm::dvec2 range,
                bool whole) {
  Param param = *plainControl(whole ? "int" : "float", name);
  param.min = range.x;
  param.max = range.y;
  ImGui::PushID(name.c_str());
  numberRow(
      ui, param, 0, {value, 0, 0, 0}, range, fullWidth(),
      [&](const Value& next) { value = next.x; }, [] {});
  ImGui::PopID();
}

void controlRow(const Ui& ui, Layer& layer, const Param& param) {
  ImGui::PushID(param.name.c_str());
  const float width = fullWidth() - px(kRow);
  const auto commit = [&](const Value& next) {
    ui.state.attempt([&] { setValue(ui.scene, layer, param, next); });
  };
  Value value = layer.value(param);
  if (param.type == ParamType::Float || param.type == ParamType::Int) {
    const auto own = layer.ranges.find(param.name);
    const glm::dvec2 range =
        own != layer.ranges.end() ? own->second : glm::dvec2(param.min, param.max);
    for (int i = 0; i < param.size; ++i) {
      numberRow(ui, param, i, layer.value(param), range, width, commit, [&] {
        explain(ui, layer, param);
        if (param.guessedRange) rangeEditor(ui, layer, param, range);
      });
    }
  } else {
    (param.type == ParamType::Colour ? colourRow
     : param.type == ParamType::Bool ? flagRow
                                     : choiceRow)(param, value, width);
    explain(ui, layer, param);
    if (value != layer.value(param)) commit(value);
  }
  if (ui.state.timeline) {
    ImGui::SameLine(0, 0);
    const auto track = layer.tracks.find(param.name);
    keyButton(ui, [&]() -> Track& { return layer.tracks[param.name]; },
              track != layer.tracks.end() ? &track->second : nullptr, {layer.value(param)});
  } else if (const Value start = startingValue(ui.scene, layer, param);
             layer.value(param) != start) {
    ImGui::SameLine(0, 0);
    if (iconButton(Icon::Reset, "Reset to " + printShown(ui.scene, param, start))) commit(start);
  }
  ImGui::PopID();
}

bool acts(const Scene& scene, const Param& param) {
  const std::vector<std::string>& views = param.panel.views;
  return !param.idle && (views.empty() || scene.isForeign() ||
                         std::ranges::count(views, viewName(scene.terrain().view)) > 0);
}

void controlRows(const Ui& ui, Layer& layer, bool mask) {
  for (const Param& param : layer.shader->params) {
    if (param.masks == mask && acts(ui.scene, param)) controlRow(ui, layer, param);
  }
}

}  // namespace scree::ui
