#include "scree/shader/foreign/project.hpp"

#include <algorithm>
#include <cctype>

#include "project_forms.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/shader/foreign/pass_code.hpp"

namespace scree {
namespace {

/// A folder does not say what each pass reads, so channel 0 is buffer A, and so on.
std::vector<ShaderPass> folderPasses(const Shader& shader) {
  std::vector<ShaderPass> passes;
  std::vector<Channel> channels;
  for (const std::string& name : std::span(kFolderPasses).subspan(1)) {
    if (!shader.attachments.texts.contains(name)) continue;
    passes.push_back({name, shader.attachments.texts.at(name)});
    channels.push_back({.sampler = fmt::format("iChannel{}", name.back() - 'a'),
                        .input = {ChannelKind::Buffer, name},
                        .sampling = {.wrap = Sampling::Wrap::Clamp},
                        .guessed = true});
  }
  passes.push_back({"image", shader.source});
  for (ShaderPass& pass : passes) pass.channels = channels;
  return passes;
}

Project projectOf(Shader& shader) {
  if (isShadertoyText(shader.source.text())) return shadertoyProject(shader);
  Project project;
  if (shader.attachments.texts.contains("common"))
    project.common = shader.attachments.texts.at("common");
  project.passes = hasChannelDirectives(shader.source) ? directedPasses(shader) : isfPasses(shader);
  if (project.passes.empty()) project.passes = glslViewerPasses(shader);
  if (project.passes.empty()) project.passes = folderPasses(shader);
  return project;
}

void resolve(Shader& shader, ShaderPass& pass) {
  const Source plain = withConstantsAsUniforms(plainGlsl(shader.project, pass), shader);
  pass.legacy = isLegacy(plain);
  pass.version = desktopVersion(plain);
  pass.code = withVariableConstants(resolved(plain, pass.macro), shader.sliders);
  if (!pass.vertex.text().empty())
    pass.code = withVertexShader(pass.code, resolved(withLinesJoined(pass.vertex), pass.macro));
  pass.declarations = declarationsIn(pass.code.text());
  pass.outline = outlineOfText(pass.code.text());
  if (!pass.outline.functions.contains("void main") &&
      !pass.outline.functions.contains("void mainImage")) {
    throw Error("{}: the pass '{}' defines neither main nor mainImage", shader.path.string(),
                excerpt(pass.name));
  }
  settleChannels(shader, pass);
}

/// A picture that is read again must be kept, so it becomes a buffer, and a last pass shows it.
void keepPictureIfRead(Shader& shader) {
  std::vector<ShaderPass>& passes = shader.project.passes;
  const ChannelInput picture{ChannelKind::Buffer, passes.back().name};
  const bool read = std::ranges::any_of(passes, [&](const ShaderPass& pass) {
    return std::ranges::count(pass.channels, picture, &Channel::input) > 0;
  });
  if (!read) return;
  ShaderPass copy{"screen",
                  Source("void mainImage(out vec4 colour, vec2 pixel) {\n"
                         "  colour = texture(iChannel0, pixel / iResolution.xy);\n}"),
                  {{.sampler = "iChannel0",
                    .input = picture,
                    .sampling = {Sampling::Filter::Nearest, Sampling::Wrap::Clamp}}}};
  copy.code = copy.written;
  copy.version = desktopVersion(copy.code);
  copy.declarations = declarationsIn(copy.code.text());
  copy.outline = outlineOfText(copy.code.text());
  passes.push_back(std::move(copy));
}

}  // namespace

const ShaderPass* Project::pass(std::string_view name) const {
  const auto found = std::ranges::find(passes, name, &ShaderPass::name);
  return found != passes.end() ? &*found : nullptr;
}

bool Project::commonIsIn(const ShaderPass& pass) const {
  return pass.written.text().find(trim(common.text())) != std::string::npos;
}

const Source* Attachments::text(const std::string& name) {
  if (findText && !texts.contains(name)) {
    if (std::optional<Source> found = findText(name)) texts[name] = std::move(*found);
  }
  return texts.contains(name) ? &texts.at(name) : nullptr;
}

Shared<Image> Attachments::picture(const std::string& name, bool confined) {
  if (findPicture && !pictures.contains(name)) {
    if (const Shared<Image> found = findPicture(name, confined)) pictures[name] = found;
  }
  return pictures.contains(name) ? pictures.at(name) : Shared<Image>();
}

std::string passName(std::string_view typed) {
  std::string letters = lowerCase(typed);
  std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
  for (const char* start : {"buffer", "buff", "buf", ""}) {
    for (const char* letter : {"a", "b", "c", "d"}) {
      if (letters == std::string(start) + letter) return std::string("buffer-") + letter;
    }
  }
  return lowerCase(trim(typed));
}

ChannelInput namedPicture(Attachments& files, const std::string& name, bool confined) {
  const Shared<Image> picture = files.picture(name, confined);
  if (!picture) {
    throw Error("the picture '{}' is missing{}", excerpt(name),
                confined ? ", or lies outside the project's folder" : "");
  }
  return {ChannelKind::Pictures, Path(name).filename().string(), {picture}};
}

ChannelInput standIn(std::string name) {
  return {ChannelKind::StandIn, std::move(name)};
}

Source plainGlsl(const Project& project, const ShaderPass& pass) {
  Source source = project.commonIsIn(pass) ? Source() : project.common;
  return withoutDirectives(withLinesJoined(source += pass.written));
}

void readProject(Shader& shader) {
  Project& project = shader.project = projectOf(shader);
  if (std::ssize(project.passes) > limits::kPasses)
    throw Error("{}: more passes than the limit of {}", shader.path.string(), limits::kPasses);
  shader.constants = constantsOf(project);
  std::erase_if(shader.sliders, [&](const std::string& name) {
    return std::ranges::count(shader.constants, name, &Constant::name) == 0;
  });
  for (ShaderPass& pass : project.passes) resolve(shader, pass);
  keepPictureIfRead(shader);
}

}  // namespace scree
