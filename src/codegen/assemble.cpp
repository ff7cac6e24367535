#include "scree/codegen/assemble.hpp"

#include <algorithm>

#include "scree/base/embedded.hpp"
#include "scree/base/limits.hpp"
#include "scree/shader/includes.hpp"

namespace scree {

Source shaderFiles(const std::vector<std::string>& names) {
  const Path root = "shaders/all";
  std::string includes;
  for (const std::string& name : names) includes += fmt::format("#include \"{}.glsl\"\n\n", name);
  return expandIncludes(root, [&](const Path& path) {
    return path == root ? includes : std::string(embedded(path.generic_string()));
  });
}

Source shaderFile(const std::string& name) {
  return shaderFiles({name});
}

std::vector<std::string> viewMacros(const Scene& scene) {
  std::vector<std::string> macros;
  if (scene.number("shadows") > 0) macros.emplace_back("SHADOWS");
  if (!scene.shows(View::Map)) macros.emplace_back("SEEN_IN_PERSPECTIVE");
  if (scene.shows(View::Vista)) macros.emplace_back("SEEN_IN_VISTA");
  if (scene.terrain().look.shader->hasForest()) macros.emplace_back("HAS_FOREST");
  return macros;
}

std::string wateredConstant(const Scene& scene) {
  return fmt::format("const bool WATERED = {};  // has rivers or lakes\n",
                     scene.terrain().watered());
}

Source lookSource(const PlacedLayer& look, bool declareControls) {
  const Shader& shader = *look.layer.shader;
  Source source = shaderFile("lib/colour");
  source += shaderFile("lib/surface");
  if (shader.givesRadiance()) source += shaderFile("lib/detail");
  source += look.source(declareControls);
  const auto define = [&](const char* head, bool own, const char* call,
                          const std::string& otherwise) {
    source += fmt::format("{} {{ return {}; }}\n", head, own ? look.prefix + call : otherwise);
  };
  define("vec3 groundLight(Surface s)", shader.givesRadiance(), "radiance(s)",
         "unfilmic(" + look.prefix + "look(s))");
  define("float seaLevel()", shader.defines("float waterLevel()"), "waterLevel()", "NO_WATER");
  define("vec3 waterLight(Surface s)", shader.hasWaterLight(), "waterRadiance(s)", "vec3(0.0)");
  source += fmt::format("const bool HAS_WATER_LIGHT = {};\n\n", shader.hasWaterLight());
  source += shaderFile("lib/shade");
  source +=
      fmt::format("vec3 shade(Surface s) {{ return {}film(lightFrom(s)); }}\n",
                  shader.givesRadiance() ? "" : "!WATERED || !LIT ? " + look.prefix + "look(s) : ");
  define("vec4 splat(Surface s)", shader.hasCover(), "cover(s)", "usualCover(s)");
  define("vec3 backdrop(vec3 ray, vec3 toSun)", shader.defines("vec3 sky(vec3,vec3)"),
         "sky(ray, toSun)", "usualSky(ray, toSun)");
  define("float cragsAt(Surface s)", shader.offers("float crags(Surface)"), "crags(s)", "0.0");
  define("vec2 forestAt(Surface s)", shader.hasForest(), "forest(s)", "vec2(0.0)");
  define("vec3 foliageLight(Surface s)", shader.hasForest(), "foliage(s)", "vec3(0.0)");
  define("float seaGloss()", shader.offers("float gloss()"), "gloss()", "1.0");
  return source += "\n";
}

Source effectSource(const std::vector<PlacedLayer>& effects, bool declareControls) {
  Source source;
  for (const char* file : {"lib/noise", "lib/colour", "lib/effect"}) source += shaderFile(file);
  source += "vec3 e_shown;  // at this pixel, by the effects so far\n\n";
  std::string calls;
  for (const PlacedLayer& effect : effects) {
    if (&effect != effects.data()) source += "#define image(uv) e_shown\n";
    source += effect.source(declareControls);
    calls += fmt::format("  e_shown = clamp(finite({}effect(uv)), 0.0, 4.0);\n", effect.prefix);
  }
  source += fmt::format("void applyEffects(vec2 uv) {{\n{}}}\n\n", calls);
  return source += shaderFile("stages/effect");
}

double reachOf(const Layer& effect) {
  const Shader& shader = *effect.shader;
  const double factor = shader.reachControl.empty() ? 1 : effect.value(shader.reachControl).x;
  return std::min(std::abs(shader.reach * factor), limits::kReach);
}

}  // namespace scree
