#pragma once

#include "scree/render/gpu.hpp"

namespace scree {

/// The texture of a channel that holds a picture, a stand-in, the land or nothing. Null for a type
/// of sampler that Scree has no textures of.
std::shared_ptr<Texture> channelTexture(Gpu& gpu, const Channel& channel);

/// 256 keys in three rows: held, pressed and toggled. The VS Code extension has a fourth: released.
void fillKeyboard(Texture& texture, const Keyboard& keyboard, bool withReleases);

}  // namespace scree
