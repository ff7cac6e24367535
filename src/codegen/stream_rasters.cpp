#include "stream_rasters.hpp"

#include <cmath>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "scree/scene/drainage.hpp"

namespace scree {
namespace {

constexpr int kNodesInRow = 1024;
constexpr int kTexelsInNode = 3;

/// The streams that are large enough to be rivers. Their table starts with a node that is too far
/// off to count, and the drainage's nodes and then its lakes follow.
class RealRivers {
public:
  RealRivers(const Heightmap& map, double count, double width)
      : drainage_(drainageOf(map)),
        cell_(map.cell),
        source_(drainage_->usualSource / (count * count)),
        width_(width) {}

  Size tableSize() const {
    return {kTexelsInNode * kNodesInRow, (firstLake() + drainage_->lakes.size()) / kNodesInRow + 1};
  }

  /// For each node: its position; its level and half width; and the nodes below and above it.
  Raster<glm::vec2> table() const {
    constexpr float kFarOff = -1e5F;  // samples
    const std::vector<float> widths = halfWidths();
    Raster<glm::vec2> table(tableSize());
    int row = 0;
    const auto add = [&](glm::vec2 position, glm::vec2 water, int down, int up) {
      const auto rowOf = [&](int node) { return isRiver(node) ? node + 1 : row; };
      const size_t first = size_t{kTexelsInNode} * row;
      table.cells[first] = position;
      table.cells[first + 1] = water;
      table.cells[first + 2] = glm::vec2(rowOf(down), rowOf(up));
      ++row;
    };
    add(glm::vec2(kFarOff), {0, 0}, Drainage::kNone, Drainage::kNone);
    for (const Drainage::Node& node : drainage_->nodes)
      add(node.position, {node.level, widths[row - 1]}, node.down, node.up);
    for (const Drainage::Lake& lake : drainage_->lakes)
      add(lake.deepest, {lake.level, 0}, Drainage::kNone, Drainage::kNone);
    return table;
  }

  /// For each sample: the node whose water is nearest; and the lake over it or, on dry land, minus
  /// the number of samples to one. Both spread from sample to sample in two sweeps, as in Per-Erik
  /// Danielsson's distance transform.
  Raster<glm::vec2> nearest() const {
    const std::vector<float> widths = halfWidths();
    Raster<glm::vec2> nearest = sources();
    const Size size = nearest.size;
    const auto gapTo = [&](float row, glm::ivec2 at) {
      if (row == 0) return HUGE_VALF;
      const size_t index = static_cast<size_t>(row) - 1;
      const Drainage::Node& node = drainage_->nodes[index];
      if (node.sample == at) return -HUGE_VALF;
      return glm::length((node.position - glm::vec2(at)) * cell_) - widths[index];
    };
    const auto spread = [&](glm::ivec2 at, int across, int along) {
      const glm::ivec2 from(at.x + across, at.y + along);
      if (from.x < 0 || from.y < 0 || from.x >= size.x || from.y >= size.y) return;
      glm::vec2& own = nearest[at];
      const glm::vec2 other = nearest[from];
      if (other.x != own.x && gapTo(other.x, at) < gapTo(own.x, at)) own.x = other.x;
      const float step = across != 0 && along != 0 ? std::sqrt(2.0F) : 1;
      own.y = std::max(own.y, std::min(other.y, 0.0F) - step);
    };
    for (const int way : {1, -1}) {
      for (int y = way > 0 ? 0 : size.y - 1; y >= 0 && y < size.y; y += way) {
        for (int x = 0; x < size.x; ++x) {
          for (int across = -1; across <= 1; ++across) spread({x, y}, across, -way);
          spread({x, y}, -1, 0);
        }
        for (int x = size.x - 1; x >= 0; --x) spread({x, y}, 1, 0);
      }
    }
    return nearest;
  }

private:
  int firstLake() const { return 1 + static_cast<int>(drainage_->nodes.size()); }

  bool isRiver(int node) const {
    return node != Drainage::kNone && drainage_->nodes[node].catchment >= source_;
  }

  /// In metres. Width grows nearly as the root of the catchment, as Luna Leopold and Thomas Maddock
  /// found of discharge, and from nothing over a river's first few samples.
  std::vector<float> halfWidths() const {
    constexpr double kAtSquareKilometre = 2;
    constexpr double kExponent = 0.45;
    constexpr float kTaper = 0.125F;  // of its width, for each sample from its source
    const std::vector<Drainage::Node>& nodes = drainage_->nodes;
    std::vector<float> grown(nodes.size());
    std::vector<float> widths(nodes.size());
    for (size_t i = nodes.size(); i-- > 0;) {
      grown[i] = isRiver(nodes[i].up) ? std::min(grown[nodes[i].up] + kTaper, 1.0F) : kTaper;
      const double squareKilometres = 1e-6 * nodes[i].catchment * cell_.x * cell_.y;
      widths[i] = grown[i] * static_cast<float>(width_ * kAtSquareKilometre *
                                                std::pow(squareKilometres, kExponent));
    }
    return widths;
  }

  /// What nearest() gives on the rivers and the lakes themselves.
  Raster<glm::vec2> sources() const {
    constexpr float kNoLake = -1e4F;
    Raster<glm::vec2> sources(drainage_->lakeAt.size);
    std::ranges::transform(drainage_->lakeAt.cells, sources.cells.begin(), [&](int lake) {
      return glm::vec2(0,
                       lake == Drainage::kNone ? kNoLake : static_cast<float>(firstLake() + lake));
    });
    for (int node = 0; node < std::ssize(drainage_->nodes); ++node) {
      if (isRiver(node)) sources[drainage_->nodes[node].sample].x = static_cast<float>(node + 1);
    }
    return sources;
  }

  std::shared_ptr<const Drainage> drainage_;
  glm::vec2 cell_;  // metres between samples
  double source_;   // the catchment at which a river begins, in samples
  double width_;
};

}  // namespace

std::vector<LandRaster> streamRasters(const Heightmap& map, const Layer& rivers) {
  const auto factor = [&](std::string_view name) {
    constexpr double kLeast = 0.01;  // a user's copy of the filter may allow 0
    return rivers.shader->param(name) != nullptr ? std::max(rivers.value(name).x, kLeast) : 1;
  };
  const RealRivers real(map, factor("count"), factor("width"));
  const size_t hash =
      std::hash<std::string>()(fmt::format("{} {} {}", map.hash, factor("count"), factor("width")));
  return {{"t_streams", hash, real.tableSize(), 2,
           [real](const auto& take) { take(real.table().bytes()); }},
          {"t_nearestStream", ~hash, map.metres.size, 2,
           [real](const auto& take) { take(real.nearest().bytes()); }}};
}

}  // namespace scree
