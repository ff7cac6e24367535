#pragma once

#include "scree/scene/scene.hpp"

/// What the passes of another tool's shader read: the project's inputs, or the user's in their
/// place.
namespace scree {

constexpr int kFramesASecond = 60;

std::vector<Channel> channelsOf(const Foreign& foreign, const ShaderPass& pass);
/// The channels of every pass, each key once.
std::vector<Channel> channelsOf(const Foreign& foreign);

/// Throws a UsageError unless the shader reads such a channel, and the input exists.
void setChannel(Scene& scene, std::string_view key, ChannelInput input);
/// Carries out one "N=FILE" or "PASS.N=FILE".
void assignChannel(Scene& scene, std::string_view assignment);

/// "land", "land:alpine", "keyboard", "black", a stand-in or a buffer; and back, or a file's name.
ChannelInput namedInput(std::string_view name);
std::string inputName(const ChannelInput& input);
ChannelInput pictureInput(const Path& file);
const std::vector<std::string>& standInNames();

/// Whether a frame depends on the one before it.
bool keepsState(const Scene& scene);
bool readsChannels(const Scene& scene);
bool readsKeyboard(const Scene& scene);

/// A sentence for each input that takes another's place, and for each pass that is skipped.
Warnings channelNotices(const Foreign& foreign);

}  // namespace scree
