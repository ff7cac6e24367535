#include "scree/codegen/assemble.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// A layer's name as the start of a GLSL name: "gully-classic" becomes "gullyClassic".
std::string identifierFor(const std::string& name) {
  std::string word;
  bool gap = false;
  for (const char c : name) {
    const bool kept = c > 0 && (word.empty() ? std::isalpha(c) : std::isalnum(c)) != 0;
    if (kept) word += static_cast<char>(gap && !word.empty() ? std::toupper(c) : std::tolower(c));
    gap = !kept;
  }
  // The engine's own names start with a single letter and an underscore, and GLSL's with "gl_".
  return word.size() < 3 ? "layer" + word : word.substr(0, 40);
}

std::string stemOf(const PlacedLayer& placed) {
  return placed.prefix.substr(0, placed.prefix.size() - 1);
}

Source joined(std::string_view head, std::initializer_list<const char*> files) {
  Source source(head);
  for (const char* file : files) source += shaderFile(file);
  return source;
}

Recipe recipeFor(std::string key, const std::vector<PlacedLayer>& layers,
                 std::function<Source()> source) {
  std::vector<std::string> own;
  for (const PlacedLayer& placed : layers) {
    key += fmt::format(" {}{:x}", placed.prefix, placed.layer.shader.hash());
    if (!placed.layer.shader->builtIn()) own.push_back(placed.layer.shader->path.string());
  }
  return {std::move(key), std::move(source), false, join(own, ", ")};
}

/// `landGround`: the land's own result, with whatever it leaves unset derived.
std::string landWrapper(const PlacedLayer& land) {
  const auto& set = land.layer.shader->groundFields;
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
std::string filterWrapper(const PlacedLayer& filter, const std::string& before) {
  const Shader& shader = *filter.layer.shader;
  std::string body = fmt::format("  Ground g = {}(at);\n", before);
  if (shader.defines("vec2 displace(Site)")) {
    body = fmt::format(
        "  vec2 shift = {0}displace(at);\n"
        "  Ground g = {1}(moved(at, shift));\n"
        "  vec2 east = {0}displace(moved(at, vec2(SLOPE_STEP, 0.0))) - shift;\n"
        "  vec2 north = {0}displace(moved(at, vec2(0.0, SLOPE_STEP))) - shift;\n"
        "  g.slope += g.slope * mat2(east, north) / SLOPE_STEP;\n",
        filter.prefix, before);
  }
  if (shader.defines("void carve(Site,inout Ground)"))
    body += fmt::format("  {}carve(at, g);\n", filter.prefix);
  return fmt::format("Ground after_{}(Site at) {{\n{}  return g;\n}}\n\n", stemOf(filter), body);
}

}  // namespace

Source PlacedLayer::source(bool declareControls) const {
  const Shader& shader = *layer.shader;
  const std::string& text = shader.source.text();
  Renames renames;
  std::vector<Edit> edits;
  for (const Declaration& declaration : shader.declarations) {
    const bool control = std::ranges::count(shader.params, declaration.name, &Param::uniform) > 0;
    // The library has declared the uniforms that are no controls.
    const bool supplied =
        declaration.storage == "uniform" && !control && declaration.initialiser.empty();
    if (!supplied) renames[declaration.name] = prefix + declaration.name;
    if (!supplied && (!control || declareControls)) continue;
    const size_t end =
        declaration.comment.empty() ? declaration.end : text.find('\n', declaration.end) + 1;
    edits.push_back({declaration.begin, end, ""});
  }
  for (const Param& param : shader.params) renames[param.uniform] = uniformName(param);
  for (const std::string& macro : macrosIn(text)) renames[macro] = prefix + macro;
  for (const Directive& directive : directivesIn(text)) {
    if (directive.name == "version" || directive.name == "line") {
      edits.push_back({directive.begin, directive.end, ""});
    }
  }
  for (Edit& edit : renaming(text, renames)) edits.push_back(std::move(edit));
  return shader.source.edited(std::move(edits)) += "\n";
}

std::vector<PlacedLayer> placeGround(const Scene& scene) {
  std::vector<PlacedLayer> placed;
  std::set<std::string> taken = {placeAlone(scene.terrain().look).prefix};
  const auto place = [&](const Layer& layer) {
    const std::string word = identifierFor(layer.shader->name);
    std::string prefix = word + "_";
    for (int number = 2; !taken.insert(prefix).second; ++number)
      prefix = fmt::format("{}{}_", word, number);
    placed.push_back({layer, prefix});
  };
  place(scene.terrain().land);
  for (const Layer& filter : scene.terrain().filters) {
    if (filter.on) place(filter);
  }
  return placed;
}

