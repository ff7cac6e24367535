#pragma once

#include "scree/export/terrain_plan.hpp"
#include "scree/io/row_writer.hpp"

/// From the sampler's floats to the samples of an export's files.
namespace scree {

/// Values from 0 to 1 as bytes. A map of water becomes a mask.
std::vector<uint8_t> toBytes(const std::vector<float>& values, Map map);

ImageSpec imageSpecOf(const TerrainPlan& plan, const Product& product);

struct Encoded {
  std::vector<uint8_t> rows;
  int64_t clipped = 0;  ///< heights outside the range
};

/// `values` are whole rows from the south.
Encoded encodeRows(const TerrainPlan& plan, const Product& product, std::vector<float> values);

}  // namespace scree
