#include <algorithm>
#include <cctype>

#include "project_forms.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/dialects.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

constexpr int kNumberedChannels = 10;  // in the VS Code extension

bool mentions(const std::string& name, const char* part) {
  return lowerCase(name).find(part) != std::string::npos;
}

Channel keyboardChannel(const std::string& sampler) {
  return {.sampler = sampler,
          .input = {ChannelKind::Keyboard},
          .sampling = {Sampling::Filter::Nearest, Sampling::Wrap::Clamp},
          .guessed = sampler != "iKeyboard"};
}

/// For a sampler of which the file says nothing.
Channel guessedChannel(Shader& shader, const ShaderPass& pass, const std::string& sampler) {
  if (sampler == "iKeyboard") return keyboardChannel(sampler);
  Channel channel{sampler};
  if (mentions(sampler, "backbuffer") || mentions(sampler, "previousframe")) {
    channel.input = {ChannelKind::Buffer, pass.name};
    channel.sampling = {Sampling::Filter::Linear, Sampling::Wrap::Clamp};
  } else if (mentions(sampler, "buffer")) {
    channel.lacks = "a buffer that no pass writes";
  } else if (mentions(sampler, "fft")) {
    channel.lacks = "sound";
  } else {
    for (const char* extension : {".png", ".jpg"}) {
      if (!shader.attachments.picture(sampler + extension, true)) continue;
      channel.input = namedPicture(shader.attachments, sampler + extension, true);
      return channel;
    }
    if (isNumberedChannel(sampler) && readsAsKeyboard(pass, sampler))
      return keyboardChannel(sampler);
    // Of Shadertoy's textures, land is most often made from this one, unflipped.
    const bool noisy = sampler.starts_with("iChannel") || mentions(sampler, "noise");
    channel.input = standIn(noisy ? "noise" : "rock");
    channel.flips = !noisy;
    channel.lacks = "a picture that the file does not name";
  }
  return channel;
}

/// On Shadertoy a channel's type follows from what is on it, which a plain file does not say. It
/// is the type that leaves the fewest calls without a match.
void inferTypes(ShaderPass& pass, const std::vector<std::string>& untyped) {
  const auto mismatches = [&] {
    std::string head = "#version 330 compatibility\nuniform vec3 iChannelResolution[10];\n";
    for (const HostInput& input : hostInputs()) {
      if (!input.type.empty() && !declares(pass.declarations, input.name))
        head += fmt::format("uniform {} {};\n", input.type, input.name);
    }
    for (const Channel& channel : pass.channels) {
      if (!declares(pass.declarations, channel.sampler))
        head += fmt::format("uniform {} {};\n", channel.type, channel.sampler);
    }
    return unmatchedCalls(Source(head) += pass.code);
  };
  int fewest = untyped.empty() ? 0 : mismatches();
  for (Channel& channel : pass.channels) {
    if (std::ranges::count(untyped, channel.sampler) == 0) continue;
    for (const char* type : {"samplerCube", "sampler3D"}) {
      if (fewest == 0) break;
      const std::string before = std::exchange(channel.type, type);
      const int count = mismatches();
      if (count >= fewest) channel.type = before;
      fewest = std::min(fewest, count);
    }
    if (channel.type == "samplerCube" && channel.input.kind != ChannelKind::Pictures) {
      channel.input = standIn("rock");
      channel.lacks = "a cube map";
    }
  }
}

std::string keyOf(const ShaderPass& pass, const Channel& channel, bool ownText) {
  const std::string& name = channel.sampler;
  const bool numbered = isNumberedChannel(name) || (name.size() == 6 && name.starts_with("u_tex"));
  const std::string slot = numbered ? name.substr(name.size() - 1) : name;
  return ownText && pass.name != "image" ? pass.name + "." + slot : slot;
}

}  // namespace

void settleChannels(Shader& shader, ShaderPass& pass) {
  std::map<std::string, int, std::less<>> uses;
  for (const Token& token : tokenize(pass.code.text())) ++uses[std::string(token.text)];
  std::map<std::string, std::string> declared;
  for (const Declaration& each : pass.declarations) {
    --uses[each.name];
    if (each.storage == "uniform" && each.name.ends_with("Resolution")) continue;
    if (each.storage != "uniform" || !each.type.starts_with("sampler") || each.isArray) {
      uses[each.name] = 0;  // whatever a channel is called, here that name is something else
    } else {
      declared[each.name] = each.type;
    }
  }
  const auto isRead = [&](const std::string& sampler) {
    const Names& words = pass.outline.words;
    return uses[sampler] > 0 || uses[sampler + "Resolution"] > 0 ||
           words.contains("_" + sampler + "_imgRect") || words.contains("_" + sampler + "_imgSize");
  };
  const bool measures = pass.outline.words.contains("iChannelResolution");
  std::erase_if(pass.channels, [&](const Channel& channel) {
    return !isRead(channel.sampler) && !(measures && channel.input.kind != ChannelKind::Black);
  });

  std::vector<std::string> untyped;
  const auto add = [&](const std::string& sampler) {
    if (!isRead(sampler) || std::ranges::count(pass.channels, sampler, &Channel::sampler) > 0)
      return;
    pass.channels.push_back(guessedChannel(shader, pass, sampler));
    if (!declared.contains(sampler)) untyped.push_back(sampler);
  };
  for (int slot = 0; slot < kNumberedChannels; ++slot) add(fmt::format("iChannel{}", slot));
  for (const auto& [sampler, type] : declared) add(sampler);
  if (std::ssize(pass.channels) > limits::kChannels) {
    throw Error("{}: the pass '{}' reads more textures than the limit of {}", shader.path.string(),
                excerpt(pass.name), limits::kChannels);
  }
  const bool inFolder = shader.attachments.texts.contains(kFolderPasses[1]);
  // Passes that differ only by a macro share their text, and so their channels.
  const bool ownText =
      shader.project.passes.front().macro.empty() && shader.project.passes.back().macro.empty();
  for (Channel& channel : pass.channels) {
    if (channel.guessed && readsAsKeyboard(pass, channel.sampler))
      channel = keyboardChannel(channel.sampler);
    if (declared.contains(channel.sampler)) channel.type = declared.at(channel.sampler);
    channel.key = keyOf(pass, channel, ownText);
    if (inFolder && !hasChannelDirectives(shader.source) && !declared.contains(channel.sampler) &&
        channel.input.kind == ChannelKind::Buffer) {
      untyped.push_back(channel.sampler);
    }
  }
  inferTypes(pass, untyped);
}

bool isNumberedChannel(std::string_view name) {
  return name.size() == 9 && name.starts_with("iChannel") && name.back() >= '0' &&
         name.back() <= '9';
}

bool isChannelPicture(const Path& file) {
  return std::ranges::count(split(".png .jpg .jpeg .bmp .gif .tga", ' '), extensionOf(file)) > 0;
}

}  // namespace scree
