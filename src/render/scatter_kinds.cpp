#include "scree/render/scatter_kinds.hpp"

#include <array>

#include "scree/base/limits.hpp"
#include "scree/render/plant_models.hpp"

namespace scree {
namespace {

constexpr double kAnyWidth = limits::kNumber;

Stage instanced(const char* fragment, const char* vertex) {
  return {{fragment}, {vertex}, {"INSTANCED"}};
}

Stage ruleOf(const char* file, std::vector<std::string> macros = {}) {
  return {{file, "scatter/place.frag"}, {}, std::move(macros)};
}

bool hasGrowth(const Shader& look) {
  return look.hasGrowth();
}

/// The form is a model of trees/models.glsl, and the species are those of api/plants.glsl.
std::string treeName(int form) {
  constexpr std::array kSpeciesNames = {"spruce", "pine", "larch", "birch", "oak"};
  constexpr int kDead = 32;
  return std::string(form >= kDead ? "dead-" : "") +
         kSpeciesNames.at(form % kDead / kShapesOfSpecies);
}

ScatterKind trees() {
  const Stage picture{{"scatter/trees/picture.frag"}, {"scatter/trees/picture.vert"}};
  const Stage solid{picture.fragment, picture.vertex, {"SOLID"}};
  const Stage cards = instanced("scatter/trees/cards.frag", "scatter/trees/cards.vert");
  return {.growsUnder = [](const Shader& look) { return look.hasForest(); },
          .rule = ruleOf("scatter/trees/rule.glsl"),
          .spacing = 1.0 / 128,
          .tallest = 0.034,
          .widest = 0.026,
          .reach = 850,
          .shapes = {{2.5, solid, Size(1), 1, "scatter/caster.frag"},
                     {130, picture, Size(1), 1, "scatter/trees/picture-caster.frag"},
                     {kAnyWidth, cards, Size(1), kCardsInModel, "scatter/trees/cards-caster.frag"}},
          .isGrown = true,
          .nameOf = treeName};
}

ScatterKind shrubs() {
  ScatterKind kind = trees();
  kind.growsUnder = hasGrowth;
  kind.rule.macros = {"SHRUBS"};
  kind.spacing = 1.0 / 512;
  kind.tallest = 0.002;
  kind.widest = 0.0046;
  kind.reach = 600;
  kind.nameOf = nullptr;
  return kind;
}

ScatterKind stones() {
  const std::string solid = "scatter/caster.frag";
  const Stage stone = instanced("scatter/stones/stone.frag", "scatter/stones/stone.vert");
  return {.growsUnder = [](const Shader& look) { return look.hasStones(); },
          .rule = ruleOf("scatter/stones/rule.glsl"),
          .spacing = 1.0 / 2048,
          .tallest = 0.0005,
          .widest = 0.0011,
          .reach = 200,
          .shapes = {{10, stone, Size(4), 1, solid},
                     {40, stone, Size(10), 1, solid},
                     {kAnyWidth, stone, Size(36), 1, solid}},
          .isStone = true};
}

ScatterKind boulders() {
  ScatterKind kind = stones();
  kind.rule.macros = {"BOULDERS"};
  kind.spacing = 1.0 / 256;
  kind.tallest = 0.0032;
  kind.widest = 0.007;
  kind.reach = 380;
  kind.nameOf = [](int /*form*/) { return std::string("boulder"); };
  return kind;
}

ScatterKind pebbles() {
  ScatterKind kind = stones();
  kind.growsUnder = hasGrowth;
  kind.rule.macros = {"PEBBLES"};
  kind.spacing = 1.0 / 8192;
  kind.tallest = 0.00012;
  kind.widest = 0.00034;
  kind.reach = 280;
  kind.shapes.pop_back();
  kind.shapes.front().mostPixels = 24;
  kind.shapes.back().mostPixels = kAnyWidth;
  return kind;
}

ScatterKind logs() {
  const std::string solid = "scatter/caster.frag";
  const Stage log = instanced("scatter/logs/log.frag", "scatter/logs/log.vert");
  return {.growsUnder = hasGrowth,
          .rule = ruleOf("scatter/logs/rule.glsl"),
          .spacing = 1.0 / 128,
          .tallest = 0.002,
          .widest = 0.016,
          .reach = 70,
          .shapes = {{60, log, {4, 5}, 1, solid}, {kAnyWidth, log, {10, 14}, 9, solid}}};
}

/// Each shape has as many blades as grass/blades.vert shows at its greatest width.
ScatterKind grass() {
  const Stage blades = instanced("scatter/grass/blades.frag", "scatter/grass/blades.vert");
  return {.growsUnder = hasGrowth,
          .rule = ruleOf("scatter/grass/rule.glsl"),
          .spacing = 1.0 / 2048,
          .tallest = 0.002,
          .widest = 1.0 / 2048,
          .reach = 220,
          .shapes = {{8, blades, Size(1), 4},
                     {16, blades, Size(1), 16},
                     {32, blades, Size(1), 64},
                     {56, blades, {1, 2}, 196},
                     {kAnyWidth, blades, {1, 3}, 384}}};
}

}  // namespace

const std::vector<ScatterKind>& scatterKinds() {
  static const std::vector<ScatterKind> kKinds = {trees(), shrubs(), boulders(), stones(),
                                                  grass(), logs(),   pebbles()};
  return kKinds;
}

std::vector<uint16_t> gridIndices(Size grid, int pieces) {
  const int row = grid.x + 1;  // vertices
  std::vector<uint16_t> indices;
  for (int piece = 0; piece < pieces; ++piece) {
    for (int y = piece * (grid.y + 1); y < piece * (grid.y + 1) + grid.y; ++y) {
      for (int x = 0; x < grid.x; ++x) {
        for (const int corner : {0, 1, row + 1, 0, row + 1, row})
          indices.push_back(static_cast<uint16_t>(y * row + x + corner));
      }
    }
  }
  return indices;
}

}  // namespace scree
