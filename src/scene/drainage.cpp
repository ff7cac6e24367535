#include "scree/scene/drainage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <queue>
#include <span>

#include <glm/geometric.hpp>

namespace scree {
namespace {

constexpr std::array<glm::ivec2, 8> kNeighbours = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// So many nodes and lakes fit in one texture, and a float counts them exactly.
constexpr int64_t kMostNodes = 4'000'000;
constexpr size_t kMostLakes = 1'000'000;

/// The way that water leaves each sample. Samples are named by their place in the raster's cells.
struct Routes {
  std::vector<int> order;     ///< each sample comes after the one that it drains to
  std::vector<int> receiver;  ///< none on the border
};

glm::ivec2 sampleAt(int index, Size size) {
  return {index % size.x, index / size.x};
}

/// Floods the land from its border, lowest sample first: the Priority-Flood of Richard Barnes,
/// Clarence Lehman and David Mulla. A sample drains down its steepest slope to one that is already
/// flooded. Where there is none, as in a pit or on a flat, it drains the way that the flood came.
Routes flooded(const Heightmap& map) {
  constexpr int kUnseen = -2;
  struct Shore {
    float height;
    int turn;  // of equal heights the first to be reached is taken first, so flats drain straight
    int index;
    bool operator<(const Shore& other) const {
      return height != other.height ? height > other.height : turn > other.turn;
    }
  };
  const Size size = map.metres.size;
  const std::vector<float>& heights = map.metres.cells;
  Routes routes{{}, std::vector<int>(heights.size(), kUnseen)};
  routes.order.reserve(heights.size());
  std::vector<bool> done(heights.size());
  std::priority_queue<Shore> shore;
  int turn = 0;
  const auto reach = [&](int index, int from) {
    routes.receiver[index] = from;
    shore.push({heights[index], turn++, index});
  };
  const auto within = [&](glm::ivec2 at, int margin) {
    return at.x >= margin && at.y >= margin && at.x < size.x - margin && at.y < size.y - margin;
  };
  for (int index = 0; index < std::ssize(heights); ++index) {
    if (!within(sampleAt(index, size), 1)) reach(index, Drainage::kNone);
  }
  std::array<double, kNeighbours.size()> runs{};
  std::ranges::transform(kNeighbours, runs.begin(),
                         [&](glm::dvec2 step) { return glm::length(step * map.cell); });
  while (!shore.empty()) {
    const int index = shore.top().index;
    shore.pop();
    routes.order.push_back(index);
    done[index] = true;
    const glm::ivec2 at = sampleAt(index, size);
    const bool inland = within(at, 1);
    double steepest = 0;
    for (size_t side = 0; side < kNeighbours.size(); ++side) {
      const glm::ivec2 step = kNeighbours.at(side);
      if (!inland && !within(at + step, 0)) continue;
      const int other = index + step.y * size.x + step.x;
      if (routes.receiver[other] == kUnseen) reach(other, index);
      if (!inland || !done[other]) continue;
      const double slope = (heights[index] - heights[other]) / runs.at(side);
      if (slope > steepest) routes.receiver[index] = other;
      steepest = std::max(steepest, slope);
    }
  }
  return routes;
}

/// A survey dams narrow valleys with false sills, which a stream must cut through. A hollow is a
/// real basin if it is too deep for that, or wide and deeper than the survey's rounding.
bool holdsLake(const Heightmap& map, size_t samples, double depth) {
  constexpr double kDeepestCut = 20;     // metres
  constexpr size_t kWideBasin = 150;     // samples
  constexpr double kShallowest = 0.002;  // of the relief
  return depth > kDeepestCut ||
         (samples >= kWideBasin &&
          depth > std::max(2 * map.step, kShallowest * (map.range.y - map.range.x)));
}

/// The flood fills a hollow in one go, straight after the sample over which that spills.
void findLakes(const Heightmap& map, const Routes& routes, Drainage& drainage) {
  const std::vector<float>& heights = map.metres.cells;
  drainage.lakeAt = Raster<int>(map.metres.size);
  std::ranges::fill(drainage.lakeAt.cells, Drainage::kNone);
  const auto lowestOf = [&](std::span<const int> samples) {
    return *std::ranges::min_element(samples, {}, [&](int index) { return heights[index]; });
  };
  const auto addLake = [&](std::span<const int> samples, float level) {
    if (drainage.lakes.size() == kMostLakes) return;
    for (const int index : samples)
      drainage.lakeAt.cells[index] = static_cast<int>(drainage.lakes.size());
    drainage.lakes.push_back({sampleAt(lowestOf(samples), map.metres.size), level});
  };
  const auto end = routes.order.end();
  for (auto spill = routes.order.begin(); spill != end;) {
    const float level = heights[*spill];
    const auto next =
        std::find_if(spill + 1, end, [&](int index) { return heights[index] >= level; });
    const std::span<const int> hollow(spill + 1, next);
    if (!hollow.empty() && holdsLake(map, hollow.size(), level - heights[lowestOf(hollow)]))
      addLake(hollow, level);
    spill = next;
  }

  // A survey gives the sea as a plain at 0 m, over which rivers would run in straight lines.
  constexpr size_t kLeastSea = 50;  // it covers at least one sample in so many
  const std::span<const int> sea(
      routes.order.begin(),
      std::ranges::find_if(routes.order, [&](int index) { return heights[index] != 0; }));
  if (kLeastSea * sea.size() > heights.size() && map.range.y > 0) addLake(sea, 0);
}

/// A square kilometre, but less on a map too small for that, and more on a coarse one.
double usualSourceOn(const Heightmap& map) {
  constexpr double kSquareMetres = 1e6;
  constexpr double kShareOfMap = 0.005;
  constexpr double kFewestSamples = 300;
  const auto samples = static_cast<double>(map.metres.cells.size());
  return std::clamp(kSquareMetres / (map.cell.x * map.cell.y),
                    std::min(kFewestSamples, kShareOfMap * samples), kShareOfMap * samples);
}

void findNodes(const Heightmap& map, const Routes& routes, Drainage& drainage) {
  std::vector<int> catchments(routes.order.size(), 1);
  for (size_t turn = routes.order.size(); turn-- > 0;) {
    const int index = routes.order[turn];
    if (const int down = routes.receiver[index]; down != Drainage::kNone)
      catchments[down] += catchments[index];
  }
  constexpr double kLeastShare =
      0.16;  // of the usual source, which is what a count of 2.5 asks for
  constexpr double kFewestSamples = 8;
  double least = std::max(kLeastShare * drainage.usualSource, kFewestSamples);
  while (std::ranges::count_if(catchments, [&](int each) { return each >= least; }) > kMostNodes)
    least *= 2;

  std::vector<Drainage::Node>& nodes = drainage.nodes;
  std::vector<int>& nodeAt = catchments;  // a node's index takes the place of its catchment
  for (const int index : routes.order) {
    if (catchments[index] < least) continue;
    const glm::ivec2 sample = sampleAt(index, map.metres.size);
    Drainage::Node node{sample, sample, map.metres[sample], static_cast<float>(catchments[index])};
    nodeAt[index] = static_cast<int>(nodes.size());
    if (const int down = routes.receiver[index]; down != Drainage::kNone) {
      node.down = nodeAt[down];
      int& up = nodes[node.down].up;
      if (up == Drainage::kNone || nodes[up].catchment < node.catchment) up = nodeAt[index];
    }
    nodes.push_back(node);
  }
}

/// Lowers each stream to the lowest ground upstream of it, but never below the next lake.
void cutSills(Drainage& drainage) {
  std::vector<Drainage::Node>& nodes = drainage.nodes;
  std::vector<float> floors(nodes.size(), -HUGE_VALF);
  for (size_t i = 0; i < nodes.size(); ++i) {
    const int lake = drainage.lakeAt[nodes[i].sample];
    if (nodes[i].down != Drainage::kNone) floors[i] = floors[nodes[i].down];
    if (lake != Drainage::kNone) floors[i] = drainage.lakes[lake].level;
  }
  for (size_t i = nodes.size(); i-- > 0;) {
    Drainage::Node& node = nodes[i];
    node.level = std::max(node.level, floors[i]);
    if (node.down != Drainage::kNone)
      nodes[node.down].level = std::min(nodes[node.down].level, node.level);
  }
}

/// Rounds off the lattice's corners, and the steps that whole metres leave in a stream's fall.
void smoothCourses(Drainage& drainage) {
  constexpr int kRounds = 4;
  constexpr float kFurthest = 0.45F;  // samples; the shader finds a node only from its own sample
  std::vector<Drainage::Node>& nodes = drainage.nodes;
  std::vector<bool> confluence(nodes.size());
  for (int i = 0; i < std::ssize(nodes); ++i) {
    if (nodes[i].down != Drainage::kNone && nodes[nodes[i].down].up != i)
      confluence[nodes[i].down] = true;
  }
  for (int round = 0; round < kRounds; ++round) {
    for (size_t i = 0; i < nodes.size(); ++i) {
      Drainage::Node& node = nodes[i];
      if (node.up == Drainage::kNone || node.down == Drainage::kNone) continue;
      const Drainage::Node& up = nodes[node.up];
      const Drainage::Node& down = nodes[node.down];
      if (drainage.lakeAt[node.sample] == Drainage::kNone &&
          drainage.lakeAt[up.sample] == Drainage::kNone)
        node.level =
            std::clamp((up.level + 2 * node.level + down.level) / 4, down.level, node.level);
      if (confluence[i]) continue;
      const glm::vec2 own(node.sample);
      node.position = glm::clamp((up.position + 2.0F * node.position + down.position) / 4.0F,
                                 own - kFurthest, own + kFurthest);
    }
  }
}

Drainage drained(const Heightmap& map) {
  const Routes routes = flooded(map);
  Drainage drainage;
  drainage.usualSource = usualSourceOn(map);
  findNodes(map, routes, drainage);
  findLakes(map, routes, drainage);
  cutSills(drainage);
  smoothCourses(drainage);
  return drainage;
}

}  // namespace

std::shared_ptr<const Drainage> drainageOf(const Heightmap& map) {
  static std::mutex mutex;
  static std::shared_ptr<const Drainage> last;
  static size_t lastHash = 0;
  const std::scoped_lock lock(mutex);
  if (!last || lastHash != map.hash) {
    last.reset();  // or both would be in memory at once
    last = std::make_shared<const Drainage>(drained(map));
    lastHash = map.hash;
  }
  return last;
}

}  // namespace scree
