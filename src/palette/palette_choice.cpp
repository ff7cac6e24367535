#include "scree/palette/palette_choice.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "scree/base/error.hpp"

namespace scree {
namespace {

double lightnessOf(const Value& colour) {
  return glm::dot(colour, Value(0.3, 0.59, 0.11, 0));
}

double chromaOf(const Value& colour) {
  return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

size_t nearestOf(const std::vector<Value>& colours, const Value& to) {
  return std::ranges::min_element(colours, {},
                                  [&](const Value& each) { return glm::distance(each, to); }) -
         colours.begin();
}

}  // namespace

Palette chooseFour(std::vector<Value> colours) {
  std::ranges::stable_sort(colours, {}, lightnessOf);
  Palette palette = {colours[1], colours[2], colours.back(), colours.front()};
  double widest = -1;
  for (size_t first = 1; first + 1 < colours.size(); ++first) {
    for (size_t second = first + 1; second + 1 < colours.size(); ++second) {
      double spread = glm::distance(colours[first], colours[second]);
      for (const Value& end : {colours.front(), colours.back()})
        spread *= glm::distance(colours[first], end) * glm::distance(colours[second], end);
      if (spread <= widest) continue;
      widest = spread;
      palette[0] = colours[first];
      palette[1] = colours[second];
    }
  }
  if (chromaOf(palette[1]) > chromaOf(palette[0]))
    std::swap(palette[0], palette[1]);  // rock is greyer
  return palette;
}

Palette paletteOfPicture(const Texels& picture) {
  constexpr int kSide = 64;
  constexpr size_t kClusters = 7;
  constexpr int kRounds = 12;
  std::vector<Value> pixels;
  for (int i = 0; i < kSide * kSide; ++i) {
    const Value pixel = Value(picture[Size(i % kSide, i / kSide) * picture.size / kSide]) / 65535.0;
    if (pixel.a > 0.5) pixels.emplace_back(glm::dvec3(pixel), 0);
  }
  if (pixels.empty()) throw Error("the picture is clear, and has no colours to take");
  // Stuart Lloyd's k-means, from colours that lie far apart.
  std::vector<Value> means = {pixels[pixels.size() / 2]};
  while (means.size() < kClusters) {
    means.push_back(std::ranges::max(pixels, {}, [&](const Value& each) {
      return glm::distance(each, means[nearestOf(means, each)]);
    }));
  }
  for (int round = 0; round < kRounds; ++round) {
    std::vector<Value> sums(kClusters, Value(0));  // with the count last
    for (const Value& pixel : pixels) sums[nearestOf(means, pixel)] += pixel + Value(0, 0, 0, 1);
    for (size_t i = 0; i < kClusters; ++i) {
      if (sums[i].w > 0)
        means[i] = Value(glm::round(glm::dvec3(sums[i]) / sums[i].w * 255.0) / 255.0, 0);
    }
  }
  return chooseFour(means);
}

}  // namespace scree
