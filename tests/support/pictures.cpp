#include "support/pictures.hpp"

#include <cstring>

#include <stb_image.h>

#include "scree/export/exports.hpp"
#include "scree/gl/context.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/scene/motion.hpp"

namespace scree::test {

namespace {

double luminance(glm::u8vec3 pixel) {
  return 0.2126 * pixel.x + 0.7152 * pixel.y + 0.0722 * pixel.z;
}

void requireSameSize(Size a, Size b) {
  if (a != b) throw Error("{} x {} is compared with {} x {}", a.x, a.y, b.x, b.y);
}

}  // namespace

Gpu& gpu() {
  struct Headless {
    HeadlessContext context;
    Gpu gpu;
  };
  // Never destroyed: the driver's own statics may go first.
  static auto* const kHeadless = new Headless;
  return kHeadless->gpu;
}

Picture pictureIn(const Texture& texture) {
  Picture picture(texture.size());
  gpu().read(texture, Rect::ofSize(picture.size), 3, picture.size.x, &picture.cells[0].x);
  return picture;
}

Picture draw(Renderer& renderer, const Scene& scene, const Frame& frame) {
  Texture target;
  renderer.draw(scene, frame, target).finish();
  return pictureIn(target);
}

Picture draw(const Scene& scene, Size size, int samples) {
  return drawInTiles(scene, size, size, samples);
}

Picture drawInTiles(const Scene& scene, Size size, Size tile, int samples) {
  Renderer renderer(gpu());
  Picture whole(size);
  for (const Rect& region : tilesOf(Rect::ofSize(size), tile)) {
    const Picture part = draw(renderer, scene, {size, region, samples});
    for (int y = 0; y < part.size.y; ++y) {
      std::copy_n(&part[{0, y}], part.size.x, &whole[region.low + Size(0, y)]);
    }
  }
  return whole;
}

Picture runAlone(const std::string& source, Size size, double seconds) {
  Gpu& device = gpu();
  const Texture target({size});
  const Pass pass{std::make_shared<Program>(ProgramText{source}),
                  {{"u_resolution", Value(size, 0, 0)}, {"u_time", Value(seconds)}},
                  {},
                  {&target}};
  device.paint(pass, Rect::ofSize(size)).finish();
  return pictureIn(target);
}

std::string sourceOf(const Scene& scene, SourceTarget target, const std::string& prefix) {
  std::string text;
  makeSource(gpu(), scene, {target, prefix}, text).finish();
  return text;
}

Picture readPicture(const Path& path) {
  Size size(0);
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load(path.c_str(), &size.x, &size.y, nullptr, 3), stbi_image_free);
  if (!bytes) throw Error("cannot read {}: {}", path.string(), stbi_failure_reason());
  Picture picture(size);
  std::memcpy(&picture.cells[0].x, bytes.get(), picture.bytes().size());
  flipRows(picture.cells, size.x);
  return picture;
}

Raster<float> sampled(const Scene& scene, int side, Map map) {
  const double scale = scene.number("scale");
  const Lattice lattice{motionOf(scene).middle - scale / 2, glm::dvec2(scale / (side - 1))};
  Raster<float> values{Size(side)};
  Samples samples{{map, {}}};
  MapSampler(gpu(), scene, side - 1).read(lattice, Rect::ofSize(values.size), samples).finish();
  values.cells = std::move(samples[map]);
  return values;
}

double meanDifference(const Picture& a, const Picture& b) {
  requireSameSize(a.size, b.size);
  const std::string_view first = a.bytes();
  const std::string_view second = b.bytes();
  double sum = 0;
  for (size_t i = 0; i < first.size(); ++i) {
    sum += std::abs(static_cast<uint8_t>(first[i]) - static_cast<uint8_t>(second[i]));
  }
  return sum / static_cast<double>(first.size());
}

int largestDifference(const Picture& a, const Picture& b) {
  requireSameSize(a.size, b.size);
  int largest = 0;
  for (size_t i = 0; i < a.cells.size(); ++i) {
    if (a.cells[i] == b.cells[i]) continue;
    const glm::ivec3 apart = glm::abs(glm::ivec3(a.cells[i]) - glm::ivec3(b.cells[i]));
    largest = std::max({largest, apart.x, apart.y, apart.z});
  }
  return largest;
}

double largestDifference(const Raster<float>& a, const Raster<float>& b) {
  requireSameSize(a.size, b.size);
  double largest = 0;
  for (size_t i = 0; i < a.cells.size(); ++i) {
    const double apart = std::abs(static_cast<double>(a.cells[i]) - b.cells[i]);
    largest = std::isnan(apart) ? INFINITY : std::max(largest, apart);
  }
  return largest;
}

double colourCorrelation(const Picture& a, const Picture& b) {
  requireSameSize(a.size, b.size);
  double least = 1;
  for (int channel = 0; channel < 3; ++channel) {
    glm::dvec2 sum(0);
    glm::dvec3 products(0);
    for (size_t i = 0; i < a.cells.size(); ++i) {
      const glm::dvec2 pair(a.cells[i][channel], b.cells[i][channel]);
      sum += pair;
      products += glm::dvec3(pair * pair, pair.x * pair.y);
    }
    const glm::dvec3 spread =
        products - glm::dvec3(sum * sum, sum.x * sum.y) / static_cast<double>(a.cells.size());
    const double correlation = spread.z / std::sqrt(spread.x * spread.y);
    least = std::isnan(correlation) ? 0 : std::min(least, correlation);
  }
  return least;
}

double fineDetail(const Picture& picture) {
  double sum = 0;
  for (int y = 1; y < picture.size.y; ++y) {
    for (int x = 1; x < picture.size.x; ++x) {
      const double here = luminance(picture[{x, y}]);
      sum += std::pow(here - luminance(picture[{x - 1, y}]), 2) +
             std::pow(here - luminance(picture[{x, y - 1}]), 2);
    }
  }
  return std::sqrt(sum / 2 / static_cast<double>(picture.cells.size()));
}

glm::ivec3 middleOf(const Picture& picture) {
  return picture[picture.size / 2];
}

}  // namespace scree::test
