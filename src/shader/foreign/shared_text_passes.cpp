#include <algorithm>
#include <regex>

#include "project_forms.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/metadata.hpp"
#include "scree/shader/foreign/pass_size.hpp"

namespace scree {
namespace {

constexpr Sampling kClamped = {Sampling::Filter::Linear, Sampling::Wrap::Clamp};

bool isOn(const Json& flag) {
  return !flag.is_null() && flag != false && flag != 0 && !sameName(plainText(flag), "false");
}

/// ISF gives these as an object by name, or as a list of names or of objects with a NAME.
std::map<std::string, Json> byName(const Json& json) {
  std::map<std::string, Json> named;
  for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
    named[json.is_object() ? item.key()
                           : plainText(item->is_object() ? member(*item, "name") : *item)] = *item;
  }
  return named;
}

std::vector<Channel> isfPictures(Shader& shader, const Json& header) {
  std::vector<Channel> channels;
  for (const Json& input : member(header, "inputs")) {
    const std::string type = lowerCase(plainText(member(input, "type")));
    Channel channel{.sampler = plainText(member(input, "name")), .sampling = kClamped};
    if (type == "image") channel.input = standIn("rock");
    channel.lacks = type == "image" ? "a picture of yours" : "sound";
    if (type == "image" || type.starts_with("audio")) channels.push_back(channel);
  }
  for (const auto& [name, entry] : byName(member(header, "imported"))) {
    Channel& channel = channels.emplace_back(
        Channel{.sampler = name, .input = {ChannelKind::Pictures, name}, .sampling = kClamped});
    for (const std::string& file : split(plainText(member(entry, "path")), ','))
      channel.input.pictures.push_back(namedPicture(shader.attachments, file, true).pictures[0]);
    if (channel.input.pictures.empty()) throw Error("'{}' needs a PATH", excerpt(name));
    if (channel.input.pictures.size() > 1) channel.type = "samplerCube";
  }
  return channels;
}

/// The .vs file of the shader's name; empty if there is none. A saved copy has no name to go by.
Source isfVertexShader(Shader& shader) {
  shader.attachments.text(shader.path.stem().string() + ".vs");
  for (const auto& [name, source] : shader.attachments.texts) {
    if (name.ends_with(".vs")) return source;
  }
  return {};
}

std::vector<ShaderPass> passesOfIsf(Shader& shader, const Json& header) {
  Json listed = member(header, "passes");
  if (!listed.is_array() || listed.empty()) listed = Json::array({Json::object()});
  if (std::ssize(listed) > limits::kPasses)
    throw Error("more passes than the limit of {}", limits::kPasses);
  const std::map<std::string, Json> persistent = byName(member(header, "persistent_buffers"));
  const auto targetOf = [&](size_t index) { return plainText(member(listed[index], "target")); };
  Names floating;
  for (const Json& pass : listed) {
    if (isOn(member(pass, "float"))) floating.insert(plainText(member(pass, "target")));
  }
  for (const auto& [target, buffer] : persistent) {
    if (isOn(member(buffer, "float"))) floating.insert(target);
  }
  std::vector<ShaderPass> passes;
  for (size_t i = 0; i < listed.size(); ++i) {
    const bool last = i + 1 == listed.size();
    ShaderPass pass{last ? "image" : fmt::format("pass-{}", i), shader.source,
                    isfPictures(shader, header), fmt::format("PASSINDEX {}", i)};
    pass.eightBit = !floating.contains(targetOf(i));
    pass.vertex = isfVertexShader(shader);
    const Json& sizes = persistent.contains(targetOf(i)) && member(listed[i], "width").is_null()
                            ? persistent.at(targetOf(i))
                            : listed[i];
    if (!targetOf(i).empty()) {
      pass.width = plainText(member(sizes, "width"));
      pass.height = plainText(member(sizes, "height"));
    }
    for (const std::string& formula : {pass.width, pass.height}) {
      if (!formula.empty()) evaluateFormula(formula, [](std::string_view /*name*/) { return 1; });
    }
    passes.push_back(std::move(pass));
  }
  // A pass sees a target as the latest pass left it. One that does not persist starts black.
  for (size_t reader = 0; reader < passes.size(); ++reader) {
    std::vector<Channel>& channels = passes[reader].channels;
    for (size_t back = 1; back <= passes.size(); ++back) {
      const size_t writer = (reader + passes.size() - back) % passes.size();
      const std::string target = targetOf(writer);
      if (target.empty() || std::ranges::count(channels, target, &Channel::sampler) > 0) continue;
      channels.push_back({.sampler = target, .sampling = kClamped});
      if (writer < reader || persistent.contains(target) ||
          isOn(member(listed[writer], "persistent")))
        channels.back().input = {ChannelKind::Buffer, passes[writer].name};
    }
  }
  return passes;
}

/// "0.25" or "512x512" at the start of the comment after the sampler's declaration.
void readSizeComment(const Shader& shader, const std::string& sampler, ShaderPass& pass) {
  constexpr size_t kLongest = 64;  // letters, which bounds the search
  static const std::regex kSize(R"(^(\d*\.?\d+)\.?(?:\s*[xX]\s*(\d+))?(?!\w|\.\d))");
  const auto found = std::ranges::find(shader.declarations, sampler, &Declaration::name);
  if (found == shader.declarations.end()) return;
  const std::string comment = found->comment.substr(0, kLongest);
  std::smatch size;
  if (!std::regex_search(comment, size, kSize)) return;
  pass.width = size[2].matched ? size.str(1) : size.str(1) + " * $WIDTH";
  pass.height = size[2].matched ? size.str(2) : size.str(1) + " * $HEIGHT";
}

bool hasPostprocessing(const Shader& shader) {
  return shader.outline.words.contains("POSTPROCESSING") &&
         shader.outline.words.contains("u_scene") &&
         std::ranges::count(macrosIn(shader.source.text()), "POSTPROCESSING") == 0;
}

}  // namespace

