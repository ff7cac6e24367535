#include "scree/shader/foreign/shadertoy.hpp"

#include <algorithm>
#include <array>

#include "project_forms.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// Shadertoy's textures that are no photographs, by the start of their file's name.
constexpr auto kKnownTextures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"0a405623", "grey-noise-64"},
    {"0c7bf5fe", "grey-noise-256"},
    {"3083c722", "noise-64"},
    {"f735bee5", "noise"},
    {"cb49c003", "blue-noise"},
    {"85a6d686", "bayer"},
    {"08b42b43", "blank-font"},
    // The same in older exports.
    {"tex10.png", "grey-noise-64"},
    {"tex12.png", "grey-noise-256"},
    {"tex11.png", "noise-64"},
    {"tex16.png", "noise"},
    {"tex15.png", "bayer"},
});

/// A file's JSON, which knows the line of any fault in it.
class ShadertoyJson {
public:
  ShadertoyJson(std::string text, std::string name)
      : text_(std::move(text)), name_(std::move(name)), root_(parseJson(text_, name_)) {}

  [[noreturn]] void fail(const Json& where, const std::string& message) const {
    const int line = lineOf(where, root_, text_);
    throw Error("{}{}: {}", name_, line > 0 ? fmt::format(":{}", line) : "", message);
  }

  std::vector<const Json*> shaders() const {
    if (const Json& error = member(root_, "error"); !error.is_null())
      fail(error, "Shadertoy sent no shader, but this: " + excerpt(plainText(error)));
    const Json& list = root_.is_array() ? root_ : member(root_, "shaders");
    std::vector<const Json*> found;
    const auto add = [&](const Json& each) {
      found.push_back(member(each, "shader").is_object() ? &member(each, "shader") : &each);
    };
    if (!list.is_array()) add(root_);
    if (list.is_array()) std::ranges::for_each(list, add);
    if (found.empty()) fail(list, "it lists no shaders");
    return found;
  }

  std::vector<ListedShader> listed() const {
    std::vector<ListedShader> all;
    for (const Json* each : shaders()) {
      const Json& info = member(*each, "info");
      const Json& choice = member(*each, "choice");  // its id in the file that it was taken from
      const std::string id = plainText(choice.is_null() ? member(info, "id") : choice);
      const bool usable = !id.empty() && std::ranges::count(all, id, &ListedShader::id) == 0;
      all.push_back(
          {plainText(member(info, "name")), usable ? id : std::to_string(all.size() + 1)});
    }
    return all;
  }

  /// The text of one pass's code, to read or to change.
  Json& codeOf(const ShaderPart& part) {
    const std::vector<ListedShader> all = listed();
    const size_t index = std::ranges::find(all, part.choice, &ListedShader::id) - all.begin();
    if (index < all.size()) project(*shaders()[index], nullptr);
    if (!codes_.contains(part.pass))
      throw Error("{} no longer has the pass '{}'", name_, part.pass);
    return const_cast<Json&>(*codes_.at(part.pass));  // a part of root_
  }

  std::string printed() const { return printJson(root_); }

  /// With no `files`, it only checks the shape.
  Project project(const Json& shader, Attachments* files) const {
    const Json& passes = member(shader, "renderpass");
    if (!passes.is_array()) fail(shader, "a shader needs a list, \"renderpass\"");
    if (std::ssize(passes) > limits::kPasses)
      fail(passes, fmt::format("more passes than the limit of {}", limits::kPasses));
    Project project;
    std::map<std::string, std::string> writers;  // from an output's id to its pass
    std::vector<const Json*> drawn;
    const Json* image = nullptr;
    for (const Json& pass : passes) {
      const std::string type = lowerCase(plainText(member(pass, "type")));
      if (!member(pass, "code").is_string()) fail(pass, "each pass needs its \"code\" in quotes");
      if (type == "common") {
        project.common += codeOf(pass, "common");
      } else if (type == "buffer") {
        const Json& outputs = member(pass, "outputs");
        const std::string id =
            outputs.is_array() && !outputs.empty() ? plainText(member(outputs[0], "id")) : "";
        const std::string name = bufferName(id, project);
        writers[id] = name;
        project.passes.push_back({name, codeOf(pass, name)});
        drawn.push_back(&pass);
      } else if (type == "image" || (type.empty() && passes.size() == 1)) {
        image = &pass;
      } else if (type == "sound" || type == "cubemap") {
        project.notices.push_back(fmt::format("its {} pass is skipped", type));
      } else {
        fail(pass, unknownName("type of pass", type, {"image", "buffer", "common", "sound"}));
      }
    }
    if (image == nullptr) fail(passes, "it has no pass of the type \"image\", so it draws nothing");
    project.passes.push_back({"image", codeOf(*image, "image")});
    drawn.push_back(image);
    for (size_t i = 0; i < drawn.size(); ++i)
      project.passes[i].channels = channelsOf(*drawn[i], writers, files);
    return project;
  }

private:
  Source codeOf(const Json& pass, const std::string& name) const {
    const std::string place = fmt::format("{} ({})", name_, name);
    codes_[name] = &member(pass, "code");
    return Source(withPlainSpaces(cleanText(plainText(member(pass, "code")), place)), place);
  }

