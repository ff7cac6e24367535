#include "scree/codegen/standalone.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/json.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/assemble.hpp"
#include "scree/codegen/foreign.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

struct TargetForm {
  std::string_view version;
  std::string_view inputs;
  std::string_view entry;
};

// Integers default to mediump in GLSL ES, which would give the hash a different land.
constexpr std::string_view kEsVersion =
    "#version 300 es\nprecision highp float;\nprecision highp int;\n";
constexpr std::string_view kUniforms =
    "uniform vec2 u_resolution;  // pixels\nuniform float u_time;       // seconds\n";
constexpr std::string_view kMain =
    "out vec4 fragmentColour;\n\n"
    "void main() { fragmentColour = drawPixel(gl_FragCoord.xy, u_resolution, u_time); }\n";
// In the order of SourceTarget.
constexpr std::array<TargetForm, 4> kTargets = {{
    {kEsVersion, kUniforms, kMain},
    {"", "",
     "void mainImage(out vec4 colour, in vec2 pixel) {\n"
     "  colour = drawPixel(pixel, iResolution.xy, iTime);\n}\n"},
    {"#version 330 core\n", kUniforms, kMain},
    {kEsVersion, kUniforms, kMain},
}};

/// Users' text on one comment line: nothing in it can end the comment or continue it.
std::string commentText(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' || c == '\\'; }, ' ');
  return text;
}

std::string constant(const std::string& name, const Param& param, const Value& value) {
  const std::string code =
      fmt::format("const {} {} = {};", param.glslType, name, param.literal(value));
  return param.help.empty() ? code + "\n"
                            : fmt::format("{:<46}  // {}\n", code, commentText(param.help));
}

std::string paletteConstant(const Scene& scene, const std::string& name) {
  std::vector<std::string> colours;
  for (const Value& colour : scene.palette) colours.push_back(paletteColour().literal(colour));
  return fmt::format("const vec3 {}[4] = vec3[4](  // soil, rock, crests, low ground\n    {});\n",
                     name, join(colours, ",\n    "));
}

/// The shared controls that `code` reads, the palette, and the layers' own controls.
std::string constants(const Scene& scene, const std::vector<PlacedLayer>& layers,
                      const std::string& code) {
  std::string text;
  for (const Param& param : scene.shared.shader->params) {
    if (code.find(param.uniform) != std::string::npos)
      text += constant(param.uniform, param, scene.shared.value(param));
  }
  text += paletteConstant(scene, "u_palette");
  for (const PlacedLayer& placed : layers) {
    text += fmt::format("\n// {}\n", commentText(placed.layer.shader->name));
    for (const Param& param : placed.layer.shader->params) {
      if (!param.masks || placed.layer.masked())
        text += constant(placed.uniformName(param), param, placed.layer.value(param));
    }
  }
  return text + "\n";
}

std::string terrainBody(const Scene& scene) {
  if (scene.terrain().heightmap)
    throw Error("source cannot carry a heightmap: export a picture or terrain instead");
  std::vector<PlacedLayer> layers = placeGround(scene);
  std::string code = wateredConstant(scene) + shaderFile("lib/noise").text();
  code += groundSource(layers, {.standalone = true}).text();
  code += lookSource(layers.emplace_back(placeAlone(scene.terrain().look)), false).text();
  code += shaderFile("stages/standalone").text();
  return fmt::format(
      "{}// Motion\nconst float START = {};  // how far drift had come\n"
      "const float DRIFT_RADIUS = {};\nconst float DRIFT_SPEED = {};\n"
      "const vec2 DRIFT_HEADING = vec2({}, {});\n"
      "const float SUN_SPEED = {};\nconst float HIGHEST_SUN = {};  // radians\n\n{}",
      constants(scene, layers, code), floatLiteral(travelOf(scene)), floatLiteral(kDriftRadius),
      floatLiteral(kDriftSpeed), kDriftHeading.x, kDriftHeading.y, floatLiteral(kSunSpeed),
      floatLiteral(kHighestSun), code);
}

std::string foreignBody(const Scene& scene, const Foreign& foreign) {
  const std::string prefix = enginePrefix(*foreign.layer.shader);
  const auto prefixed = [&](const std::string& text) { return replaceAll(text, "@", prefix); };
  const Pointer& pointer = foreign.pointer;
  return paletteConstant(scene, prefix + "palette") +
         prefixed(fmt::format(
             "const vec2 @hover = vec2({}, {});\nconst vec4 @drag = vec4({}, {}, {}, {});\n"
             "const float @density = {};\nvec2 @resolution;\nfloat @time;\nvec4 @pixel;\n\n",
             pointer.hover.x, pointer.hover.y, pointer.drag.x, pointer.drag.y, pointer.drag.z,
             pointer.drag.w, floatLiteral(pointer.density))) +
         foreignSource(foreign.layer, true).text() +
         prefixed(
             fmt::format("\nvec4 @drawPixel(vec2 pixel, vec2 size, float seconds) {{\n"
                         "  @pixel = vec4(pixel, 0.5, 1.0);\n  @resolution = size;\n"
                         "  @time = seconds + {};\n  return vec4(@picture().rgb, 1.0);\n}}\n\n",
                         floatLiteral(scene.time)));
}

