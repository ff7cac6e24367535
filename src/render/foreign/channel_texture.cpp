#include "scree/render/foreign/channel_texture.hpp"

#include <array>
#include <numbers>

#include "scree/render/foreign/stand_ins.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/scene/presets.hpp"

namespace scree {
namespace {

constexpr int kCubeSide = 256;
constexpr int kVolumeSide = 32;

/// A preset's square, from black at its lowest to white at its highest.
Texels landTexels(Gpu& gpu, const Scene& scene) {
  constexpr int kSide = 1024;
  const double scale = scene.number("scale");
  Samples samples{{Map::Height, {}}};
  MapSampler(gpu, scene, kSide)
      .read({scene.point("center") - scale / 2, glm::dvec2(scale / kSide)},
            Rect::ofSize(Size(kSide)), samples)
      .finish();
  const auto [low, high] = std::ranges::minmax(samples[Map::Height]);
  Texels texels{Size(kSide)};
  for (size_t i = 0; i < texels.cells.size(); ++i) {
    const float share = (samples[Map::Height][i] - low) / std::max(high - low, 1e-9F);
    texels.cells[i] = {glm::vec3(share * 65535 + 0.5F), 65535};
  }
  return texels;
}

Texels texelsOf(Gpu& gpu, const ChannelInput& input, int layer = 0) {
  if (input.kind == ChannelKind::StandIn) return standInTexels(input.name, layer);
  if (input.kind == ChannelKind::Land) return landTexels(gpu, preset(input.name));
  return input.pictures.at(layer % input.pictures.size())->decode();
}

/// `colourAt` takes the middle of a texel, from 0 to 1.
Texels square(int side, const std::function<glm::u16vec4(glm::dvec2)>& colourAt) {
  Texels texels{Size(side)};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      texels[{x, y}] = colourAt((glm::dvec2(x, y) + 0.5) / static_cast<double>(side));
  }
  return texels;
}

glm::u16vec4 nearest(const Texels& texels, glm::dvec2 uv) {
  return texels.clamped(Size(uv * glm::dvec2(texels.size)));
}

/// As OpenGL lays out a cube's faces.
glm::dvec3 directionOf(int face, glm::dvec2 uv) {
  const glm::dvec2 at = 2.0 * uv - 1.0;
  const std::array<glm::dvec3, 6> directions = {{{1, -at.y, -at.x},
                                                 {-1, -at.y, at.x},
                                                 {at.x, 1, at.y},
                                                 {at.x, -1, -at.y},
                                                 {at.x, -at.y, 1},
                                                 {-at.x, -at.y, -1}}};
  return glm::normalize(directions.at(face));
}

/// One picture is taken for a panorama.
Texture cubeTexture(Gpu& gpu, const Channel& channel, Format format) {
  const bool rock = channel.input.kind == ChannelKind::StandIn && channel.input.name == "rock";
  const bool hasFaces = channel.input.pictures.size() == 6;
  Texels picture = rock ? Texels() : texelsOf(gpu, channel.input);
  const int side =
      std::min(hasFaces ? picture.size.y : std::max(kCubeSide, picture.size.x / 4), maxCubeSide());
  Texture texture({Size(side), format, allLevelsOf(Size(side)), false, Stacking::Cube, 6});
  for (int face = 0; face < 6; ++face) {
    const bool swaps = channel.upsideDown && (face == 2 || face == 3);  // the top and the bottom
    if (hasFaces && face > 0) picture = texelsOf(gpu, channel.input, swaps ? 5 - face : face);
    const auto colourAt = [&](glm::dvec2 uv) {
      if (hasFaces) return nearest(picture, {uv.x, channel.upsideDown ? uv.y : 1 - uv.y});
      glm::dvec3 way = directionOf(face, uv);
      if (channel.upsideDown) way.y = -way.y;
      if (rock) return rockAt(0.25 * way);
      const glm::dvec2 angles(std::atan2(way.x, -way.z) / 2, std::asin(way.y));
      return nearest(picture, 0.5 + angles / std::numbers::pi);
    };
    texture.fill(square(side, colourAt), face);
  }
  return texture;
}

Texture volumeTexture(Gpu& gpu, const ChannelInput& input, Format format) {
  Texture texture({Size(kVolumeSide), format, 1, true, Stacking::Volume, kVolumeSide});
  const bool noisy = input.kind == ChannelKind::StandIn && input.name.starts_with("noise");
  Texels slice = texelsOf(gpu, input);
  for (int layer = 0; layer < kVolumeSide; ++layer) {
    if (noisy) slice = texelsOf(gpu, input, layer);
    texture.fill(square(kVolumeSide, [&](glm::dvec2 uv) { return nearest(slice, uv); }), layer);
  }
  return texture;
}

Texture madeTexture(Gpu& gpu, const Channel& channel) {
  const ChannelInput& input = channel.input;
  if (input.kind == ChannelKind::Black) {
    Texture black({Size(1)});
    black.fill(Texels(Size(1)));
    return black;
  }
  // llvmpipe filters 8 bits in 8 bits, which loses a bump map's differences within a texel.
  const bool deep = Gpu::isLlvmpipe() || input.kind == ChannelKind::Land ||
                    (!input.pictures.empty() && input.pictures[0]->deep);
  const Format format = channel.srgb ? Format::Srgb8 : deep ? Format::Rgba16 : Format::Rgba8;
  if (channel.type == "sampler3D") return volumeTexture(gpu, input, format);
  Texture texture;
  if (channel.type == "samplerCube") {
    texture = cubeTexture(gpu, channel, format);
  } else {
    Texels texels = texelsOf(gpu, input);
    if (!channel.flips) flipRows(texels.cells, texels.size.x);
    texture = Texture({texels.size, format, allLevelsOf(texels.size)});
    texture.fill(texels);
  }
  texture.makeMipmaps();
  return texture;
}

}  // namespace

std::shared_ptr<Texture> channelTexture(Gpu& gpu, const Channel& channel) {
  const ChannelInput& input = channel.input;
  const bool solid = channel.type == "samplerCube" || channel.type == "sampler3D";
  if (channel.type != "sampler2D" && (!solid || input.kind == ChannelKind::Black)) return nullptr;
  std::string key = fmt::format("{} {} {} {} {} {}", channel.type, static_cast<int>(input.kind),
                                input.name, channel.flips, channel.upsideDown, channel.srgb);
  for (const Shared<Image>& picture : input.pictures) key += fmt::format(" {}", picture.hash());
  return gpu.upload(std::hash<std::string>()(key), [&] { return madeTexture(gpu, channel); });
}

void fillKeyboard(Texture& texture, const Keyboard& keyboard, bool withReleases) {
  // A key that came up again within a frame still counts as held for that one.
  const std::array rows = {keyboard.held | keyboard.pressed, keyboard.pressed, keyboard.toggled,
                           keyboard.released};
  Texels texels(Size(keyboard.held.size(), withReleases ? 4 : 3));
  for (int y = 0; y < texels.size.y; ++y) {
    for (int x = 0; x < texels.size.x; ++x)
      texels[{x, y}] = {rows.at(y)[x] ? 65535 : 0, 0, 0, 65535};
  }
  texture.ensure({texels.size});
  texture.fill(texels);
}

}  // namespace scree