PlacedLayer placeAlone(const Layer& layer) {
  return {layer, identifierFor(layer.shader->name) + "_"};
}

Source shaderFile(const std::string& name) {
  const std::string path = "shaders/" + name + ".glsl";
  return Source(embedded(path), path) += "\n";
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
    source += filterWrapper(layers[i], last);
    last = "after_" + stemOf(layers[i]);
  }
  return source += fmt::format("Ground ground(Site at) {{ return {}({}); }}\n\n", last,
                               painted ? "underBrush(at)" : "at");
}

Source lookSource(const PlacedLayer& look, bool declareControls) {
  const Shader& shader = *look.layer.shader;
  const auto call = [&](bool defined, const char* own, const char* otherwise) {
    return defined ? look.prefix + own : otherwise;
  };
  return look.source(declareControls) += fmt::format(
             "vec3 shade(Surface s) {{ return {}look(s); }}\n"
             "float seaLevel() {{ return {}; }}\n"
             "vec4 splat(Surface s) {{ return {}; }}\n"
             "vec3 backdrop(vec3 ray, vec3 toSun) {{ return {}; }}\n\n",
             look.prefix, call(shader.defines("float waterLevel()"), "waterLevel()", "NO_WATER"),
             call(shader.hasCover(), "cover(s)", "usualCover(s)"),
             call(shader.defines("vec3 sky(vec3,vec3)"), "sky(ray, toSun)",
                  "usualSky(ray, toSun)"));
}

Source effectSource(const PlacedLayer& effect, bool declareControls) {
  Source source = joined("", {"lib/noise", "lib/colour", "lib/effect"});
  source += effect.source(declareControls);
  source += fmt::format("vec3 applyEffect(vec2 uv) {{ return {}effect(uv); }}\n\n", effect.prefix);
  return source += shaderFile("stages/effect");
}

Recipe bakeRecipe(const Scene& scene, bool compute) {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  const bool painted = static_cast<bool>(scene.terrain().painting);
  Recipe recipe = recipeFor(fmt::format("bake {} {}", compute, painted), layers, [=] {
    Source source = joined(compute ? "#version 430 core\n#define COMPUTE\n" : "#version 330 core\n",
                           {"lib/scene", "lib/palette", "lib/noise", "lib/ground"});
    source += groundSource(layers, painted, true);
    return source += shaderFile("stages/bake");
  });
  recipe.compute = compute;
  return recipe;
}

Recipe lookRecipe(const Scene& scene, const std::string& stage, bool unlit) {
  const PlacedLayer look = placeAlone(scene.terrain().look);
  const bool shadows = scene.number("shadows") > 0 && stage != "maps";
  const std::string head = fmt::format("#version 330 core\n{}{}", unlit ? "#define UNLIT\n" : "",
                                       shadows ? "#define SHADOWS\n" : "");
  return recipeFor(stage + head, {look}, [=] {
    Source source =
        joined(head, {"lib/scene", "lib/palette", "lib/noise", "lib/colour", "lib/surface"});
    source += lookSource(look, true);
    if (stage != "maps") source += shaderFile("lib/field");
    return source += shaderFile("stages/" + stage);
  });
}

Recipe effectRecipe(const Layer& effect) {
  const PlacedLayer placed = placeAlone(effect);
  return recipeFor("effect", {placed}, [=] {
    return joined("#version 330 core\n", {"lib/scene", "lib/palette"}) +=
           effectSource(placed, true);
  });
}

Recipe stageRecipe(const std::string& stage) {
  return {stage, [=] { return Source("#version 330 core\n") += shaderFile("stages/" + stage); }};
}

Uniforms uniformsOf(const Scene& scene, const std::vector<PlacedLayer>& layers) {
  Uniforms uniforms;
  for (const Param& param : scene.shared.shader->params)
    uniforms[param.uniform] = scene.shared.value(param);
  for (int i = 0; i < 4; ++i) {
    const Value bytes = glm::round(scene.palette.at(i) * 255.0);
    uniforms["e_palette"][i] = bytes.x * 65536 + bytes.y * 256 + bytes.z;
  }
  for (const PlacedLayer& placed : layers) {
    for (const Param& param : placed.layer.shader->params) {
      uniforms[placed.uniformName(param)] = placed.layer.value(param);
    }
  }
  return uniforms;
}

double reachOf(const Layer& effect) {
  const Shader& shader = *effect.shader;
  const double factor = shader.reachControl.empty() ? 1 : effect.value(shader.reachControl).x;
  return std::min(std::abs(shader.reach * factor), limits::kReach);
}

bool blursImage(const Layer& effect) {
  return effect.shader->words.contains("blurred") || effect.shader->words.contains("highlights");
}

}  // namespace scree
