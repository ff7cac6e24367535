#include <algorithm>
#include <sstream>

#include "copied.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/branches.hpp"
#include "scree/shader/prune.hpp"

namespace scree {
namespace {

std::string constant(const std::string& name, const Param& param, const Value& value) {
  const std::string code =
      fmt::format("const {} {} = {};", param.glslType, name, param.literal(value));
  return param.help.empty() ? code + "\n"
                            : fmt::format("{:<46}  // {}\n", code, commentText(param.help));
}

}  // namespace

std::string commentText(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' || c == '\\'; }, ' ');
  return text;
}

std::string headerOf(const Scene& scene, SourceTarget target) {
  std::string text = fmt::format("// \"{}\", made with Scree.\n", commentText(scene.name));
  if (scene.isTerrain())
    text += "// MIT licence. Each part below credits the authors of its method.\n";
  if (scene.isForeign()) {
    for (const std::string& line : split(scene.foreign().layer.shader->project.credit, '\n'))
      text += fmt::format("// {}\n", commentText(line));
  }
  if (const std::vector<std::string> missing = leftOut(scene, target); !missing.empty())
    text += fmt::format("// Not carried: {}.\n", commentText(join(missing, "; ")));
  return text + "\n";
}

std::string paletteConstant(const Scene& scene, const std::string& name) {
  std::vector<std::string> colours;
  for (const Value& colour : scene.palette) colours.push_back(paletteColour().literal(colour));
  return fmt::format("const vec3 {}[4] = vec3[4](  // soil, rock, crests, low ground\n    {});\n",
                     name, join(colours, ",\n    "));
}

std::string controlConstants(const Scene& scene, const std::vector<PlacedLayer>& layers,
                             bool live) {
  std::string text;
  for (const Param& param : scene.shared.shader->params) {
    text += live && (param.name == "sun" || param.name == "azimuth")
                ? fmt::format("uniform float {};\n", param.uniform)
                : constant(param.uniform, param, sharedValueForLayers(scene, param));
  }
  text += live ? "uniform vec3 u_palette[4];\n" : paletteConstant(scene, "u_palette");
  for (const PlacedLayer& placed : layers) {
    text += fmt::format("\n// {}\n", commentText(placed.layer.shader->name));
    for (const Param& param : placed.layer.shader->params)
      text += constant(placed.uniformName(param), param, placed.layer.value(param));
  }
  return text + "\n";
}

Source tidied(const Source& source, std::string_view version, std::string_view entry) {
  return pruned(takenBranches(withLinesJoined(source), version), entry);
}

std::string spaced(const Source& source) {
  std::string text;
  std::istringstream lines(source.text());
  for (std::string line; std::getline(lines, line);) {
    const bool needless =
        line.empty() ? text.empty() || text.ends_with("\n\n") : line.starts_with("// @panel ");
    if (!needless) text += line + (lines.eof() ? "" : "\n");
  }
  return text;
}

}  // namespace scree
