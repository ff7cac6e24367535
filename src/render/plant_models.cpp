#include "scree/render/plant_models.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include <glm/glm.hpp>

namespace scree {
namespace {

using glm::vec3;
constexpr vec3 kUpward(0, 0, 1);
constexpr float kGoldenAngle = 2.39996F;

/// How the branches of one order grow from their parent. Lengths are in metres.
struct Order {
  int count;     // on each parent
  float from;    // the share of the parent that is bare of them
  float length;  // against the parent's
  float taper;   // how much shorter the last is than the first
  float angle;   // from the parent, in radians, of the first
  float lastAngle;
  float lift;  // how far each turns up along its length; negative if it droops
  float wander;
  bool flat;  // they lie in rows to either side, and not all round
};

/// The figures for conifers are those of measured spruces and pines.
struct Habit {
  float height;
  float trunkRadius;
  float trunkWander;
  std::vector<Order> orders;
  int sprays;  // on each branch of the last order; with 1, that branch is itself the spray
  float sprayLength;
  float sprayWidth;  // against its length
  float sprayDroop;
};

const Habit& habitOf(int species) {
  static const std::array<Habit, kSpecies> kHabits = {{
      // spruce
      {24,
       0.27F,
       0.01F,
       {{125, 0.07F, 0.165F, 0.95F, 1.95F, 0.85F, 0.42F, 0.08F, false},
        {28, 0.15F, 0.22F, 0.45F, 0.95F, 0.35F, 0, 0, true}},
       1,
       0.22F,
       0.62F,
       0.55F},
      // pine
      {19,
       0.25F,
       0.05F,
       {{26, 0.45F, 0.24F, 0.6F, 1.65F, 0.8F, 0.4F, 0.3F, false},
        {6, 0.35F, 0.42F, 0.3F, 0.9F, 0.5F, 0.4F, 0.3F, true},
        {4, 0.3F, 0.5F, 0.2F, 0.8F, 0.5F, 0.5F, 0.2F, false}},
       4,
       0.62F,
       1,
       -0.6F},
      // larch
      {23,
       0.25F,
       0.025F,
       {{135, 0.16F, 0.18F, 0.9F, 1.8F, 1.1F, 0.45F, 0.16F, false},
        {24, 0.12F, 0.27F, 0.4F, 1.1F, 0.4F, 0, 0, true}},
       1,
       0.35F,
       0.55F,
       0.9F},
      // birch
      {17,
       0.15F,
       0.07F,
       {{24, 0.25F, 0.32F, 0.65F, 0.85F, 0.45F, 0.1F, 0.2F, false},
        {6, 0.25F, 0.4F, 0.3F, 0.8F, 0.5F, -0.5F, 0.25F, false},
        {5, 0.25F, 0.6F, 0.2F, 0.8F, 0.5F, -1.3F, 0.2F, false}},
       3,
       0.7F,
       0.8F,
       0.9F},
      // oak
      {13,
       0.45F,
       0.14F,
       {{13, 0.22F, 0.68F, 0.45F, 1.45F, 0.3F, 0.35F, 0.4F, false},
        {8, 0.3F, 0.42F, 0.3F, 1, 0.5F, 0.15F, 0.45F, false},
        {7, 0.3F, 0.45F, 0.2F, 1, 0.5F, 0.1F, 0.4F, false}},
       3,
       1.05F,
       1,
       0},
      // shrub
      {0.5F,
       0.03F,
       0.2F,
       {{14, 0.05F, 2.2F, 0.1F, 1.35F, 0.2F, 0.3F, 0.4F, false},
        {6, 0.25F, 0.45F, 0.2F, 0.9F, 0.5F, 0.3F, 0.4F, false},
        {4, 0.2F, 0.5F, 0.2F, 0.9F, 0.5F, 0.3F, 0.3F, false}},
       3,
       0.24F,
       1,
       -0.2F},
  }};
  return kHabits.at(species);
}

class Grower {
public:
  explicit Grower(int model) : habit_(habitOf(model / kShapesOfSpecies)), random_(model + 1) {
    // The first shape grew in the open. The others grew among neighbours, which killed their lower
    // boughs, and they are more ragged.
    const auto crowding = static_cast<float>(model % kShapesOfSpecies);
    Order& boughs = habit_.orders.front();
    boughs.from += 0.11F * crowding * (1 - boughs.from);
    boughs.taper -= 0.05F * crowding;
    raggedness_ = 0.22F + 0.14F * crowding;
  }

  std::vector<Card> grow() {
    branch(vec3(0), kUpward, habit_.height, habit_.trunkRadius, 0);
    return std::move(cards_);
  }

private:
  /// From -1 to 1. The standard's distributions differ between libraries, and its engine does not.
  float chance() { return static_cast<float>(random_() >> 8) / (1 << 23) - 1; }
  vec3 anyWay() { return vec3{chance(), chance(), chance()}; }

  void addSpray(vec3 base, vec3 way, float length) {
    way = glm::normalize(way - kUpward * habit_.sprayDroop * (0.6F + 0.6F * chance()));
    const vec3 side = glm::normalize(glm::cross(way, kUpward + 0.9F * anyWay()));
    cards_.push_back(
        {{base, 0}, {base + way * length, 0}, {side * (0.5F * habit_.sprayWidth * length), 0}});
  }

  // NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as a habit has orders
  void branch(vec3 base, vec3 way, float length, float radius, size_t depth) {
    constexpr std::array kSegments = {14, 3, 2, 1};
    const bool last = depth == habit_.orders.size();
    if (last && habit_.sprays == 1) return addSpray(base, way, habit_.sprayLength + length);
    const int segments = kSegments.at(depth);
    const float step = 1.F / static_cast<float>(segments);
    const float lift = depth == 0 ? 2 : habit_.orders[depth - 1].lift;
    const float wander = depth == 0 ? habit_.trunkWander : habit_.orders[depth - 1].wander;
    const auto radiusAt = [&](float share) { return radius * (1 - 0.92F * share); };
    std::vector<vec3> points = {base};
    for (int i = 0; i < segments; ++i) {
      const float share = static_cast<float>(i) * step;
      const float flare = depth == 0 && i == 0 ? 1.3F : 1;
      points.push_back(points.back() + way * (length * step));
      cards_.push_back(
          {{points[i], flare * radiusAt(share)}, {points.back(), radiusAt(share + step)}});
      way = glm::normalize(way + kUpward * (lift * step) + wander * anyWay());
    }

    const int count = last ? habit_.sprays : habit_.orders[depth].count;
    for (int i = 0; i < count; ++i) {
      const float rank =
          (static_cast<float>(i) + 0.6F + 0.4F * chance()) / static_cast<float>(count);
      const float along = glm::mix(last ? 0.1F : habit_.orders[depth].from, 0.999F, rank);
      const auto segment = static_cast<size_t>(along / step);
      const vec3 axis = glm::normalize(points[segment + 1] - points[segment]);
      const vec3 point = glm::mix(points[segment], points[segment + 1], glm::fract(along / step));
      if (last) {
        addSpray(point, axis + anyWay(), habit_.sprayLength);
        continue;
      }
      const Order& order = habit_.orders[depth];
      const float reach =
          length * order.length * (1 - order.taper * rank) * (1 + raggedness_ * chance());
      branch(point, leaving(axis, order, i, rank), reach,
             std::min(0.7F * radiusAt(along), 0.004F + 0.045F * reach * radius), depth + 1);
    }
  }

  /// The way that a parent's child of this index leaves its axis.
  vec3 leaving(vec3 axis, const Order& order, int index, float rank) {
    const vec3 level = glm::normalize(glm::cross(axis, kUpward + vec3(0.01F, 0, 0)));
    const float around =
        (order.flat ? glm::radians(180.F) : kGoldenAngle) * static_cast<float>(index) +
        0.45F * chance();
    const float angle = glm::mix(order.angle, order.lastAngle, rank * rank) + 0.12F * chance();
    return axis * std::cos(angle) +
           (level * std::cos(around) + glm::cross(level, axis) * std::sin(around)) *
               std::sin(angle);
  }

  Habit habit_;
  float raggedness_;  // how much one branch's length differs from the next's
  std::mt19937 random_;
  std::vector<Card> cards_;
};

void fitToCrownSpace(std::vector<Card>& cards) {
  float radius = 0;
  float height = 0;
  for (const Card& card : cards) {
    radius = std::max(radius, glm::length(glm::vec2(card.tip)));
    height = std::max(height, card.tip.z);
  }
  const glm::vec4 factor(1 / radius, 1 / radius, 2 / height, 1 / radius);
  for (Card& card : cards) {
    card = {card.base * factor - glm::vec4(kUpward, 0), card.tip * factor - glm::vec4(kUpward, 0),
            card.side * factor};
  }
}

/// Sets how open each card is, from the sprays that lie between it and the sky.
void shadeCards(std::vector<Card>& cards) {
  constexpr int kSide = 28;  // of a grid over crown space
  constexpr int kRays = 9;
  constexpr float kMeanDepth = 1.8F;  // optical, along a ray; the same for every model
  const auto cellOf = [](vec3 point) {
    const glm::ivec3 cell = glm::clamp(glm::ivec3((point + 1.F) * (kSide / 2.F)), 0, kSide - 1);
    return cell.x + kSide * (cell.y + kSide * cell.z);
  };
  std::vector<float> sprays(size_t{kSide} * kSide * kSide);
  for (const Card& card : cards)
    sprays[cellOf((card.base + card.tip) / 2.F)] += card.base.w == 0 ? 1 : 0;

  std::vector<std::array<float, kRays>> depths(cards.size());
  float sum = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    const float rise = 0.1F + 1.1F * static_cast<float>(ray) / kRays;
    const float around = kGoldenAngle * static_cast<float>(ray);
    const vec3 step =
        glm::normalize(vec3(std::cos(around), std::sin(around), rise)) * (2.F / kSide);
    for (size_t i = 0; i < cards.size(); ++i) {
      vec3 point = vec3(cards[i].base + cards[i].tip) / 2.F + step;
      for (; glm::all(glm::lessThan(glm::abs(point), vec3(1))); point += step)
        depths[i].at(ray) += sprays[cellOf(point)];
      sum += depths[i].at(ray);
    }
  }
  const float scale = kMeanDepth * static_cast<float>(kRays * cards.size()) / sum;
  for (size_t i = 0; i < cards.size(); ++i) {
    float open = 0;
    for (const float depth : depths[i]) open += std::exp(-scale * depth) / kRays;
    cards[i].side.w = std::min(0.08F + 1.5F * open, 1.F);
  }
}

}  // namespace

std::vector<Card> growModel(int model) {
  std::vector<Card> cards = Grower(model).grow();
  fitToCrownSpace(cards);
  shadeCards(cards);
  cards.resize(kCardsInModel);
  return cards;
}

}  // namespace scree
