#include "scree/export/engines.hpp"

#include <algorithm>
#include <array>

#include <glm/matrix.hpp>

#include "scree/base/text.hpp"

namespace scree {

namespace {

/// The sides of the squares that an engine takes; none if it takes any.
std::vector<int> sidesFor(Engine engine) {
  if (engine == Engine::Unreal) return {127, 253, 505, 1009, 2017, 4033, 8129};
  std::vector<int> sides;
  for (int side = 32; side <= 16384; side *= 2) {
    if (engine == Engine::Unity && side <= 4096) sides.push_back(side + 1);
    if (engine == Engine::Godot) sides.push_back(side);
  }
  return sides;
}

}  // namespace

void addEngineWarnings(const TerrainPlan& plan, Warnings& warnings) {
  constexpr std::array kRules = {
      "", "Unreal pads or crops any size but 127, 253, 505, 1009, 2017, 4033 or 8129",
      "Unity takes squares of a power of two plus one, from 33 to 4097",
      "Terrain3D's regions are squares of a power of two"};
  if (const std::vector<int> sides = sidesFor(plan.engine); !sides.empty()) {
    const int nearest =
        std::ranges::min(sides, {}, [&](int side) { return std::abs(side - plan.tileSize.y); });
    if (plan.tileSize != Size(nearest))
      warnings.push_back(fmt::format("{}; the nearest is --size {}",
                                     kRules.at(static_cast<size_t>(plan.engine)), nearest));
  }
  const auto keepWithin = [&](const char* what, double value, glm::dvec2 range) {
    const double nearest = glm::clamp(value, range.x, range.y);
    if (std::abs(nearest / value - 1) < 1e-5) return;
    warnings.push_back(
        fmt::format("{} runs from {} to {} m, and this is {:.4g} m; the nearest is {}{:.6g}", what,
                    range.x, range.y, value, plan.spacing ? "--spacing " : "--set metres=",
                    plan.spacing.value_or(plan.metres) * nearest / value));
  };
  if (plan.engine == Engine::Godot)
    keepWithin("Terrain3D's vertex spacing", plan.cellMetres().x, {0.25, 100});
  if (plan.engine == Engine::Unity)
    keepWithin("the side of Unity's terrain", plan.tileMetres().x, {1, 100'000});
}

Json engineSettings(const TerrainPlan& plan) {
  const glm::dvec2 cell = plan.cellMetres();
  const glm::dvec2 side = plan.tileMetres();
  const double low = plan.range->x;
  const double span = plan.range->y - low;
  Json settings = Json::object();
  const Product& heights = plan.products[0];
  if (plan.engine == Engine::Godot && (plan.products.size() > 1 || !heights.isMesh())) {
    // Godot takes an EXR as linear, and by default repaints the texels whose alpha is near 0.
    settings = {{"Color Map", nameOf(Map::AlbedoLinear)},
                {"Splat process/fix_alpha_border", false}};
  }
  if (heights.map != Map::Height || heights.isMesh()) return settings;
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
    settings["Vertex Spacing"] = cell.x;
    if (heights.isSixteenBit()) {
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
  if (plan.seaLevel && plan.engine != Engine::None) {
    const bool zUp = plan.engine == Engine::Unreal || plan.engine == Engine::Blender;
    settings[zUp ? "Water Z" : "Water Y"] =
        (plan.engine == Engine::Unreal ? 100 : 1) * *plan.seaLevel;
  }
  return settings;
}

glm::dvec3 EngineSpace::pointAt(glm::dvec3 metres) const {
  return axes * (metres - glm::dvec3(origin, 0)) * perMetre;
}

double EngineSpace::degreesOf(double turns) const {
  const double handedness = glm::determinant(axes);
  return 360 * glm::fract(handedness * turns);
}

EngineSpace engineSpace(const TerrainPlan& plan) {
  constexpr glm::dvec3 kX(1, 0, 0);
  constexpr glm::dvec3 kY(0, 1, 0);
  constexpr glm::dvec3 kZ(0, 0, 1);
  const glm::dvec2 sides = glm::dvec2(plan.cells()) * plan.cellMetres();
  const bool mesh = plan.products[0].isMesh();
  // A mesh lies around its origin. Unreal's landscape and Unity's terrain start at a corner.
  const glm::dvec2 middle = sides / 2.0;
  if (plan.engine == Engine::Unreal)
    return {{kX, -kY, kZ}, mesh ? middle : glm::dvec2(0, sides.y), 100};
  if (plan.engine == Engine::Unity) return {{kX, kZ, kY}, mesh ? middle : glm::dvec2(0)};
  if (plan.engine == Engine::Godot || (plan.engine == Engine::None && mesh))
    return {{kX, -kZ, kY}, middle};
  return {{kX, kY, kZ}, middle};
}

std::string importAdvice(const TerrainPlan& plan) {
  const glm::dvec2 side = plan.tileMetres();
  std::string text =
      fmt::format("{} x {} samples over {:.6g} x {:.6g} m{}", plan.tileSize.x, plan.tileSize.y,
                  side.x, side.y, plan.tiles > 1 ? " in each tile" : "");
  if (plan.products[0].isSixteenBit())
    text += fmt::format("; 0 is {:.7g} m and 65535 is {:.7g} m", plan.range->x, plan.range->y);
  if (plan.seaLevel) text += fmt::format("; the sea is at {:.7g} m", *plan.seaLevel);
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
