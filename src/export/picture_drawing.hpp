#pragma once

#include "scree/base/background.hpp"
#include "scree/export/exports.hpp"
#include "scree/io/row_writer.hpp"
#include "scree/render/renderer.hpp"

namespace scree {

/// Draws pictures in tiles, and hands them to a writer in bands from the top.
class PictureDrawing {
public:
  /// `spec` is that of each of the `pictures`: 8-bit colour, or linear light in floats, whose
  /// fourth channel, if any, is the metres along each ray.
  PictureDrawing(Gpu& gpu, Progress& progress, ImageSpec spec, int pictures);

  Work drawView(const Scene& scene, int samples, std::shared_ptr<RowWriter> writer,
                Background& background);
  Work drawPanorama(const Scene& scene, int samples, std::shared_ptr<RowWriter> writer,
                    Background& background);

private:
  std::vector<Rect> tilesFor(const Scene& scene, Size image) const;
  /// Draws the frame's region, which is this share of a picture.
  Work drawTile(const Scene& scene, Frame frame, double share);
  /// That tile's colour or light, and its metres, to rows that are `stride` pixels apart.
  void readTile(const Scene& scene, int stride, glm::vec4* pixels);
  /// Rows from the bottom up, in the spec's form.
  std::vector<uint8_t> packed(std::span<const glm::vec4> pixels) const;
  Work send(std::vector<uint8_t> band, std::shared_ptr<RowWriter> writer, Background& background);
  bool isLinear() const { return spec_.sample == Sample::F32; }

  Gpu& gpu_;
  Renderer renderer_;
  Progress& progress_;
  ImageSpec spec_;
  int pictures_;
  Texture target_;
  Depths distances_;
};

}  // namespace scree
