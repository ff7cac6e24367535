#include "copied.hpp"
#include "portability.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

std::string nameStem(const std::string& prefix) {
  return prefix.ends_with('_') ? prefix : prefix + "_";
}

/// Every name that the text declares outside its functions gets the prefix, unless `renames` has
/// it.
Source withPrefix(const Source& source, const std::string& stem, Renames renames) {
  std::vector<std::string> names = macrosIn(source.text());
  for (const Declaration& each : declarationsIn(source.text())) names.push_back(each.name);
  for (const std::string& name : names)
    renames.emplace(name, stem + name.substr(name.starts_with('_') ? 1 : 0));
  Source result = renamed(source, renames, {});
  for (auto& [name, old] : result.authorsNames) {
    if (source.authorsNames.contains(old)) old = source.authorsNames.at(old);
  }
  return result;
}

/// `entry` is the name that the function gets.
Source glslFunction(const Scene& scene, const std::string& prefix, const std::string& entry) {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  Assembly assembly = Assembly::withConstants(controlConstants(scene, layers));
  addGround(assembly, layers, {RiverForm::Computed});
  assembly.include("engine/copy/height.glsl");
  return withPrefix(tidied(withWebNames(assembly.source()), kEsVersion, "worldHeight"),
                    nameStem(prefix), {{"worldHeight", entry}});
}

/// A fragment shader that calls the function.
Source around(const Source& function, std::string_view version, const std::string& entry) {
  Source source(version);
  source += function;
  return source += fmt::format(
             "in vec2 argument;\nout float returned;\nvoid main() {{ returned = {}(argument); }}",
             entry);
}

/// SPIRV-Cross gives a whole shader, whose `frag_main` sets the globals and calls the function.
std::string hlslFunction(const Scene& scene, const std::string& prefix) {
  const std::string stem = nameStem(prefix);
  const std::string inner = stem + "worldHeight";
  const Source glsl = glslFunction(scene, prefix, inner);
  std::string text = translateToHlsl(around(glsl, kDesktopVersion, inner));
  text.erase(text.find("SPIRV_Cross_Output main("));
  for (const char* stage : {"struct SPIRV_Cross_Input", "struct SPIRV_Cross_Output"}) {
    const size_t start = text.find(stage);
    text.erase(start, text.find("};\n", start) + 3 - start);
  }
  Renames kept;
  for (const Declaration& each : declarationsIn(text)) {
    if (each.name.starts_with(stem)) kept[each.name] = each.name;
  }
  text = spaced(withPrefix(Source(text), stem, kept));
  text += fmt::format(
      "// The height in metres, at so many metres east and north of the world's origin.\n"
      "float {0}Height(float2 metres)\n{{\n    {1}argument = metres;\n    {1}frag_main();\n"
      "    return {1}returned;\n}}\n",
      prefix, stem);
  checkHlsl(text);
  return text;
}

/// The comments at the head of each layer, which HLSL would otherwise lose.
std::string creditsOf(const Scene& scene) {
  std::string text = "// Noise: Ken Perlin. Translated from GLSL by SPIRV-Cross.\n";
  for (const PlacedLayer& placed : placeGround(scene)) {
    text += fmt::format("//\n// {}:\n", commentText(placed.layer.shader->name));
    for (const std::string& line : split(placed.layer.shader->source.text(), '\n')) {
      if (!line.starts_with("//")) break;
      text += commentText(line) + "\n";
    }
  }
  return text + "\n";
}

}  // namespace

std::string heightFunction(const Scene& scene, const SourceRequest& request) {
  const std::string header = headerOf(scene, request.target);
  if (request.target == SourceTarget::HeightHlsl)
    return header + creditsOf(scene) + hlslFunction(scene, request.prefix);
  const std::string entry = request.prefix + "Height";
  const Source function = glslFunction(scene, request.prefix, entry);
  for (const std::string_view version : {kEsVersion, kDesktopVersion})
    checkGlsl(around(function, version, entry), "not valid for height-glsl: ");
  return header + "// For GLSL 3.30, or ES 3.00 with highp floats and integers.\n\n" +
         spaced(function);
}

}  // namespace scree
