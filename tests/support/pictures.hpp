#pragma once

#include "scree/base/raster.hpp"
#include "scree/render/gpu.hpp"
#include "scree/render/renderer.hpp"
#include "scree/request/source_request.hpp"
#include "scree/request/terrain_request.hpp"

namespace scree::test {

/// From 0 to 255. Row 0 is the bottom one.
using Picture = Raster<glm::u8vec3>;

constexpr Size kSmall(128, 72);

/// On a headless context that lasts as long as the test program.
Gpu& gpu();

Picture pictureIn(const Texture& texture);
Picture draw(Renderer& renderer, const Scene& scene, const Frame& frame);
Picture draw(const Scene& scene, Size size = kSmall, int samples = 1);
/// The same picture, put together from tiles no larger than `tile`.
Picture drawInTiles(const Scene& scene, Size size, Size tile, int samples = 1);
/// Copied source as its host would run it: compiled as it stands, with only its two uniforms.
Picture runAlone(const std::string& source, Size size, double seconds = 0);
Picture readPicture(const Path& path);

std::string sourceOf(const Scene& scene, SourceTarget target, const std::string& prefix = "scree");

/// A map over the scene's square, `side` samples a side. Heights are in world units. Only a map
/// of one channel can be indexed.
Raster<float> sampled(const Scene& scene, int side = 48, Map map = Map::Height);

/// In codes of 255.
double meanDifference(const Picture& a, const Picture& b);
int largestDifference(const Picture& a, const Picture& b);
double largestDifference(const Raster<float>& a, const Raster<float>& b);
/// That of the channel which correlates least.
double colourCorrelation(const Picture& a, const Picture& b);
/// The root mean square of the differences between neighbouring pixels' luminance.
double fineDetail(const Picture& picture);
glm::ivec3 middleOf(const Picture& picture);

}  // namespace scree::test
