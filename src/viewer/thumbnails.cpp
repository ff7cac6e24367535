#include "scree/viewer/thumbnails.hpp"

#include "scree/render/renderer.hpp"
#include "scree/scene/presets.hpp"

namespace scree {

Work drawThumbnails(Gpu& gpu, double density, std::vector<Texture>& textures,
                    std::vector<unsigned>& ready) {
  const Frame frame = Frame::whole(Size(glm::dvec2(176, 99) * density), 4);
  Renderer renderer(gpu);
  for (const Preset& each : offeredPresets()) {
    Texture picture;
    co_yield renderer.draw(each.scene, frame, picture);
    ready.push_back(picture.id());
    textures.push_back(std::move(picture));
  }
}

}  // namespace scree
