#include "scree/codegen/look_source.hpp"

#include <algorithm>

#include "scree/base/text.hpp"
#include "scree/codegen/placed_layer.hpp"

namespace scree {
namespace {

/// A function of engine/shading/look.glsl. Its body is the first of `bodies` whose condition holds.
/// There `@` stands for the look's prefix.
std::string lookFunction(const PlacedLayer& look, const char* head,
                         std::initializer_list<std::pair<bool, const char*>> bodies) {
  const auto* const chosen = std::ranges::find(bodies, true, &std::pair<bool, const char*>::first);
  return fmt::format("{} {{ {} }}\n", head, replaceAll(chosen->second, "@", look.prefix));
}

std::string lookFunctions(const PlacedLayer& look) {
  const Shader& has = *look.layer.shader;
  const bool material = has.givesMaterial();
  std::string text;
  text += lookFunction(look, "vec3 groundLight(Surface s)",
                       {{material, "return lightOf(s, @material(s));"},
                        {has.givesColour(), "return unfilmic(@look(s));"},
                        {true, "return @radiance(s);"}});
  text += lookFunction(look, "vec3 waterLight(Surface s)",
                       {{has.hasWaterMaterial(), "return lightOfWater(s, @waterMaterial(s));"},
                        {has.hasWaterLight(), "return @waterRadiance(s);"},
                        {true, "return vec3(0.0);"}});
  // A `foliage` is given no Plant, and finds its two values in fields that a tree has no use for.
  text += lookFunction(
      look, "vec3 foliageLight(Surface s, Plant plant)",
      {{has.hasFoliageMaterial(), "return lightOf(s, @foliageMaterial(s, plant));"},
       {has.hasForest(),
        "s.ridge = float(plant.kind >= BIRCH); s.tint = plant.variety; return @foliage(s);"},
       {true, "return vec3(0.0);"}});
  text += lookFunction(
      look, "vec3 stoneLight(Surface s)",
      {{has.hasStones(), "return lightOf(s, @stoneMaterial(s));"}, {true, "return vec3(0.0);"}});
  text += lookFunction(look, "Growth growthAt(Surface s)",
                       {{has.hasGrowth(), "return @growth(s);"},
                        {has.hasForest(), "return forestGrowth(@forest(s));"},
                        {true, "return noGrowth();"}});
  const auto optional = [&](const char* head, bool own, const char* call, const char* otherwise) {
    text += fmt::format("{} {{ return {}; }}\n", head, own ? look.prefix + call : otherwise);
  };
  optional("vec3 shownColour(Surface s)", has.givesColour(), "look(s)", "vec3(0.0)");
  optional("vec4 studioHaze()", material && has.defines("vec4 haze()"), "haze()", "vec4(0.0)");
  optional("vec3 backdrop(vec3 ray, vec3 toSun)", has.defines("vec3 sky(vec3,vec3)"),
           "sky(ray, toSun)", "usualSky(ray, toSun)");
  optional("float seaLevel()", has.defines("float waterLevel()"), "waterLevel()", "NO_WATER");
  optional("float seaGloss()", has.offers("float gloss()"), "gloss()", "1.0");
  optional("float cragsAt(Surface s)", has.hasCrags(), "crags(s)", "0.0");
  optional("vec4 splat(Surface s)", has.hasCover(), "cover(s)", "usualCover(s)");
  return text + "\n";
}

}  // namespace

std::string wateredConstant(const Scene& scene) {
  return fmt::format("const bool WATERED = {};  // has rivers or lakes\n",
                     scene.terrain().watered());
}

std::string viewMacros(const Scene& scene) {
  std::string macros;
  if (scene.number("shadows") > 0) macros += "#define SHADOWS\n";
  if (!scene.shows(View::Map)) macros += "#define SEEN_IN_PERSPECTIVE\n";
  if (scene.shows(View::Vista)) macros += "#define SEEN_IN_VISTA\n";
  return macros;
}

void addLook(Assembly& assembly, const Layer& layer, bool outdoors) {
  const PlacedLayer look = placeAlone(layer);
  const Shader& shader = *layer.shader;
  for (const auto& [name, value] : {std::pair{"GIVES_MATERIAL", shader.givesMaterial()},
                                    {"GIVES_COLOUR", shader.givesColour()},
                                    {"HAS_WATER_LIGHT", shader.hasWaterLight()}}) {
    assembly += fmt::format("const bool {} = {};\n", name, value);
  }
  assembly += "\n";
  for (const char* file : {"api/material.glsl", "api/backdrop.glsl", "api/radiance.glsl"})
    assembly.include(file);
  if (!shader.givesColour()) assembly.include("api/stone.glsl");
  assembly.include(outdoors ? "engine/sky/environment.glsl" : "engine/shading/studio.glsl");
  assembly += look.source(assembly.hasUniforms());
  assembly.include("engine/shading/material-light.glsl");
  assembly += lookFunctions(look);
}

}  // namespace scree