  /// Empty for an id that is none of the four buffers'.
  static std::string letterOf(const std::string& id) {
    constexpr std::array kIds = {"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8",
                                 "257",    "258",    "259",    "260"};
    const auto* found = std::ranges::find(kIds, id);
    return found != kIds.end() ? kFolderPasses.at(1 + (found - kIds.begin()) % 4) : "";
  }

  static std::string bufferName(const std::string& id, const Project& project) {
    std::string name = letterOf(id);
    for (size_t i = 1; name.empty() || project.pass(name) != nullptr; ++i)
      name = i < kFolderPasses.size() ? kFolderPasses[i] : fmt::format("buffer-{}", i);
    return name;
  }

  std::vector<Channel> channelsOf(const Json& pass,
                                  const std::map<std::string, std::string>& writers,
                                  Attachments* files) const {
    constexpr int kSlots = 4;
    std::vector<Channel> channels(kSlots);
    for (int slot = 0; slot < kSlots; ++slot)
      channels[slot].sampler = fmt::format("iChannel{}", slot);
    const Json& inputs = member(pass, "inputs");
    if (!inputs.is_null() && !inputs.is_array()) fail(inputs, "\"inputs\" must be a list");
    for (const Json& input : inputs) {
      const double slot = parseNumber(plainText(member(input, "channel"))).value_or(-1);
      if (slot < 0 || slot >= kSlots) fail(input, "each input needs a \"channel\" from 0 to 3");
      Channel& channel = channels[static_cast<size_t>(slot)];
      readSampler(member(input, "sampler"), channel);
      try {
        readInput(input, writers, files, channel);
      } catch (const Error& error) {
        throw Error("{}: channel {} of the pass '{}': {}", name_, slot,
                    excerpt(plainText(member(pass, "name"))), error.what());
      }
    }
    return channels;
  }

  static void readSampler(const Json& sampler, Channel& channel) {
    const auto setting = [&](const char* key) {
      return lowerCase(plainText(member(sampler, key)));
    };
    channel.sampling = {
        setting("filter") == "nearest"  ? Sampling::Filter::Nearest
        : setting("filter") == "mipmap" ? Sampling::Filter::Mipmap
                                        : Sampling::Filter::Linear,
        setting("wrap") == "clamp" ? Sampling::Wrap::Clamp : Sampling::Wrap::Repeat};
    channel.flips = setting("vflip") == "true";
    channel.srgb = setting("srgb") == "true";
  }

  static void readInput(const Json& input, const std::map<std::string, std::string>& writers,
                        Attachments* files, Channel& channel) {
    const auto either = [&](const char* site, const char* api) {
      return plainText(member(input, member(input, site).is_null() ? api : site));
    };
    const std::string type = lowerCase(either("type", "ctype"));
    const std::string id = plainText(member(input, "id"));
    const std::string path = either("filepath", "src");
    if (type == "cubemap") channel.type = "samplerCube";
    channel.upsideDown = type == "cubemap" && channel.flips;
    if (type == "volume") channel.type = "sampler3D";
    if (type == "keyboard") {
      channel.input = {ChannelKind::Keyboard};
    } else if (type == "buffer" && writers.contains(id)) {
      channel.input = {ChannelKind::Buffer, writers.at(id)};
    } else if (type == "buffer" || path.find("/previz/cubemap") != std::string::npos) {
      channel.lacks = "a buffer that no pass writes";
    } else if (type == "volume") {
      channel.input = standIn("noise");
      channel.lacks = "Shadertoy's volume of noise";
    } else if (type != "texture" && type != "cubemap") {
      channel.lacks = type.starts_with("music") || type == "mic" ? "sound"
                      : type == "webcam"                         ? "a camera"
                                                                 : excerpt(type);
    } else if (files != nullptr) {
      readTexture(path, *files, channel);
    }
  }

  static void readTexture(const std::string& path, Attachments& files, Channel& channel) {
    const Path file = Path(path).filename();
    const bool onTheWeb = path.starts_with("/media/") || path.starts_with("/presets/") ||
                          path.find("://") != std::string::npos;
    const std::string below = Path(path).relative_path().generic_string();
    const std::string name = files.picture(file.string(), true) ? file.string()
                             : onTheWeb                         ? below
                                                                : path;
    if (onTheWeb && !files.picture(name, true)) {
      const auto* known = std::ranges::find_if(
          kKnownTextures, [&](const auto& each) { return file.string().starts_with(each.first); });
      channel.input = standIn(std::string(known != kKnownTextures.end() ? known->second : "rock"));
      channel.lacks = "the picture " + excerpt(file.string());
      return;
    }
    channel.input = namedPicture(files, name, true);
    // A cube's other faces are NAME_1 to NAME_5.
    for (int face = 1; face < 6 && channel.type == "samplerCube"; ++face) {
      const Path other = Path(name).replace_filename(
          fmt::format("{}_{}{}", file.stem().string(), face, file.extension().string()));
      if (const Shared<Image> picture = files.picture(other.generic_string(), true))
        channel.input.pictures.push_back(picture);
    }
  }