std::string pictureShader(const Scene& scene, SourceTarget target) {
  const Foreign* foreign = scene.foreign();
  const TargetForm& form = kTargets.at(static_cast<size_t>(target));
  std::string text =
      fmt::format("{}\n// \"{}\", made with Scree.\n", form.version, commentText(scene.name));
  if (foreign == nullptr)
    text += "// MIT licence. Each part below credits the authors of its method.\n";
  const std::vector<std::string> missing = leftOut(scene, target);
  if (!missing.empty())
    text += fmt::format("// Not carried: {}.\n", commentText(join(missing, "; ")));
  text += fmt::format("\n{}\n", form.inputs);
  if (foreign == nullptr)
    return replaceAll(text + terrainBody(scene), "\n\n\n", "\n\n")
        .append(form.entry)
        .substr(form.version.empty() ? 1 : 0);
  const std::string prefix = enginePrefix(*foreign->layer.shader);
  return text + foreignBody(scene, *foreign) +
         replaceAll(replaceAll(std::string(form.entry), "drawPixel", prefix + "drawPixel"),
                    "fragmentColour", prefix + "output");
}

/// For the page, comments go: they would double its size.
std::string withoutComments(const std::string& text) {
  std::string bare;
  size_t end = 0;
  for (const Token& token : tokenize(text)) {
    const std::string_view gap = std::string_view(text).substr(end, token.offset - end);
    const bool breaks = gap.find('\n') != std::string_view::npos && !gap.starts_with(" \\") &&
                        !gap.starts_with("\\");
    if (!gap.empty()) bare += breaks ? '\n' : ' ';
    bare += token.text;
    end = token.end();
  }
  return bare + "\n";
}

std::string htmlText(std::string text) {
  for (const auto& [from, to] : {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}})
    text = replaceAll(text, from, to);
  return text;
}

std::string webPage(const Scene& scene) {
  Json data = {
      {"picture", withoutComments(pictureShader(scene, SourceTarget::Html))},
      {"shrink", withoutComments(std::string(kEsVersion) + shaderFile("stages/shrink").text())},
      {"effects", Json::array()},
      {"animated", isAnimated(scene)},
      {"start", std::fmod(scene.time, effectPeriod(scene))},
      {"period", effectPeriod(scene)},
      {"pyramidReach", kPyramidReach}};
  for (const Layer& effect : scene.post) {
    if (!effect.on) continue;
    const PlacedLayer placed = placeAlone(effect);
    const std::string code = effectSource(placed, false).text();
    data["effects"].push_back(
        {{"source",
          withoutComments(std::string(kEsVersion) + constants(scene, {placed}, code) + code)},
         {"blur", effect.shader->readsBlur() ? Json(reachOf(effect)) : Json()}});
  }
  // With no "<" left in it, no text of the user's can close the script.
  const std::string json = replaceAll(printJson(data), "<", "\\u003c");
  const std::string page(embedded("assets/page.html"));
  const size_t slot = page.find("{{scene}}");
  return replaceAll(page.substr(0, slot), "{{title}}", htmlText(scene.name)) +
         std::string(trim(json)) + page.substr(slot + std::string_view("{{scene}}").size());
}

}  // namespace

std::vector<std::string> leftOut(const Scene& scene, SourceTarget target) {
  std::vector<std::string> parts;
  if (const Foreign* foreign = scene.foreign(); foreign == nullptr) {
    if (!scene.shows(View::Map))
      parts.push_back(fmt::format("the {} view (this is the map)", viewName(scene.terrain().view)));
    if (scene.number("shadows") > 0) parts.emplace_back("cast shadows");
    if (scene.terrain().paintings.any()) parts.emplace_back("the painting");
    if (scene.terrain().rivers() != nullptr)
      parts.emplace_back("the smaller rivers and their valleys");
  } else if (readsHostValue(*foreign->layer.shader, "@hover") ||
             readsHostValue(*foreign->layer.shader, "@drag")) {
    parts.emplace_back("the moving mouse");
  }
  std::vector<std::string> effects;
  for (const Layer& effect : scene.post) {
    if (effect.on && target != SourceTarget::Html) effects.push_back(effect.shader->name);
  }
  if (!effects.empty()) parts.push_back(fmt::format("post effects ({})", join(effects, ", ")));
  return parts;
}

std::string standaloneSource(const Scene& scene, SourceTarget target) {
  return target == SourceTarget::Html ? webPage(scene) : pictureShader(scene, target);
}

}  // namespace scree
