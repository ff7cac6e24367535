#include <algorithm>
#include <array>

#include "../copied.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/foreign/pass_source.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/shader/foreign/pass_code.hpp"

namespace scree {
namespace {

Source translatedPass(const Scene& scene, const ShaderPass& pass, bool forPage) {
  const Layer& layer = scene.foreign().layer;
  const Pointer& pointer = scene.foreign().pointer;
  const std::string prefix = enginePrefix(*layer.shader);
  const auto prefixed = [&](const std::string& text) { return replaceAll(text, "@", prefix); };
  const bool counts = keepsState(scene);
  const bool isBuffer = &pass != &layer.shader->project.passes.back();
  Source source(forPage ? prefixed("uniform vec3 u_palette[4];\n#define @palette u_palette")
                        : paletteConstant(scene, prefix + "palette"));
  if (counts) source += "uniform int u_frame;  // from 0";
  source += prefixed(fmt::format(
      "const vec2 @hover = vec2({}, {});\nconst vec4 @drag = vec4({}, {}, {}, {});\n"
      "const float @density = {};\nvec2 @resolution;\nfloat @time, @frame;\nvec4 @pixel;\n\n",
      pointer.hover.x, pointer.hover.y, pointer.drag.x, pointer.drag.y, pointer.drag.z,
      pointer.drag.w, floatLiteral(pointer.density)));
  source += foreignSource(layer, pass, true);
  return source += prefixed(fmt::format(
             "\nvec4 @drawPixel(vec2 pixel, vec2 size, float seconds) {{\n"
             "  @pixel = vec4(pixel, 0.5, 1.0);\n  @resolution = size;\n  @time = seconds + {};\n"
             "  @frame = {};\n  return {};\n}}\n\n",
             floatLiteral(counts ? 0 : scene.time),
             counts ? "float(u_frame)" : fmt::format("floor(@time * {}.0 + 0.5)", kFramesASecond),
             isBuffer ? "@picture()" : "vec4(@picture().rgb, 1.0)"));
}

/// What to put on each of a pass's channels, as comments.
std::string wiringOf(const Foreign& foreign, const ShaderPass& pass) {
  constexpr std::array kFilters = {"nearest", "linear", "mipmap"};
  constexpr std::array kWraps = {"clamp", "repeat", "mirror"};
  std::string text;
  if (!pass.width.empty() || !pass.height.empty())
    text +=
        fmt::format("// Its size: {} by {}\n", commentText(pass.width), commentText(pass.height));
  if (pass.eightBit && &pass != &foreign.layer.shader->project.passes.back())
    text += "// Its buffer has 8 bits a channel\n";
  for (const Channel& channel : channelsOf(foreign, pass)) {
    const bool hasRows = channel.input.kind == ChannelKind::Pictures || !channel.lacks.empty();
    text +=
        fmt::format("// {}: {} ({}, {}{})\n", channel.sampler,
                    commentText(channel.lacks.empty() ? inputName(channel.input) : channel.lacks),
                    kFilters.at(static_cast<size_t>(channel.sampling.filter)),
                    kWraps.at(static_cast<size_t>(channel.sampling.wrap)),
                    hasRows && channel.flips ? ", vflip" : "");
  }
  return text;
}

std::string bannerOf(const std::string& pass) {
  return fmt::format("\n// {:=^80}\n", fmt::format(" {} ", commentText(pass)));
}

/// As its author wrote it, with each control's present value.
Source asWritten(const Scene& scene, const Source& written) {
  const Layer& layer = scene.foreign().layer;
  const Source plain = withConstantsAsUniforms(plainGlsl({}, {"", written}), *layer.shader);
  std::map<size_t, Edit> statements;
  for (const Declaration& each : declarationsIn(plain.text())) {
    const Param* param = layer.shader->param(each.name);
    if (each.storage != "uniform" || (param == nullptr && each.name != "u_palette")) continue;
    Edit& edit = statements.try_emplace(each.begin, Edit{each.begin, each.end, ""}).first->second;
    edit.text += param == nullptr ? paletteConstant(scene, each.name)
                                  : fmt::format("const {} {} = {};", each.type, each.name,
                                                param->literal(layer.value(*param)));
  }
  std::vector<Edit> edits;
  edits.reserve(statements.size());
  for (const auto& [begin, edit] : statements) edits.push_back(edit);
  return plain.edited(std::move(edits));
}

Source shadertoyTabs(const Scene& scene) {
  constexpr size_t kTabs = 5;
  const Project& project = scene.foreign().layer.shader->project;
  const Source common = asWritten(scene, project.common);
  Source tabs(headerOf(scene, SourceTarget::Shadertoy));
  if (!common.text().empty()) (tabs += bannerOf("common")) += common;
  for (const ShaderPass& pass : project.passes) {
    std::string samplers = "uniform vec3 iChannelResolution[4];\nuniform float iChannelTime[4];\n";
    std::string extras =
        "void st_assert(bool holds) {}\nvoid st_assert(bool holds, int colour) {}\n";
    for (int slot = 0; slot < 4; ++slot) {
      const std::string name = fmt::format("iChannel{}", slot);
      const auto channel = std::ranges::find(pass.channels, name, &Channel::sampler);
      const std::string type = channel != pass.channels.end() ? channel->type : "sampler2D";
      samplers += fmt::format("uniform {} {};\n", type, name);
      extras += fmt::format(
          "uniform struct {{ highp {} sampler; vec3 size; float time; int loaded; }} iCh{};\n",
          type, slot);
    }
    const auto fits = [&](const Channel& each) {
      return samplers.find(" " + each.sampler + ";") != std::string::npos;
    };
    if (project.passes.size() > kTabs || pass.outline.functions.contains("void main") ||
        !std::ranges::all_of(pass.channels, fits)) {
      throw Error(
          "Shadertoy cannot carry this shader's passes and textures, which are another tool's; use "
          "the target webgl2 or glsl330");
    }
    const Source own = asWritten(scene, pass.written);
    checkForShadertoy(Source(project.commonIsIn(pass) ? Source() : common) += own,
                      samplers + extras);
    (tabs += bannerOf(pass.name) + wiringOf(scene.foreign(), pass)) += own;
  }
  return tabs;
}

}  // namespace

bool needsMoreThanOneShader(const Foreign& foreign) {
  const std::vector<ShaderPass>& passes = foreign.layer.shader->project.passes;
  return passes.size() > 1 || !passes.front().channels.empty();
}

Source foreignShaders(const Scene& scene, SourceTarget target) {
  if (target == SourceTarget::Shadertoy && needsMoreThanOneShader(scene.foreign()))
    return shadertoyTabs(scene);
  const Shader& shader = *scene.foreign().layer.shader;
  Source all;
  for (const ShaderPass& pass : shader.project.passes) {
    if (shader.project.passes.size() > 1) all += bannerOf(pass.name);
    all += checkedShader(translatedPass(scene, pass, isPage(target)), enginePrefix(shader), target,
                         headerOf(scene, target) + wiringOf(scene.foreign(), pass), false);
  }
  return all;
}

}  // namespace scree
