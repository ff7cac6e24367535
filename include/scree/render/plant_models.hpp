#pragma once

#include <vector>

#include <glm/vec4.hpp>

namespace scree {

/// A length of wood, or a flat spray of leaves. scatter/trees/cards.glsl reads these, and says what
/// each field holds.
struct Card {
  glm::vec4 base{0};  ///< and the wood's radius there, or 0 for a spray
  glm::vec4 tip{0};
  glm::vec4 side{0};  ///< and how open it is to the light
};

constexpr int kSpecies = 6;  ///< in the order of shaders/api/plants.glsl
constexpr int kShapesOfSpecies = 3;
constexpr int kModels = kSpecies * kShapesOfSpecies;
constexpr int kCardsInModel = 4096;

/// Grows one model, the same on every machine, and fits it to crown space. Spare cards are empty.
std::vector<Card> growModel(int model);

}  // namespace scree
