#include "scree/viewfinder/route.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>

#include <glm/geometric.hpp>

#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr int kSide = 121;  // nodes

/// What it costs to fly over each node of a square of the land.
class CostMap {
public:
  CostMap(const Survey& survey, double radius)
      : corner_(survey.middle() - radius), spacing_(2 * radius / (kSide - 1)), costs_(Size(kSide)) {
    constexpr double kHeight = 14;  // for each relief above the low ground
    constexpr double kSlope = 8;
    constexpr double kBerth = 0.06;  // in reaches
    constexpr int kAround = 8;
    constexpr double kDry = 0.5;
    constexpr double kOffTheLand = 1000;
    const glm::dvec2 heights = survey.heights();
    for (int node = 0; node < kSide * kSide; ++node) {
      const glm::dvec2 place = placeOf(node);
      const Cover cover = survey.at(place);
      // Toward ground some way off, so that the route keeps to the middle of a valley or a lake.
      const double berth = kBerth * survey.reach();
      double steepest = 0;
      for (int i = 0; i < kAround; ++i) {
        const Cover around = survey.at(place + berth * toward(360.0 * i / kAround));
        steepest = std::max(steepest, (around.height - cover.height) / berth);
      }
      costs_.cells[node] =
          1 + kHeight * std::max(cover.height - heights.x, 0.0) / (heights.y - heights.x) +
          kSlope * steepest + kDry * (1 - cover.wet + cover.trees) +
          (survey.hasLandAt(place) ? 0 : kOffTheLand);
    }
  }

  glm::dvec2 placeOf(int node) const { return corner_ + spacing_ * glm::dvec2(cellOf(node)); }
  int nodeAt(glm::dvec2 place) const {
    const Size cell = glm::clamp(Size(glm::round((place - corner_) / spacing_)), 0, kSide - 1);
    return cell.y * kSide + cell.x;
  }

  /// The cheapest ways to one node from every other (Dijkstra, 1959).
  struct Ways {
    std::vector<double> costs =
        std::vector(size_t{kSide} * kSide, std::numeric_limits<double>::max());
    std::vector<int> next = std::vector(size_t{kSide} * kSide, -1);
  };

  Ways waysTo(int goal) const {
    Ways ways;
    using Reached = std::pair<double, int>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    frontier.emplace(ways.costs[goal] = 0, goal);
    while (!frontier.empty()) {
      const auto [cost, node] = frontier.top();
      frontier.pop();
      if (cost > ways.costs[node]) continue;
      for (int i = 0; i < 9; ++i) {
        const Size step(i % 3 - 1, i / 3 - 1);
        const Size cell = cellOf(node) + step;
        if (cell != glm::clamp(cell, 0, kSide - 1)) continue;
        const int neighbour = cell.y * kSide + cell.x;
        const double further = cost + glm::length(glm::dvec2(step)) * costs_[cell];
        if (further >= ways.costs[neighbour]) continue;
        ways.next[neighbour] = node;
        frontier.emplace(ways.costs[neighbour] = further, neighbour);
      }
    }
    return ways;
  }

  /// Makes a node and its neighbours dearer, so that the way back is another than the way out.
  void wear(int node) {
    constexpr double kWear = 0.15;
    for (int i = 0; i < 25; ++i)
      costs_[glm::clamp(cellOf(node) + Size(i % 5 - 2, i / 5 - 2), 0, kSide - 1)] += kWear;
  }

private:
  static Size cellOf(int node) { return {node % kSide, node / kSide}; }

  glm::dvec2 corner_;
  double spacing_;
  Raster<double> costs_;
};

/// The nodes in the order that makes the cheapest round, from the first. It tries every order.
std::vector<int> inCheapestOrder(const CostMap& map, const std::vector<int>& nodes) {
  std::vector<CostMap::Ways> ways;
  ways.reserve(nodes.size());
  for (const int node : nodes) ways.push_back(map.waysTo(node));
  std::vector<size_t> order(nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> best = nodes;
  double least = std::numeric_limits<double>::max();
  do {
    double cost = 0;
    for (size_t i = 0; i < order.size(); ++i)
      cost += ways[order[(i + 1) % order.size()]].costs[nodes[order[i]]];
    if (cost >= least) continue;
    least = cost;
    std::ranges::transform(order, best.begin(), [&](size_t stop) { return nodes[stop]; });
  } while (std::next_permutation(order.begin() + 1, order.end()));
  return best;
}

}  // namespace

std::vector<glm::dvec2> routeThrough(const Survey& survey, double radius,
                                     std::vector<glm::dvec2> stops) {
  constexpr double kRoomToGoRound = 1.2;
  CostMap map(survey, kRoomToGoRound * radius);
  std::vector<int> nodes(stops.size());
  std::ranges::transform(stops, nodes.begin(), [&](glm::dvec2 stop) { return map.nodeAt(stop); });
  nodes = inCheapestOrder(map, nodes);

  std::vector<glm::dvec2> line = {stops.front()};
  for (size_t leg = 0; leg < nodes.size(); ++leg) {
    const CostMap::Ways ways = map.waysTo(nodes[(leg + 1) % nodes.size()]);
    for (int node = ways.next[nodes[leg]]; node >= 0; node = ways.next[node]) {
      line.push_back(map.placeOf(node));
      map.wear(node);
    }
  }
  if (line.size() > 1) line.pop_back();
  return line;
}

}  // namespace scree
