#include "scree/codegen/standalone.hpp"
#include "scree/export/exports.hpp"
#include "scree/io/row_writer.hpp"
#include "scree/render/land.hpp"
#include "scree/render/renderer.hpp"

namespace scree {

Work makeSource(Gpu& gpu, Scene scene, SourceRequest request, std::string& text) {
  constexpr Size kStill(420, 180);  // wide, since a page keeps the height and loses the sides
  constexpr int kStillQuality = 70;
  checkCarried(scene, request);
  if (!scene.allBuiltIn()) compileScene(gpu, scene);  // the driver's errors come first
  ViewMeasurements measurements;
  if (needsMeasurements(scene, request.target)) {
    Renderer renderer(gpu);
    Texture picture;
    co_yield renderer.draw(scene, Frame::whole(kStill, isPage(request.target) ? 2 : 1), picture);
    measurements.block = renderer.viewFor(scene).pickData.block;
    const ImageSpec spec{kStill};
    std::vector<uint8_t> rows(spec.rowBytes() * kStill.y);
    gpu.read(picture, Rect::ofSize(kStill), spec.channels, kStill.x, rows.data());
    flipRows(rows, spec.rowBytes());
    measurements.still = encodeJpeg(spec, rows, kStillQuality);
  }
  if (isPage(request.target) && scene.isTerrain()) {
    const Land land(gpu, scene);
    measurements.relief = land.relief();
    measurements.riverCell = land.riverCell();
  }
  text = standaloneSource(scene, request, measurements);
}

}  // namespace scree
