#include "scree/codegen/assemble.hpp"

#include <algorithm>

#include "scree/base/embedded.hpp"
#include "scree/base/limits.hpp"
#include "scree/shader/includes.hpp"

namespace scree {
namespace {

/// LLVM takes exponential time over a long run of loops, and an outer loop ends the run. So each
/// filter past these first few gets one, which runs once.
constexpr size_t kFiltersInOneRun = 2;

std::string stemOf(const PlacedLayer& placed) {
  return placed.prefix.substr(0, placed.prefix.size() - 1);
}

/// `landGround`: the land's own result, with whatever it leaves unset derived.
std::string landWrapper(const PlacedLayer& land) {
  const auto& set = land.layer.shader->outline.groundFields;
  std::string body = fmt::format("  Ground g = bareGround();\n  {}land(at, g);\n", land.prefix);
  if (!set.contains("rest")) body += "  g.rest = clamp(2.0 * levelOf(g) - 1.0, -1.0, 1.0);\n";
  if (!set.contains("slope")) {
    body += fmt::format(
        "  vec4 around;\n"
        "  for (int side = 0; side < 4; side++) {{\n"
        "    Ground there = bareGround();\n"
        "    {}land(beside(at, side), there);\n"
        "    around[side] = there.height;\n"
        "  }}\n"
        "  deriveSlope(g, around, at);\n",
        land.prefix);
  }
  return fmt::format("Ground landGround(Site at) {{\n{}  return g;\n}}\n\n", body);
}

/// A function that runs `before` and then the filter.
std::string filterWrapper(const PlacedLayer& filter, const std::string& before, bool ownRun) {
  const auto statement = [&](const std::string& call) {
    return ownRun
               ? fmt::format("  do {}; while (at.spacing < 0.0);  // once; compiles faster\n", call)
               : fmt::format("  {};\n", call);
  };
  const auto displace = [&](const char* name, const char* site) {
    return statement(fmt::format("{} = {}displace({})", name, filter.prefix, site));
  };
  const Shader& shader = *filter.layer.shader;
  std::string body = fmt::format("  Ground g = {}(at);\n", before);
  if (shader.defines("vec2 displace(Site)")) {
    body = "  vec2 shift, east, north;\n" + displace("shift", "at") +
           fmt::format("  Ground g = {}(moved(at, shift));\n", before) +
           displace("east", "moved(at, vec2(SLOPE_STEP, 0.0))") +
           displace("north", "moved(at, vec2(0.0, SLOPE_STEP))") +
           "  g.slope += g.slope * mat2(east - shift, north - shift) / SLOPE_STEP;\n";
  }
  if (shader.defines("void carve(Site,inout Ground)"))
    body += statement(filter.prefix + "carve(at, g)");
  return fmt::format("Ground after_{}(Site at) {{\n{}  return g;\n}}\n\n", stemOf(filter), body);
}

}  // namespace

Source shaderFile(const std::string& name) {
  const auto read = [](const Path& path) { return std::string(embedded(path.generic_string())); };
  return expandIncludes("shaders/" + name + ".glsl", read) += "\n";
}

Source groundSource(const std::vector<PlacedLayer>& layers, bool painted, bool declareControls) {
  const bool imported = layers[0].layer.shader->readsHeightmap();
  Source source;
  if (imported || painted) source += shaderFile("lib/spline");
  if (imported) {
    source += fmt::format("const bool FILTERED = {};\n", layers.size() > 1);
    source += shaderFile("lib/heightmap");
  }
  for (const PlacedLayer& placed : layers) source += placed.source(declareControls);
  source += landWrapper(layers[0]);
  std::string last = "landGround";
  if (painted) {
    source += shaderFile("lib/painting");
    last = "paintedGround";
  }
  for (size_t i = 1; i < layers.size(); ++i) {
    source += filterWrapper(layers[i], last, i > kFiltersInOneRun);
    last = "after_" + stemOf(layers[i]);
  }
  return source += fmt::format("Ground ground(Site at) {{ return {}({}); }}\n\n", last,
                               painted ? "underBrush(at)" : "at");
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
  define("vec3 waterLight(Surface s)", shader.hasWaterLight(), "waterRadiance(s)", "vec3(0.0)");
  define("float seaLevel()", shader.defines("float waterLevel()"), "waterLevel()", "NO_WATER");
  source += fmt::format("const bool HAS_WATER_LIGHT = {};\n\n", shader.hasWaterLight());
  source += shaderFile("lib/shade");
  define("vec3 shade(Surface s)", !shader.givesRadiance(), "look(s)", "film(lightFrom(s))");
  define("vec4 splat(Surface s)", shader.hasCover(), "cover(s)", "usualCover(s)");
  define("vec3 backdrop(vec3 ray, vec3 toSun)", shader.defines("vec3 sky(vec3,vec3)"),
         "sky(ray, toSun)", "usualSky(ray, toSun)");
  if (declareControls) {  // copied source is of the map, which has no use for these
    define("float cragsAt(Surface s)", shader.offers("float crags(Surface)"), "crags(s)", "0.0");
    define("vec2 forestAt(Surface s)", shader.hasForest(), "forest(s)", "vec2(0.0)");
    define("vec3 foliageLight(Surface s)", shader.hasForest(), "foliage(s)", "vec3(0.0)");
    define("float seaGloss()", shader.offers("float gloss()"), "gloss()", "1.0");
  }
  return source += "\n";
}

Source effectSource(const PlacedLayer& effect, bool declareControls) {
  Source source;
  for (const char* file : {"lib/noise", "lib/colour", "lib/effect"}) source += shaderFile(file);
  source += effect.source(declareControls);
  source += fmt::format("vec3 applyEffect(vec2 uv) {{ return {}effect(uv); }}\n\n", effect.prefix);
  return source += shaderFile("stages/effect");
}

double reachOf(const Layer& effect) {
  const Shader& shader = *effect.shader;
  const double factor = shader.reachControl.empty() ? 1 : effect.value(shader.reachControl).x;
  return std::min(std::abs(shader.reach * factor), limits::kReach);
}

}  // namespace scree
