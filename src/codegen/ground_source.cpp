#include "scree/codegen/ground_source.hpp"

#include <algorithm>
#include <array>

#include "scree/base/text.hpp"
#include "scree/scene/river_course.hpp"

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

/// Whether a filter reads or sets the water that it is given.
bool knowsWater(const Shader& filter) {
  return filter.setsWater() || filter.outline.used.contains("waterDepth") ||
         filter.outline.groundFields.contains("flow");
}

/// A function that runs `before` and then the filter. If the ground is `wet` by then, water that
/// the filter does not set keeps its depth. If it is `drained` too, a filter that knows of water
/// has the last word wherever it moves the ground.
std::string filterWrapper(const PlacedLayer& filter, const std::string& before, bool ownRun,
                          bool wet, bool drained) {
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
    if (carriesWater && drained && knowsWater(shader))
      body += "  if (g.height != given.height) nearRiver.hold = 0.0;\n";
    if (masked && shader.drains()) body += "  nearRiver.inMap *= step(0.5, share);\n";
  }
  if (filter.layer.showsMask()) body += "  shownMask = max(shownMask, share);\n";
  return fmt::format("Ground after_{}(Site at) {{\n{}  return g;\n}}\n\n", stemOf(filter), body);
}

/// Adds what engine/rivers/valleys.glsl asks for, given the function of the ground before the
/// filter.
void addRiverTables(Assembly& assembly, const std::string& before, const GroundForm& form) {
  assembly += fmt::format("Ground groundToDrain(Site at) {{ return {}({}); }}\n\n", before,
                          form.paintings.any() ? "underBrush(at)" : "at");
  constexpr std::array kTables = {"baked", "computed", "largest"};
  assembly.include(
      fmt::format("engine/rivers/tables-{}.glsl", kTables.at(static_cast<size_t>(form.rivers))));
}

/// What engine/rivers/channel.glsl and level.glsl ask for, where `layers[rivers]` cuts the rivers.
std::string riverFunctions(const std::vector<PlacedLayer>& layers, size_t rivers) {
  std::string body;
  for (size_t i = layers.size(); i-- > rivers + 1;) {
    const PlacedLayer& filter = layers[i];
    if (!filter.layer.shader->defines("vec2 displace(Site)")) continue;
    body += fmt::format("  if (layers > {}) at.position += {}{}displace(at);\n", i,
                        filter.layer.masked() ? maskShare(filter, "landGround(at)") + " * " : "",
                        filter.prefix);
  }
  return fmt::format(
      "Network riverNetwork() {{ return {}network(); }}\n\n"
      "vec2 linkPlane(Site at, int layers) {{\n{}  return at.position + "
      "meander(at.position);\n}}\n\n",
      layers[rivers].prefix, body);
}

/// Adds a function that runs `before`, which is so many layers, and levels its rivers. Returns its
/// name.
std::string addLevelling(Assembly& assembly, const std::string& before, size_t layers,
                         bool painted) {
  assembly += fmt::format(
      "Ground level_{0}(Site at) {{\n"
      "  Levelling job = startLevelling(at);\n{2}"
      "  Ground g;\n"
      "  do {{\n{3}"
      "    g = {0}(job.site);\n"
      "  }} while (needsMiddle(job, g, {1}));\n{4}"
      "  return job.ground;\n"
      "}}\n\n",
      before, layers, painted ? "  Site own = brushed;\n" : "",
      painted ? "    underBrush(moved(own, job.site.position - at.position));\n" : "",
      painted ? "  underBrush(own);\n" : "");
  return "level_" + before;
}

/// Adds a function for each filter, after the ground that `last` gives. Returns the last one's
/// name.
std::string addFilters(Assembly& assembly, const std::vector<PlacedLayer>& layers,
                       const GroundForm& form, std::string last) {
  bool wet = layers[0].layer.shader->setsWater();
  bool drained = false;
  for (size_t i = 1; i < layers.size(); ++i) {
    const Shader& shader = *layers[i].layer.shader;
    if (shader.drains()) {
      assembly += riverFunctions(layers, i);
      if (!hasRealRivers(layers[0].layer, layers[i].layer)) addRiverTables(assembly, last, form);
    }
    // A filter that knows of water must be given it level.
    if (drained && knowsWater(shader)) last = addLevelling(assembly, last, i, form.paintings.any());
    assembly += filterWrapper(layers[i], last, i > kFiltersInOneRun, wet, drained);
    last = "after_" + stemOf(layers[i]);
    wet = wet || shader.setsWater();
    drained = drained || shader.drains();
  }
  return drained ? addLevelling(assembly, last, layers.size(), form.paintings.any()) : last;
}

}  // namespace

void addGround(Assembly& assembly, const std::vector<PlacedLayer>& given, const GroundForm& form) {
  std::vector<PlacedLayer> layers = given;
  const auto realRivers = std::ranges::find_if(
      layers, [&](const PlacedLayer& each) { return hasRealRivers(given[0].layer, each.layer); });
  const bool real = realRivers != layers.end();
  // Real rivers belong to the surveyed ground, so they are cut before any filter changes that.
  if (real) std::rotate(layers.begin() + 1, realRivers, realRivers + 1);
  const auto any = [&](auto test) {
    return std::ranges::any_of(layers,
                               [&](const PlacedLayer& placed) { return test(placed.layer); });
  };
  const bool imported = layers[0].layer.shader->readsHeightmap();
  const bool painted = form.paintings.any();
  const bool planted =
      form.paintings.of(PaintChannel::Planting) &&
      std::ranges::none_of(layers, [](const PlacedLayer& each) { return each.layer.showsMask(); });
  assembly.include("api/ground.glsl").include("api/formations.glsl");
  if (imported) {
    assembly += fmt::format("const bool FILTERED = {};\n", layers.size() > 1);
    assembly.include("engine/ground/heightmap.glsl");
  }
  if (any([](const Layer& layer) { return layer.masked(); }))
    assembly.include("engine/ground/mask.glsl");
  const bool drained = any([](const Layer& layer) { return layer.shader->drains(); });
  if (real) {
    assembly.include("engine/rivers/real.glsl");
  } else if (drained) {
    assembly += form.rivers == RiverForm::Textures ? "#define DRAINED" : "#define TABLES_IN_PLACE";
    if (form.rivers == RiverForm::Largest) assembly += "#define LARGEST_RIVERS_ONLY";
    assembly.include("engine/rivers/valleys.glsl");
  }
  if (drained) assembly.include("engine/rivers/level.glsl");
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
  std::string result = fmt::format("{}({})", addFilters(assembly, layers, form, last),
                                   painted ? "underBrush(at)" : "at");
  std::string body;
  if (drained && form.rivers == RiverForm::Textures) {
    body = fmt::format("  placeFootprint(at, {});\n", layers.size());
    result = fmt::format("withWholeRivers({})", result);
  }
  if (painted) result = fmt::format("withWholeDrawnRivers(levelled({}))", result);
  assembly += fmt::format("Ground ground(Site at) {{\n{}  Ground g = {};\n{}  return g;\n}}\n\n",
                          body, result,
                          !painted            ? ""
                          : form.showsStencil ? "  shownMask = stencil.x;\n"
                          : planted           ? "  shownMask = plantingMark();\n"
                                              : "");
}

}  // namespace scree