  std::string text_;
  std::string name_;
  Json root_;
  mutable std::map<std::string, const Json*> codes_;  // of the last project that was read
};

/// The first line of its comments that speaks of one, or else the site's usual terms.
std::string licenceOf(const Project& project) {
  std::string text = project.passes.back().written.text() + project.common.text();
  for (const ShaderPass& pass : project.passes) text += pass.written.text();
  for (const std::string& line : split(text, '\n')) {
    const std::string lower = lowerCase(line);
    for (const char* word : {"license", "licence", "copyright", "public domain", "cc0", "cc by"}) {
      if (lower.find(word) != std::string::npos)
        return excerpt(trim(line.substr(line.find_first_not_of("/* \t"))));
    }
  }
  return "It states no licence, so Shadertoy's usual one holds: CC BY-NC-SA 3.0";
}

}  // namespace

bool isShadertoyText(std::string_view text) {
  return trim(text).starts_with('{');
}

bool isShadertoyFile(const Path& path) {
  std::error_code missing;
  if (extensionOf(path) != ".json" || !std::filesystem::is_regular_file(path, missing))
    return false;
  const std::string text = lowerCase(readFile(path, limits::kSceneBytes));
  const auto has = [&](const char* key) { return text.find(key) != std::string::npos; };
  return has("\"renderpass\"") || (!has("\"version\"") && (has("\"error\"") || has("\"shaders\"")));
}

std::vector<ListedShader> listShaders(const Path& path) {
  return ShadertoyJson(readText(path, limits::kProjectFileBytes), path.string()).listed();
}

std::string shadertoyPassCode(const std::string& whole, const ShaderPart& part,
                              const std::string* code) {
  ShadertoyJson json(whole, part.file.string());
  if (code == nullptr) return cleanText(plainText(json.codeOf(part)), part.place());
  json.codeOf(part) = *code;
  return json.printed();
}

std::string chooseShader(const std::string& whole, const Path& path, const std::string& choice) {
  const ShadertoyJson json(whole, path.string());
  const std::vector<ListedShader> listed = json.listed();
  auto found = std::ranges::find(listed, choice, &ListedShader::id);
  if (found == listed.end()) {
    found = std::ranges::find_if(listed, [&](const ListedShader& each) {
      return choice.empty() ? listed.size() == 1 : sameName(trim(each.name), trim(choice));
    });
  }
  if (found == listed.end()) {
    std::string lines;
    for (const ListedShader& each : listed)
      lines += fmt::format("\n  {}  ({})", excerpt(each.name), excerpt(each.id));
    throw UsageError("{} holds {}; choose one with --shader NAME:{}", path.string(),
                     choice.empty() ? fmt::format("{} shaders", listed.size())
                                    : fmt::format("no shader '{}'", excerpt(choice)),
                     lines);
  }
  const Json& shader = *json.shaders()[found - listed.begin()];
  json.project(shader, nullptr);
  const Json& info = member(shader, "info");
  std::string text = printJson({{"choice", found->id},
                                {"info",
                                 {{"id", member(info, "id")},
                                  {"name", member(info, "name")},
                                  {"username", member(info, "username")},
                                  {"description", member(info, "description")}}},
                                {"renderpass", member(shader, "renderpass")}});
  if (text.size() > limits::kShaderBytes) {
    throw Error("{}: the shader is over the limit of {} MiB", path.string(),
                limits::kShaderBytes / limits::kMebibyte);
  }
  return text;
}

Project shadertoyProject(Shader& shader) {
  const ShadertoyJson json(shader.source.text(), shader.path.filename().string());
  const Json& chosen = *json.shaders().front();
  Project project = json.project(chosen, &shader.attachments);
  const auto info = [&](const char* key) {
    return excerpt(plainText(member(member(chosen, "info"), key)));
  };
  project.title = trim(info("name"));
  project.id = plainText(member(chosen, "choice"));
  if (!info("name").empty()) project.credit += fmt::format("\"{}\" ", info("name"));
  if (!info("username").empty()) project.credit += fmt::format("by {} ", info("username"));
  if (!info("id").empty()) project.credit += fmt::format("(shadertoy.com/view/{})", info("id"));
  project.credit = trim(fmt::format("{}\n{}", trim(project.credit), licenceOf(project)));
  return project;
}

}  // namespace scree
