#include "map_encoding.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace scree {
namespace {

Encoded toCodes(const TerrainPlan& plan, const std::vector<float>& heights) {
  const double codesPerMetre = 65535 / (plan.range->y - plan.range->x);
  Encoded encoded{std::vector<uint8_t>(heights.size() * sizeof(uint16_t))};
  for (size_t i = 0; i < heights.size(); ++i) {
    const double exact =
        (heights[i] * plan.metres - plan.zero - plan.range->x) * codesPerMetre + 0.5;
    encoded.clipped += exact < 0 || exact >= 65536 ? 1 : 0;
    const auto code = static_cast<uint16_t>(std::clamp(exact, 0.0, 65535.0));
    std::memcpy(&encoded.rows[i * sizeof code], &code, sizeof code);
  }
  return encoded;
}

std::vector<uint8_t> toFloats(const TerrainPlan& plan, Map map, const std::vector<float>& values,
                              size_t copies) {
  const double factor = map == Map::Height || map == Map::Water ? plan.metres : 1;
  const double zero = map == Map::Height ? plan.zero : 0;
  std::vector<uint8_t> bytes(values.size() * copies * sizeof(float));
  for (size_t i = 0; i < values.size(); ++i) {
    const auto value = static_cast<float>(values[i] * factor - zero);
    for (size_t copy = 0; copy < copies; ++copy)
      std::memcpy(&bytes[(i * copies + copy) * sizeof value], &value, sizeof value);
  }
  return bytes;
}

}  // namespace

std::vector<uint8_t> toBytes(const std::vector<float>& values, Map map) {
  std::vector<uint8_t> bytes(values.size());
  std::ranges::transform(values, bytes.begin(), [&](float value) {
    const float share = map == Map::Water && value > 0 ? 1 : std::clamp(value, 0.0F, 1.0F);
    return static_cast<uint8_t>(static_cast<int>(share * 510 + 1) / 2);
  });
  // The largest share takes up the rounding, so that the four sum to exactly 255.
  for (size_t i = 0; map == Map::Splat && i < bytes.size(); i += 4) {
    uint8_t* shares = &bytes[i];
    *std::max_element(shares, shares + 4) += 255 - shares[0] - shares[1] - shares[2] - shares[3];
  }
  return bytes;
}

ImageSpec imageSpecOf(const TerrainPlan& plan, const Product& product) {
  ImageSpec spec{plan.tileSize, product.layer ? 1 : channelsOf(product.map), Sample::F32};
  spec.bottomFirst = plan.southFirst(product);
  if (product.isSixteenBit()) {
    spec.sample = Sample::U16;
  } else if (product.extension == ".png") {
    spec.sample = Sample::U8;
  } else if (plan.engine == Engine::Godot && product.map == Map::Height) {
    spec.channels = 3;  // Terrain3D takes no grey EXR
  }
  return spec;
}

Encoded encodeRows(const TerrainPlan& plan, const Product& product, std::vector<float> values) {
  const ImageSpec spec = imageSpecOf(plan, product);
  const size_t channels = channelsOf(product.map);
  flipRows(values, spec.size.x * channels);
  if (product.map == Map::Normal && plan.greenDown()) {
    for (size_t i = 1; i < values.size(); i += 3) values[i] = 1 - values[i];
  }
  if (spec.sample == Sample::U16) return toCodes(plan, values);
  if (spec.sample == Sample::F32)
    return {toFloats(plan, product.map, values, spec.channels / channels)};
  std::vector<uint8_t> bytes = toBytes(values, product.map);
  if (product.layer) {
    for (size_t i = 0; i < bytes.size() / channels; ++i)
      bytes[i] = bytes[i * channels + *product.layer];
    bytes.resize(bytes.size() / channels);
  }
  return {std::move(bytes)};
}

}  // namespace scree
