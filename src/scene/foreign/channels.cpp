#include "scree/scene/foreign/channels.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/presets.hpp"
#include "scree/shader/library.hpp"

namespace scree {
namespace {

constexpr std::string_view kUsualLand = "gully";

/// "Buffer A.iChannel0" as "buffer-a.0".
std::string plainKey(std::string_view typed) {
  const size_t dot = typed.rfind('.');
  const std::string pass = dot == std::string_view::npos ? "image" : passName(typed.substr(0, dot));
  std::string slot = lowerCase(trim(typed.substr(dot + 1)));
  for (const std::string_view start : {"ichannel", "u_tex"}) {
    if (slot.starts_with(start) && slot.size() == start.size() + 1) slot.erase(0, start.size());
  }
  return pass == "image" ? slot : pass + "." + slot;
}

}  // namespace

std::vector<Channel> channelsOf(const Foreign& foreign, const ShaderPass& pass) {
  std::vector<Channel> channels = pass.channels;
  for (Channel& channel : channels) {
    const auto own = foreign.channels.find(channel.key);
    if (own == foreign.channels.end()) continue;
    channel.input = own->second;
    channel.lacks.clear();
    channel.guessed = channel.upsideDown = false;
    // Only the project knows that a picture of its own belongs upside down.
    channel.flips = channel.input.kind != ChannelKind::StandIn;
    if (channel.input.kind == ChannelKind::Buffer)
      channel.sampling = {Sampling::Filter::Linear, Sampling::Wrap::Clamp};
    // The land does not tile, and would show a cliff at every repeat.
    if (channel.input.kind == ChannelKind::Land && channel.sampling.wrap == Sampling::Wrap::Repeat)
      channel.sampling.wrap = Sampling::Wrap::Mirror;
  }
  return channels;
}

std::vector<Channel> channelsOf(const Foreign& foreign) {
  std::vector<Channel> all;
  for (const ShaderPass& pass : foreign.layer.shader->project.passes) {
    for (const Channel& channel : channelsOf(foreign, pass)) {
      if (!channel.key.empty() && std::ranges::count(all, channel.key, &Channel::key) == 0)
        all.push_back(channel);
    }
  }
  return all;
}

void setChannel(Scene& scene, std::string_view key, ChannelInput input) {
  if (!readsChannels(scene)) throw UsageError("'{}' reads no channels", excerpt(scene.name));
  Foreign& foreign = scene.foreign();
  std::vector<std::string> keys;
  for (const Channel& channel : channelsOf(foreign)) keys.push_back(channel.key);
  const auto found = std::ranges::find_if(
      keys, [&](const std::string& each) { return sameName(each, plainKey(key)); });
  if (found == keys.end())
    throw UsageError("the shader reads no channel '{}', but only {}", excerpt(key),
                     join(keys, ", "));
  const std::vector<ShaderPass>& passes = foreign.layer.shader->project.passes;
  std::vector<std::string> known = namesOf(std::span(passes).first(passes.size() - 1));
  if (input.kind == ChannelKind::Buffer && std::ranges::count(known, input.name) == 0) {
    known.insert(known.end(), {"land", "keyboard", "black"});
    known.insert(known.end(), standInNames().begin(), standInNames().end());
    throw UsageError("{}", unknownName("input", input.name, known));
  }
  foreign.channels[*found] = std::move(input);
}

void assignChannel(Scene& scene, std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos)
    throw UsageError("--channel takes N=FILE or PASS.N=FILE, not '{}'", excerpt(assignment));
  const std::string_view value = assignment.substr(equals + 1);
  setChannel(scene, assignment.substr(0, equals),
             looksLikePath(value) ? pictureInput(value) : namedInput(value));
}

ChannelInput namedInput(std::string_view name) {
  const std::string word = lowerCase(trim(name));
  if (word == "black") return {};
  if (word == "keyboard") return {ChannelKind::Keyboard};
  if (word == "land") return {ChannelKind::Land, std::string(kUsualLand)};
  if (word.starts_with("land:")) return {ChannelKind::Land, preset(word.substr(5)).name};
  if (std::ranges::count(standInNames(), word) > 0) return {ChannelKind::StandIn, word};
  return {ChannelKind::Buffer, passName(word)};
}

std::string inputName(const ChannelInput& input) {
  if (input.kind == ChannelKind::Black) return "black";
  if (input.kind == ChannelKind::Keyboard) return "keyboard";
  if (input.kind == ChannelKind::Land)
    return input.name == kUsualLand ? "land" : "land:" + input.name;
  return input.name;
}

ChannelInput pictureInput(const Path& file) {
  return {ChannelKind::Pictures,
          file.filename().string(),
          {makeImage(readFile(file, limits::kImageBytes), file.string())}};
}

const std::vector<std::string>& standInNames() {
  static const std::vector<std::string> kNames = {"rock",           "noise",         "noise-64",
                                                  "grey-noise-256", "grey-noise-64", "blue-noise",
                                                  "bayer",          "blank-font"};
  return kNames;
}

bool keepsState(const Scene& scene) {
  if (scene.isTerrain()) return false;
  const Project& project = scene.foreign().layer.shader->project;
  for (const ShaderPass& pass : std::span(project.passes).first(project.passes.size() - 1)) {
    if (pass.outline.words.contains("discard")) return true;  // which leaves an older frame's pixel
    for (const Channel& channel : channelsOf(scene.foreign(), pass)) {
      const ShaderPass* writer = project.pass(channel.input.name);
      if (channel.input.kind == ChannelKind::Buffer && writer != nullptr && writer >= &pass)
        return true;
    }
  }
  return false;
}

bool readsChannels(const Scene& scene) {
  return scene.isForeign() && !channelsOf(scene.foreign()).empty();
}

bool readsKeyboard(const Scene& scene) {
  if (scene.isTerrain()) return false;
  return std::ranges::any_of(channelsOf(scene.foreign()), [](const Channel& channel) {
    return channel.input.kind == ChannelKind::Keyboard;
  });
}

Warnings channelNotices(const Foreign& foreign) {
  Warnings notices;
  const Shader& shader = *foreign.layer.shader;
  for (const std::string& notice : shader.project.notices)
    notices.push_back(fmt::format("{}: {}", shader.name, notice));
  for (const Channel& channel : channelsOf(foreign)) {
    if (channel.guessed && channel.lacks.empty()) {
      notices.push_back(
          fmt::format("channel {} is guessed to be '{}', since no file says what it reads",
                      channel.key, inputName(channel.input)));
    }
    if (channel.lacks.empty()) continue;
    notices.push_back(
        fmt::format("channel {} {} {}", channel.key,
                    channel.input.kind == ChannelKind::Black
                        ? "reads as black, in place of"
                        : fmt::format("has the stand-in '{}', in place of", channel.input.name),
                    channel.lacks));
  }
  return notices;
}

}  // namespace scree
