#include "scree/codegen/ground_source.hpp"

#include <algorithm>
#include <array>

#include "scree/base/text.hpp"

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

/// `shareUnder(Mask(...), at, GROUND)` with the filter's controls.
std::string maskShare(const PlacedLayer& filter, const std::string& ground) {
  std::vector<std::string> names;
  for (const Param& param : filter.layer.shader->params) {
    if (param.masks && param.name != "mask.show") names.push_back(filter.uniformName(param));
  }
  return fmt::format("shareUnder(Mask({}), at, {})", join(names, ", "), ground);
}

std::string maskUniforms(const PlacedLayer& filter) {
  std::string text;
  for (const Param& param : filter.layer.shader->params) {
    if (param.masks)
      text += fmt::format("uniform {} {};\n", param.glslType, filter.uniformName(param));
  }
  return text;
}

/// A function that runs `before` and then the filter. If the ground is `wet` by then, water that
/// the filter knows nothing of keeps its depth.
std::string filterWrapper(const PlacedLayer& filter, const std::string& before, bool ownRun,
                          bool wet) {
  const auto statement = [&](const std::string& call) {
    return ownRun
               ? fmt::format("  do {}; while (at.spacing < 0.0);  // once; compiles faster\n", call)
               : fmt::format("  {};\n", call);
  };
  const bool masked = filter.layer.masked();
  const auto displace = [&](const char* name, const char* site) {
    return statement(
        fmt::format("{} = {}{}displace({})", name, masked ? "share * " : "", filter.prefix, site));
  };
  const Shader& shader = *filter.layer.shader;
  const bool displaces = shader.defines("vec2 displace(Site)");
  std::string body = fmt::format("  Ground g = {}(at);\n", before);
  if (displaces) {
    // The land alone decides its mask, or each such filter would double the work of those before.
    body = (masked ? "  float share = " + maskShare(filter, "landGround(at)") + ";\n" : "") +
           "  vec2 shift, east, north;\n" + displace("shift", "at") +
           fmt::format("  Ground g = {}(moved(at, shift));\n", before) +
           displace("east", "moved(at, vec2(SLOPE_STEP, 0.0))") +
           displace("north", "moved(at, vec2(0.0, SLOPE_STEP))") +
           "  g.slope += g.slope * mat2(east - shift, north - shift) / SLOPE_STEP;\n";
  } else if (masked) {
    body += "  float share = " + maskShare(filter, "g") + ";\n";
  }
  if (shader.defines("void carve(Site,inout Ground)")) {
    const bool carriesWater = wet && !shader.drains() && shader.outline.water != WaterUse::Certain;
    if (masked || carriesWater) body += "  Ground given = g;\n";
    body += statement(filter.prefix + "carve(at, g)");
    if (carriesWater) {
      body += fmt::format("  {}g.water += g.height - given.height;\n",
                          shader.setsWater() ? "if (g.water == given.water) " : "");
    }
    if (masked) body += "  g = mixed(given, g, share);\n";
  }
  if (filter.layer.showsMask()) body += "  shownMask = max(shownMask, share);\n";
  return fmt::format("Ground after_{}(Site at) {{\n{}  return g;\n}}\n\n", stemOf(filter), body);
}

/// Adds what engine/rivers/valleys.glsl asks for, given the function of the ground before the
/// filter.
void addRiverTables(Assembly& assembly, const PlacedLayer& filter, const std::string& before,
                    const GroundForm& form) {
  assembly += fmt::format(
      "Network riverNetwork() {{ return {}network(); }}\n"
      "Ground groundToDrain(Site at) {{ return {}({}); }}\n\n",
      filter.prefix, before, form.paintings.any() ? "underBrush(at)" : "at");
  constexpr std::array kTables = {"baked", "computed", "largest"};
  assembly.include(
      fmt::format("engine/rivers/tables-{}.glsl", kTables.at(static_cast<size_t>(form.rivers))));
}

}  // namespace

void addGround(Assembly& assembly, const std::vector<PlacedLayer>& layers, const GroundForm& form) {
  const auto any = [&](auto test) {
    return std::ranges::any_of(layers,
                               [&](const PlacedLayer& placed) { return test(placed.layer); });
  };
  const bool imported = layers[0].layer.shader->readsHeightmap();
  const bool painted = form.paintings.any();
  assembly.include("api/ground.glsl").include("api/formations.glsl");
  if (imported) {
    assembly += fmt::format("const bool FILTERED = {};\n", layers.size() > 1);
    assembly.include("engine/ground/heightmap.glsl");
  }
  if (any([](const Layer& layer) { return layer.masked(); }))
    assembly.include("engine/ground/mask.glsl");
  if (any([](const Layer& layer) { return layer.shader->drains(); })) {
    assembly += form.rivers == RiverForm::Textures ? "#define DRAINED" : "#define TABLES_IN_PLACE";
    if (form.rivers == RiverForm::Largest) assembly += "#define LARGEST_RIVERS_ONLY";
    assembly.include("engine/rivers/valleys.glsl");
  }
  for (const PlacedLayer& placed : layers) {
    assembly += placed.source(assembly.hasUniforms());
    if (placed.layer.masked() && assembly.hasUniforms()) assembly += maskUniforms(placed);
  }
  assembly += landWrapper(layers[0]);
  std::string last = "landGround";
  if (painted) {
    const auto has = [&](PaintChannel channel) {
      return static_cast<bool>(form.paintings.of(channel));
    };
    assembly += fmt::format("const bool HAS_PAINTING = {}, HAS_LEVELLING = {}, HAS_STENCIL = {};\n",
                            has(PaintChannel::Heights), has(PaintChannel::Levelling),
                            has(PaintChannel::Stencil));
    assembly.include("engine/ground/painting.glsl");
    last = "paintedGround";
  }
  bool wet = layers[0].layer.shader->setsWater();
  for (size_t i = 1; i < layers.size(); ++i) {
    const Shader& shader = *layers[i].layer.shader;
    if (shader.drains()) addRiverTables(assembly, layers[i], last, form);
    assembly += filterWrapper(layers[i], last, i > kFiltersInOneRun, wet);
    last = "after_" + stemOf(layers[i]);
    wet = wet || shader.setsWater();
  }
  const std::string body =
      painted ? fmt::format("  Ground g = levelled({}(underBrush(at)));\n{}  return g;\n", last,
                            form.showsStencil ? "  shownMask = stencil.x;\n" : "")
              : fmt::format("  return {}(at);\n", last);
  assembly += fmt::format("Ground ground(Site at) {{\n{}}}\n\n", body);
}

}  // namespace scree