std::vector<ShaderPass> isfPasses(Shader& shader) {
  const Json header = isfHeader(shader);
  try {
    return header.is_null() ? std::vector<ShaderPass>() : passesOfIsf(shader, header);
  } catch (const Error& error) {
    throw Error("{}: {}", shader.path.string(), error.what());
  }
}

std::vector<ShaderPass> glslViewerPasses(const Shader& shader) {
  std::vector<ShaderPass> passes;
  std::vector<Channel> channels;
  for (const auto& [macro, sampler] :
       {std::pair{"BUFFER_", "u_buffer"}, {"DOUBLE_BUFFER_", "u_doubleBuffer"}}) {
    for (int number = 0; number <= limits::kPasses; ++number) {
      const std::string name = fmt::format("{}{}", macro, number);
      const std::string uniform = fmt::format("{}{}", sampler, number);
      if (!shader.outline.words.contains(name) || !shader.outline.words.contains(uniform)) continue;
      passes.push_back({lowerCase(uniform.substr(2)), shader.source, {}, name + " 1"});
      readSizeComment(shader, uniform, passes.back());
      channels.push_back(
          {.sampler = uniform, .input = {ChannelKind::Buffer, passes.back().name}, .sampling = {}});
    }
  }
  const bool postprocesses = hasPostprocessing(shader);
  if (postprocesses) {
    passes.push_back({.name = "scene", .written = shader.source, .eightBit = true});
    channels.push_back(
        {.sampler = "u_scene", .input = {ChannelKind::Buffer, "scene"}, .sampling = kClamped});
  }
  if (passes.empty()) return {};
  passes.push_back({"image", shader.source, {}, postprocesses ? "POSTPROCESSING 1" : ""});
  for (size_t i = 0; i < passes.size(); ++i) {
    passes[i].channels = channels;
    // Only a double buffer reads its own past.
    if (passes[i].macro.starts_with("BUFFER") || passes[i].name == "scene")
      passes[i].channels[i].input = {};
  }
  return passes;
}

}  // namespace scree
