#include "copied.hpp"
#include "portability.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/shader/glslang.hpp"
#include "translate/translate.hpp"

namespace scree {
namespace {

// The function of copy/height.glsl.
constexpr const char* kWorldHeight = "worldHeight";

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

Source landCode(const Scene& scene) {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  Assembly assembly = Assembly::withConstants(controlConstants(scene, layers));
  addGround(assembly, layers, {RiverForm::Computed});
  assembly.include("engine/copy/height.glsl");
  return tidied(withWebNames(assembly.source()), kEsVersion, kWorldHeight);
}

/// `entry` is the name that the function gets.
Source named(const Source& land, const std::string& prefix, const std::string& entry) {
  return withPrefix(land, nameStem(prefix), {{kWorldHeight, entry}});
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
  const Source glsl = named(landCode(scene), prefix, inner);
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

Source simpleLand(const Scene& scene, SourceTarget target) {
  const Source land = landCode(scene);
  checkGlsl(around(land, kEsVersion, kWorldHeight), notValidFor(target));
  return simpleGlsl(land);
}

std::string godotFunction(const Scene& scene, const std::string& prefix) {
  const std::string entry = prefix + "Height";
  const Source land = godotCode(simpleLand(scene, SourceTarget::HeightGodot), kWorldHeight);
  const Source function = withGodotNames(named(land, prefix, entry));
  checkGlsl(around(function, kEsVersion, entry), notValidFor(SourceTarget::HeightGodot));
  return fmt::format(
      "// For Godot 4.4 or later. North is -Z there, so the ground is at y = {}(vec2(x, "
      "-z)).\n\n{}",
      entry, spaced(function));
}

std::string cppFunction(const Scene& scene, const std::string& prefix) {
  constexpr const char* kHeader = R"(// For C++17, with glm. Leave out -ffast-math and /fp:fast.
#pragma once

#include <iterator>

#include <glm/glm.hpp>

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#endif

{0}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

// The height in metres, at so many metres east and north of the world's origin.
inline float {1}Height(glm::vec2 metres) {{ return {2}::Land{{}}.{3}(metres); }}
)";
  const std::string space = nameStem(prefix) + "detail";
  const Source land(cppNamespace(simpleLand(scene, SourceTarget::HeightCpp), space));
  return fmt::format(fmt::runtime(kHeader), spaced(land), prefix, space, kWorldHeight);
}

}  // namespace

std::string heightFunction(const Scene& scene, const SourceRequest& request) {
  const std::string header = headerOf(scene, request.target);
  if (request.target == SourceTarget::HeightHlsl)
    return header + creditsOf(scene) + hlslFunction(scene, request.prefix);
  if (request.target == SourceTarget::HeightGodot)
    return header + godotFunction(scene, request.prefix);
  if (request.target == SourceTarget::HeightCpp) return header + cppFunction(scene, request.prefix);
  const std::string entry = request.prefix + "Height";
  const Source function = named(landCode(scene), request.prefix, entry);
  for (const std::string_view version : {kEsVersion, kDesktopVersion})
    checkGlsl(around(function, version, entry), notValidFor(request.target));
  return header + "// For GLSL 3.30, or ES 3.00 with highp floats and integers.\n\n" +
         spaced(function);
}

}  // namespace scree
