#include "picture_drawing.hpp"

#include <cstring>

#include "panorama.hpp"

namespace scree {
namespace {

constexpr Size kTile(4096, 2304);  // a 4K frame is one tile, so a video keeps its cache
constexpr int kPanoramaBand = 32;  // rows that are resampled, or written, between two pauses

}  // namespace

PictureDrawing::PictureDrawing(Gpu& gpu, Progress& progress, ImageSpec spec, int pictures)
    : gpu_(gpu),
      renderer_(gpu, {.cacheSide = kTile.x + 1024}),
      progress_(progress),
      spec_(std::move(spec)),
      pictures_(pictures) {}

std::vector<Rect> PictureDrawing::tilesFor(const Scene& scene, Size image) const {
  // Wide images get lower bands, to bound the memory.
  const int rows = image.x > kTile.x ? 1024 + PostChain::margin(scene, image) : kTile.y;
  return tilesOf(Rect::ofSize(image), {kTile.x, rows});
}

Work PictureDrawing::drawTile(const Scene& scene, Frame frame, double share) {
  const double before = progress_.share;
  Work drawing = isLinear() ? renderer_.drawLight(scene, frame, target_, distances_)
                            : renderer_.draw(scene, frame, target_);
  while (drawing.step()) {
    progress_.share = before + share / pictures_ * renderer_.progress();
    co_yield Work::Pause{};
  }
  progress_.share = before + share / pictures_;
  for (std::string& warning : std::exchange(renderer_.warnings, {}))
    progress_.warnings.push_back(std::move(warning));
}

void PictureDrawing::readTile(const Scene& scene, int stride, glm::vec4* pixels) {
  const Rect whole = Rect::ofSize(target_.size());
  gpu_.read(target_, whole, 4, stride, &pixels->x);
  if (!spec_.depthLast) return;
  Raster<float> distances(whole.size());
  gpu_.read(distances_.texture, whole, 1, whole.size().x, distances.cells.data());
  const auto metres = static_cast<float>(scene.number("metres"));
  for (int y = 0; y < distances.size.y; ++y) {
    for (int x = 0; x < distances.size.x; ++x)
      pixels[static_cast<size_t>(y) * stride + x].w = metres * distances[{x, y}];
  }
}

std::vector<uint8_t> PictureDrawing::packed(std::span<const glm::vec4> pixels) const {
  const size_t pixelBytes = spec_.rowBytes() / spec_.size.x;
  std::vector<uint8_t> bytes(pixels.size() * pixelBytes);
  for (size_t i = 0; i < pixels.size(); ++i) {
    if (isLinear()) {
      std::memcpy(&bytes[i * pixelBytes], &pixels[i], pixelBytes);
    } else {
      const glm::u8vec3 codes(255.0F * glm::vec3(pixels[i]) + 0.5F);
      std::memcpy(&bytes[i * pixelBytes], &codes, pixelBytes);
    }
  }
  return bytes;
}

Work PictureDrawing::send(std::vector<uint8_t> band, std::shared_ptr<RowWriter> writer,
                          Background& background) {
  std::function<void()> encode = [writer, rowBytes = spec_.rowBytes(),
                                  rows = std::move(band)]() mutable {
    flipRows(rows, rowBytes);
    writer->write(rows);
  };
  co_yield background.start(std::move(encode));
}

Work PictureDrawing::drawView(const Scene& scene, int samples, std::shared_ptr<RowWriter> writer,
                              Background& background) {
  Frame frame = Frame::whole(spec_.size, samples);
  const std::vector<Rect> tiles = tilesFor(scene, frame.image);
  std::vector<glm::vec4> light;
  std::vector<uint8_t> band;
  for (const Rect& tile : tiles) {
    frame.region = tile;
    co_yield drawTile(scene, frame, 1.0 / static_cast<double>(tiles.size()));
    const size_t pixels = static_cast<size_t>(frame.image.x) * tile.size().y;
    if (isLinear()) {
      light.resize(pixels);
      readTile(scene, frame.image.x, &light[tile.low.x]);
    } else {
      band.resize(3 * pixels);
      gpu_.read(target_, Rect::ofSize(tile.size()), 3, frame.image.x,
                &band[size_t{3} * tile.low.x]);
    }
    if (tile.high.x < frame.image.x) continue;
    if (isLinear()) band = packed(light);
    Work sending = send(std::exchange(band, {}), writer, background);
    co_yield std::move(sending);
  }
}

Work PictureDrawing::drawPanorama(const Scene& scene, int samples,
                                  std::shared_ptr<RowWriter> writer, Background& background) {
  Panorama panorama(spec_.size);
  Frame frame = Frame::whole(Size(panorama.faceSide()), samples);
  const std::vector<Rect> tiles = tilesFor(scene, frame.image);
  const std::vector<Rect> bands = tilesOf(Rect::ofSize(spec_.size), {spec_.size.x, kPanoramaBand});
  const std::vector<Face> faces = Panorama::faces();
  Raster<glm::vec4> drawn(frame.image);
  for (const Face& face : faces) {
    frame.face = face;
    for (const Rect& tile : tiles) {
      frame.region = tile;
      co_yield drawTile(scene, frame, 1.0 / static_cast<double>(faces.size() * tiles.size()));
      readTile(scene, drawn.size.x, &drawn[tile.low]);
    }
    for (const Rect& band : bands) {
      panorama.add(face, drawn, band);
      co_yield Work::Pause{};
    }
  }
  for (const Rect& band : bands) {
    Work sending = send(packed(panorama.rows(band)), writer, background);
    co_yield std::move(sending);
  }
}

}  // namespace scree
