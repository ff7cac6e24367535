#include "scree/render/foreign/stand_ins.hpp"

#include <array>
#include <functional>
#include <numeric>

#include <glm/glm.hpp>

namespace scree {
namespace {

constexpr uint16_t kFull = 65535;
constexpr int kCode = 257;  // one step of 8 bits

/// From 0 to 255, and the same every `period` on each axis.
int whiteNoise(glm::ivec3 at, int period, int channel = 0) {
  const glm::uvec3 node(at & (period - 1));
  uint32_t bits = node.x + 1031U * node.y + 1'063'003U * node.z + 0x9e3779b1U * (channel + 1);
  for (const uint32_t factor : {0x2c1b3c6dU, 0x297a2d39U, 0x85ebca77U})
    bits = (bits ^ bits >> 15) * factor;
  return static_cast<int>(bits >> 24);
}

Texels filled(int side, const std::function<glm::ivec4(Size)>& codesAt) {
  Texels texels{Size(side)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) texels[{x, y}] = codesAt({x, y}) * kCode;
  }
  return texels;
}

/// Shaders make 3D noise from green being red moved by (37, 17), in the file's rows from the top.
Texels colourNoise(int side, int layer) {
  return filled(side, [&](Size at) {
    const glm::ivec3 here(at, layer);
    const glm::ivec3 moved = here - glm::ivec3(37, -17, 0);
    return glm::ivec4(whiteNoise(here, side), whiteNoise(moved, side), whiteNoise(here, side, 1),
                      whiteNoise(moved, side, 1));
  });
}

/// White noise, from which the low frequencies are taken again and again while its values are kept
/// even.
Texels blueNoise() {
  constexpr int kSide = 1024;
  constexpr int kTile = 256;
  constexpr int kRounds = 4;
  Raster<glm::ivec4> tile{Size(kTile)};
  std::vector<double> sharp(tile.cells.size());
  std::vector<int> order(tile.cells.size());
  for (int channel = 0; channel < 4; ++channel) {
    for (int i = 0; i < kTile * kTile; ++i)
      tile.cells[i][channel] = whiteNoise({i % kTile, i / kTile, 0}, kTile, channel);
    for (int round = 0; round < kRounds; ++round) {
      for (int i = 0; i < kTile * kTile; ++i) {
        sharp[i] = tile.cells[i][channel];
        for (int near = 0; near < 9; ++near) {
          const Size offset(near % 3 - 1, near / 3 - 1);
          const double weight = (2 - std::abs(offset.x)) * (2 - std::abs(offset.y)) / 16.0;
          sharp[i] -= weight * tile[(Size(i % kTile, i / kTile) + offset) & (kTile - 1)][channel];
        }
      }
      std::iota(order.begin(), order.end(), 0);
      std::ranges::stable_sort(order, {}, [&](int i) { return sharp[i]; });
      for (int rank = 0; rank < kTile * kTile; ++rank)
        tile.cells[order[rank]][channel] = rank / kTile;
    }
  }
  return filled(kSide, [&](Size at) { return tile[at & (kTile - 1)]; });
}

/// B. E. Bayer's matrix for ordered dither.
glm::ivec4 bayerAt(Size at) {
  const int x = at.x ^ at.y;
  int rank = 0;
  for (int bit = 0; bit < 3; ++bit) rank = rank << 2 | (x >> bit & 1) << 1 | (at.y >> bit & 1);
  return {4 * rank, 0, 0, 255};
}

/// From -1 to 1.
double valueNoise(glm::dvec3 point, int cells) {
  point *= cells;
  const glm::ivec3 node(glm::floor(point));
  const glm::dvec3 share = glm::smoothstep(0.0, 1.0, glm::fract(point));
  double sum = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::ivec3 offset(corner & 1, corner >> 1 & 1, corner >> 2);
    const glm::dvec3 weights = glm::mix(1.0 - share, share, glm::dvec3(offset));
    if (weights.z > 0)
      sum += weights.x * weights.y * weights.z * whiteNoise(node + offset, cells, cells);
  }
  return sum / 127.5 - 1;
}

}  // namespace

glm::u16vec4 rockAt(glm::dvec3 point) {
  constexpr glm::dvec3 kDark(0.24, 0.22, 0.2);
  constexpr glm::dvec3 kLight(0.7, 0.66, 0.6);
  constexpr double kGain = 0.72;
  double tone = 0.5;
  double weight = 0.3;
  for (int cells = 4; cells <= 256; cells *= 2, weight *= kGain) {
    // Shifts keep the lattices from lining up.
    point += glm::dvec3(0.317, 0.573, 0);
    tone += weight * valueNoise(point, cells);
  }
  return {glm::mix(kDark, kLight, glm::clamp(tone, 0.0, 1.0)) * double{kFull}, kFull};
}

Texels standInTexels(const std::string& name, int layer) {
  const int side = name.ends_with("64") ? 64 : 256;
  if (name.starts_with("noise")) return colourNoise(side, layer);
  if (name.starts_with("grey-noise")) {
    return filled(side, [&](Size at) {
      return glm::ivec4(whiteNoise({at, layer}, side), 0, 0, 255);
    });
  }
  if (name == "blue-noise") return blueNoise();
  if (name == "bayer") return filled(8, bayerAt);
  // No ink, no slope, and far from any letter's edge.
  if (name == "blank-font") return filled(1024, [](Size) { return glm::ivec4(0, 128, 128, 255); });
  constexpr int kRockSide = 512;
  return filled(kRockSide, [](Size at) {
    return glm::ivec4(rockAt({glm::dvec2(at) / double{kRockSide}, 0})) / kCode;
  });
}

}  // namespace scree
