#include "scree/render/river_tables.hpp"

#include <bit>
#include <utility>

#include "scree/codegen/table_sizes.hpp"
#include "scree/render/wrapping_window.hpp"

namespace scree {
namespace {

/// Those from kFirstFine on have a texel for each third of a cell.
constexpr std::array kSamplers = {"t_nodes",         "t_linkEnds",      "t_linkValues",
                                  "t_channelEnds",   "t_channelValues", "t_nearestEnds",
                                  "t_nearestValues", "t_nearby"};
constexpr size_t kFirstFine = 5;
constexpr size_t kTableCount = tables::kRiverTables.size();

Size powersOfTwo(Size size) {
  return {std::bit_ceil<unsigned>(size.x), std::bit_ceil<unsigned>(size.y)};
}

}  // namespace

RiverTables::RiverTables(Gpu& gpu, double cell, double spacing)
    : gpu_(gpu), textures_(std::exchange(gpu.spareRiverTables, {})), cell_(cell) {
  textures_.resize(kSamplers.size());
  while (orders_ < tables::kRiverOrders && spacing < tables::kRiversHiddenAt * cellOf(orders_))
    ++orders_;
}

double RiverTables::cellOf(int order) const {
  return cell_ / std::pow(tables::kRiverRatio, order);
}

double RiverTables::widest() const {
  constexpr int kMostNearest = 480;
  return kMostNearest * cellOf(orders_);
}

void RiverTables::bindNone(Pass& ground) {
  for (const char* name : kSamplers) ground.textures[name] = nullptr;
  ground.uniforms["e_tableWrap"] = Value(0);
}

Work RiverTables::fill(const Programs& programs, Pass& ground, glm::dvec2 low, glm::dvec2 high) {
  // From the least order, since each needs the one before it wherever its own nodes are.
  std::array<std::array<Rect, kTableCount>, tables::kRiverOrders> cells;
  const double margin = tables::kRiverReach * cell_;
  Rect nearest = Rect::around((low - margin) / cellOf(orders_), (high + margin) / cellOf(orders_));
  Size mostNodes(1);
  Size mostNearest(1);
  for (int order = orders_ - 1; order >= 0; --order) {
    const Rect channels{
        roundedDown(nearest.low, Size(tables::kRiverRatio)) / tables::kRiverRatio - 2,
        roundedDown(nearest.high - 1, Size(tables::kRiverRatio)) / tables::kRiverRatio + 4};
    const Rect links = channels.grown(2);
    cells.at(order) = {links.grown(1), links, channels, nearest, nearest};
    mostNodes = glm::max(mostNodes, powersOfTwo(links.grown(1).size()));
    mostNearest = glm::max(mostNearest, powersOfTwo(nearest.size()));
    nearest = links.grown(2);
  }
  mostNodes = glm::max(mostNodes, textures_.front().size());
  mostNearest = glm::max(mostNearest, textures_.back().size());
  for (size_t i = 0; i < textures_.size(); ++i) {
    Texture& table = textures_.at(i);
    const Size size = i >= kFirstFine ? mostNearest : mostNodes;
    // An order that the samples cannot show is never filled, but is read with a weight of 0.
    if (table.ensure({size, Format::Rgba32f, 1, false, Stacking::Array, tables::kRiverOrders}))
      gpu_.clear(table);
    ground.textures[kSamplers.at(i)] = &table;
  }
  ground.uniforms["e_tableWrap"] = Value(mostNodes - 1, mostNearest - 1);

  const Texture* first = textures_.data();
  const std::array<std::vector<const Texture*>, kTableCount> targets = {{{first},
                                                                         {first + 1, first + 2},
                                                                         {first + 3, first + 4},
                                                                         {first + 5, first + 6},
                                                                         {first + 7}}};
  Pass pass = ground;
  for (pass.layer = 0; pass.layer < orders_; ++pass.layer) {
    pass.uniforms["e_order"] = Value(pass.layer);
    for (size_t table = 0; table < kTableCount; ++table) {
      pass.program = programs.at(table);
      pass.targets = targets.at(table);
      const std::vector<WrappedPart> parts =
          WrappingWindow(pass.targetSize()).partsOf(cells.at(pass.layer).at(table));
      for (const WrappedPart& part : parts) {
        pass.uniforms["e_shift"] = Value(part.shift, 0, 0);
        co_yield gpu_.paint(pass, part.texels);
      }
    }
  }
}

}  // namespace scree
