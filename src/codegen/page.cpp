#include <algorithm>
#include <cctype>
#include <cmath>

#include "copied.hpp"
#include "portability.hpp"
#include "scree/base/base64.hpp"
#include "scree/base/embedded.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/effect_source.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/codegen/land_rasters.hpp"
#include "scree/codegen/look_source.hpp"
#include "scree/codegen/table_sizes.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/packed_floats.hpp"
#include "scree/scene/river_course.hpp"
#include "scree/scene/vista_camera.hpp"
#include "scree/shader/glslang.hpp"

namespace scree {
namespace {

constexpr std::string_view kIdMark = "const ID = '";

/// Comments would double a page's size.
std::string withoutComments(const std::string& text) {
  std::string bare;
  size_t end = 0;
  for (const Token& token : tokenize(text)) {
    const std::string_view gap = std::string_view(text).substr(end, token.offset - end);
    if (!gap.empty()) bare += gap.find('\n') != std::string_view::npos ? '\n' : ' ';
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

std::string pageProgram(const Source& body) {
  Source source(std::string(kEsVersion).append(kSamplerPrecisions));
  source += tidied(withWebNames(body), kEsVersion, "main");
  checkGlsl(source, "not valid for a page: ");
  return withoutComments(source.text());
}

/// A stage that holds no layer.
std::string plainProgram(const Scene& scene, const std::string& stage) {
  Assembly assembly = Assembly::withConstants(controlConstants(scene, {}, true));
  return pageProgram(assembly.include("engine/" + stage + ".frag").source());
}

std::string groundProgram(const Scene& scene, const std::string& stage,
                          const std::string& macro = "") {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  Assembly assembly =
      Assembly::withConstants(controlConstants(scene, layers) + wateredConstant(scene) + macro);
  addGround(assembly, layers, {RiverForm::Textures, scene.terrain().paintings});
  return pageProgram(assembly.include("engine/" + stage + ".frag").source());
}

void addLandPrograms(const Scene& scene, const ViewMeasurements& measurements, Json& programs) {
  const auto levelProgram = [&](const std::string& stage) {
    return pageProgram(viewSource(scene, measurements, true, {"page/" + stage + ".frag"}));
  };
  programs["bake"] = groundProgram(scene, "ground/bake");
  programs["slopes"] = levelProgram("slopes");
  if (scene.shows(View::Vista) || scene.number("shadows") > 0)
    programs["light"] = levelProgram("light");
  if (scene.terrain().rivers() != nullptr && !hasRealRivers(scene.terrain())) {
    for (const char* table : tables::kRiverTables) {
      programs[table] =
          groundProgram(scene, "rivers/table", fmt::format("#define WANTED_TABLE {}Texels", table));
    }
  }
  if (!scene.shows(View::Vista)) return;
  programs["displace"] = levelProgram("displace");
  for (const char* stage : {"weather", "billows", "sky-table", "environment"})
    programs[stage] = plainProgram(scene, std::string("sky/") + stage);
}

Json tablesJson() {
  return {{"sky", arrayOf(tables::kSky)},
          {"weatherSide", tables::kWeatherSide},
          {"weatherLevels", tables::kWeatherLevels},
          {"billowsSide", tables::kBillowsSide},
          {"environmentTexels", tables::kEnvironmentTexels},
          {"riverOrders", tables::kRiverOrders},
          {"riverRatio", tables::kRiverRatio},
          {"riverReach", tables::kRiverReach},
          {"riversHiddenAt", tables::kRiversHiddenAt}};
}

Json landJson(const Scene& scene, const ViewMeasurements& measurements) {
  Json land = {{"view", viewName(scene.terrain().view)},
               {"watered", scene.terrain().watered()},
               {"riverCell", measurements.riverCell},
               {"riverMargin", scene.terrain().riverMargin()},
               {"center", arrayOf(scene.point("center"))},
               {"travel", travelOf(scene)},
               {"driftRadius", kDriftRadius},
               {"driftSpeed", driftSpeedOf(scene)},
               {"driftHeading", arrayOf(kDriftHeading)},
               {"sunSpeed", sunSpeedOf(scene)},
               {"highestSun", kHighestSun},
               {"lowestKey", kLowestKey},
               {"moonIsKey", kMoonIsKey},
               {"clearance", clearanceOf(scene)},
               {"furthest", furthestOf(scene)},
               {"tables", tablesJson()},
               {"uniforms", Json::object()},
               {"rasters", Json::object()}};
  for (const char* control :
       {"scale", "drift", "yaw", "sun", "azimuth", "moonHeight", "moonAzimuth"})
    land[control] = scene.number(control);
  for (const auto& [name, value] : rasterUniforms(scene.terrain()))
    land["uniforms"][name] = arrayOf(value);
  for (const LandRaster& raster : rastersOf(scene.terrain())) {
    raster.read([&](std::string_view bytes) {
      land["rasters"][raster.name] = {{"size", arrayOf(raster.size)},
                                      {"channels", raster.channels},
                                      {"data", packFloats(bytes)}};
    });
  }
  return land;
}

Json sceneJson(const Scene& scene, SourceTarget target, const ViewMeasurements& measurements) {
  Json data = {{"animated", isAnimated(scene)},
               {"start", std::fmod(scene.time, effectPeriod(scene))},
               {"period", effectPeriod(scene)},
               {"pyramidReach", kPyramidReach},
               {"palette", printPalette(scene.palette)},
               {"effects", Json::array()},
               {"still", base64(measurements.still)}};
  for (const NamedPalette& each : palettes())
    data["palettes"][each.name] = printPalette(each.colours);
  const std::string picture = pictureShader(scene, target, measurements).text();
  // Another author's comments hold their name and their licence.
  Json programs = {{"picture", scene.isForeign() ? picture : withoutComments(picture)}};
  for (const Layer& effect : scene.post) {
    if (!effect.on) continue;
    const PlacedLayer placed = placeAlone(effect);
    Assembly assembly = Assembly::withConstants(controlConstants(scene, {placed}, true));
    addEffects(assembly, {placed});
    programs[fmt::format("effect{}", data["effects"].size())] = pageProgram(assembly.source());
    data["effects"].push_back(effect.shader->readsBlur() ? Json(reachOf(effect)) : Json());
    if (effect.shader->readsBlur()) programs["shrink"] = plainProgram(scene, "post/shrink");
  }
  if (scene.isTerrain()) {
    addLandPrograms(scene, measurements, programs);
    data["land"] = landJson(scene, measurements);
  }
  data["programs"] = programs;
  return data;
}

/// The scene's name as part of an element's, and a hash that tells two scenes of one name apart.
std::string idOf(const Scene& scene, const std::string& data) {
  constexpr size_t kLongest = 24;
  std::string name = lowerCase(scene.name);
  std::erase_if(name, [](char c) { return c < 0 || std::isalnum(c) == 0; });
  return fmt::format("{}-{:06x}", name.empty() ? "land" : name.substr(0, kLongest),
                     std::hash<std::string>()(data) & 0xffffff);
}

}  // namespace

std::string pageSource(const Scene& scene, SourceTarget target,
                       const ViewMeasurements& measurements) {
  // With no "<" left in it, no text of the user's can close the script.
  const std::string data =
      replaceAll(printJson(sceneJson(scene, target, measurements)), "<", "\\u003c");
  const std::string id = idOf(scene, data);
  std::string module = fmt::format("{}{}{}';\nconst SCENE = {};\n", embedded("assets/page/head.js"),
                                   kIdMark, id, trim(data));
  for (const char* part : {"gpu", "motion", "rivers", "land", "sky", "effects", "painter", "frame",
                           "cover", "player", "host"}) {
    module += "\n";
    module += embedded(fmt::format("assets/page/{}.js", part));
  }
  if (target == SourceTarget::Module) return module;
  return fmt::format(fmt::runtime(embedded("assets/page/page.html")),
                     fmt::arg("title", htmlText(scene.name)), fmt::arg("id", id),
                     fmt::arg("module", module));
}

std::string linesToPaste(std::string_view module, const Path& file) {
  const std::string_view id = module.substr(module.find(kIdMark) + kIdMark.size());
  std::string address;
  for (const unsigned char c : file.filename().string()) {
    const bool plain = std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
    address += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return fmt::format(
      "<script type=\"module\" src=\"{}\"></script>\n<scree-view scene=\"{}\"></scree-view>",
      address, id.substr(0, id.find('\'')));
}

}  // namespace scree
