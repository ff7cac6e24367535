#include "scree/export/engines.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "scree/base/text.hpp"

namespace scree {

std::string sizeAdvice(Engine engine, Size size) {
  const auto powerOfTwo = [&](int side) {
    return size.x == size.y && std::has_single_bit(static_cast<unsigned>(side));
  };
  constexpr std::array kUnrealSides = {127, 253, 505, 1009, 2017, 4033, 8129};
  if (engine == Engine::Unreal &&
      (size.x != size.y || std::ranges::count(kUnrealSides, size.x) == 0)) {
    return "Unreal pads or crops any size but 127, 253, 505, 1009, 2017, 4033 or 8129";
  }
  if (engine == Engine::Unity && (!powerOfTwo(size.x - 1) || size.x > 4097)) {
    return "Unity takes squares of a power of two plus one, up to 4097";
  }
  return engine == Engine::Godot && !powerOfTwo(size.x)
             ? "Terrain3D's regions are squares of a power of two"
             : "";
}

Json engineSettings(const TerrainPlan& plan) {
  const glm::dvec2 cell = plan.step * plan.metres;
  const glm::dvec2 side = cell * glm::dvec2(plan.tileSize - 1);
  const double low = plan.range->x;
  const double span = plan.range->y - low;
  Json settings = Json::object();
  if (plan.map != Map::Height || plan.isMesh()) return settings;
  if (plan.engine == Engine::Unreal) {
    // Centimetres. A Z scale of 100 spans 512 m, and code 32768 is at the actor's own height.
    settings = {{"Scale X", 100 * cell.x},
                {"Scale Y", 100 * cell.y},
                {"Scale Z", span * 100 / 512},
                {"Location Z", 100 * (low + span * 32768 / 65535)}};
  } else if (plan.engine == Engine::Unity) {
    settings = {{"Depth", "Bit 16"},
                {"Resolution", plan.tileSize.x},
                {"Byte Order", "Windows"},
                {"Flip Vertically", false},
                {"Terrain Size", {side.x, span, side.y}},
                {"Position Y", low}};
  } else if (plan.engine == Engine::Godot) {
    settings = {{"Vertex Spacing", cell.x}};
    if (plan.isSixteenBit()) {
      settings["R16 Range"] = {low, low + span};
      settings["R16 Size"] = {plan.tileSize.x, plan.tileSize.y};
    }
  } else if (plan.engine == Engine::Blender) {
    settings = {{"Plane Size", {side.x, side.y}},
                {"Color Space", "Non-Color"},
                {"Extension", "Extend"},
                {"Midlevel", 0},
                {"Strength", 1}};
  }
  return settings;
}

std::string importAdvice(const TerrainPlan& plan) {
  const glm::dvec2 side = plan.step * plan.metres * glm::dvec2(plan.tileSize - 1);
  std::string text =
      fmt::format("{} x {} samples over {:.6g} x {:.6g} m{}", plan.tileSize.x, plan.tileSize.y,
                  side.x, side.y, plan.tiles > 1 ? " in each tile" : "");
  if (plan.isSixteenBit())
    text += fmt::format("; 0 is {:.7g} m and 65535 is {:.7g} m", plan.range->x, plan.range->y);
  const Json settings = engineSettings(plan);
  for (const auto& setting : settings.items()) {
    std::vector<std::string> values = split(plainText(setting.value()), ',');
    for (std::string& value : values) {
      if (const auto number = parseNumber(value)) value = fmt::format("{:.7g}", *number);
    }
    text += fmt::format("\n  {}: {}", setting.key(), join(values, ", "));
  }
  return text;
}

}  // namespace scree
