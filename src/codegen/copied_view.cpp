#include <array>

#include "copied.hpp"
#include "portability.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/codegen/look_source.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/vista_camera.hpp"
#include "scree/shader/foreign/dialects.hpp"
#include "scree/shader/glslang.hpp"
#include "translate/translate.hpp"

namespace scree {
namespace {

constexpr std::string_view kUniforms =
    "uniform vec2 u_resolution;  // pixels\nuniform float u_time;       // seconds\n\n";
constexpr std::string_view kMain =
    "out vec4 @fragmentColour;\n\n"
    "void main() { @fragmentColour = @drawPixel(gl_FragCoord.xy, u_resolution, u_time); }\n";
constexpr std::string_view kMainImage =
    "void mainImage(out vec4 colour, in vec2 pixel) {\n"
    "  colour = @drawPixel(pixel, iResolution.xy, iTime);\n}\n";
constexpr std::string_view kGodotFragment = R"(
// Godot does not tell a shader the size of its item, but UV's change from pixel to pixel does.
void fragment() {
  vec2 across = dFdx(UV), down = dFdy(UV);
  vec2 size = round(inversesqrt(across * across + down * down));
  COLOR = @drawPixel(vec2(UV.x, 1.0 - UV.y) * size, size, TIME);
}
)";
// What Shadertoy puts after a pass.
constexpr std::string_view kShadertoyMain =
    "out vec4 shadertoy_out;\nvoid main() { mainImage(shadertoy_out, gl_FragCoord.xy); }\n";

/// Pruning leaves those that the view reads.
std::string viewConstants(const Scene& scene, const ViewMeasurements& measurements) {
  std::string text = "// Motion, and the view\n";
  const auto add = [&](const char* name, std::initializer_list<double> values, const char* help) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const double value : values) parts.push_back(floatLiteral(value));
    const std::string code =
        parts.size() == 1 ? fmt::format("const float {} = {};", name, parts[0])
                          : fmt::format("const vec2 {} = vec2({});", name, join(parts, ", "));
    text += fmt::format("{:<46}  // {}\n", code, help);
  };
  const auto& map = scene.terrain().heightmap;
  const glm::dvec2 ends = map ? map->extent() / 2.0 : glm::dvec2(limits::kNumber);
  const glm::dvec2 weather = weatherStartOf(scene);
  add("START", {travelOf(scene)}, "How far drift had come, in seconds at drift 1");
  add("DRIFT_RADIUS", {kDriftRadius}, "Of the circle that the view follows");
  add("DRIFT_SPEED", {driftSpeedOf(scene)}, "World units a second at drift 1");
  add("DRIFT_HEADING", {kDriftHeading.x, kDriftHeading.y}, "East and north");
  add("SUN_SPEED", {sunSpeedOf(scene)}, "Radians a second at drift 1");
  add("HIGHEST_SUN", {kHighestSun}, "Radians");
  add("SUN_HEIGHT", {scene.number("sun")}, "On the scale of `sun`; it may be below the horizon");
  add("LOWEST_KEY", {kLowestKey}, "The light that casts shadows is never lower");
  add("MOON_IS_KEY", {kMoonIsKey}, "With the sun lower than this, that light is the moon");
  add("CLOCK_SPEED", {kClockSpeed}, "Of waves, against their real pace, at drift 1");
  add("CLOCK_PERIOD", {kClockPeriod}, "Seconds after which they repeat");
  add("WIND_SPEED", {kWindSpeed}, "World units a second at drift 1");
  add("WEATHER_TILE", {kWeatherTile}, "World units after which the clouds repeat");
  add("WEATHER_START", {weather.x, weather.y}, "Which clouds");
  add("CLEARANCE", {clearanceOf(scene)}, "Of the eye, in world units");
  add("EYE_RADIUS", {kEyeRadius}, "Of the ground that lifts the eye, in clearances");
  add("EYE_SOFTNESS", {kEyeSoftness}, "Ground this many clearances lower counts little");
  add("LEAST_CLEARANCE", {kLeastClearance}, "As a share of the usual one");
  add("FILM_TOE", {filmToeOf(scene)}, "Less light than this falls away to black");
  add("FURTHEST", {furthestOf(scene)}, "Where the land has faded into the air");
  add("LAND_ENDS", {ends.x, ends.y}, "How far the land reaches each way");
  add("RELIEF", {measurements.relief.x, measurements.relief.y},
      "The usual lowest and highest ground");
  add("ORBIT_FIELD", {kOrbitField}, "The picture's height at a depth of 1");
  add("BLOCK_BASE", {measurements.block.base()}, "Heights, in widths of the block");
  add("BLOCK_LOW", {measurements.block.low}, "Its lowest ground");
  add("BLOCK_MEAN", {measurements.block.mean}, "Its mean ground");
  add("BLOCK_HIGH", {measurements.block.high}, "Its highest ground");
  return text + "\n";
}

/// What the engine would set, the copy sets for itself.
Source withPlainGlobals(const Source& source) {
  constexpr std::string_view kWord = "uniform ";
  std::vector<Edit> edits;
  for (const Declaration& each : declarationsIn(source.text())) {
    if (each.storage == "uniform" && each.name.starts_with("e_"))
      edits.push_back({each.begin, each.begin + kWord.size(), ""});
  }
  return source.edited(std::move(edits));
}

Source terrainPicture(const Scene& scene, const ViewMeasurements& measurements, bool forPage) {
  std::vector<std::string> files = {forPage ? "page/levels.glsl" : "copy/ground.glsl"};
  if (scene.shows(View::Vista))
    files.emplace_back(forPage ? "page/environment.glsl" : "copy/environment.glsl");
  files.push_back(fmt::format("copy/{}.glsl", viewName(scene.terrain().view)));
  return viewSource(scene, measurements, forPage, files);
}

/// glslang checks the code before and after it is rewritten. Only Godot could check the rest.
Source godotShader(const Source& picture, const std::string& prefix, const std::string& header) {
  const auto checked = [&](const Source& code) {
    checkGlsl((Source(kEsVersion) += code) += "void main() {}", notValidFor(SourceTarget::Godot));
    return code;
  };
  const std::string entry = prefix + "drawPixel";
  const Source glsl = checked(tidied(withWebNames(picture), kEsVersion, entry));
  Source shader(header + "// For Godot 4.4 or later. Put it on a ColorRect of any size.\n");
  shader += "shader_type canvas_item;\nrender_mode unshaded;\n\n";
  shader += checked(withGodotNames(godotCode(simpleGlsl(glsl), entry)));
  return shader += replaceAll(std::string(kGodotFragment), "@", prefix);
}

}  // namespace

std::string notValidFor(SourceTarget target) {
  return fmt::format("not valid for {}: ", sourceTargetNames()[static_cast<size_t>(target)]);
}

Source viewSource(const Scene& scene, const ViewMeasurements& measurements, bool forPage,
                  const std::vector<std::string>& files) {
  const std::vector<PlacedLayer> ground = placeGround(scene);
  std::vector<PlacedLayer> layers = ground;
  layers.push_back(placeAlone(scene.terrain().look));
  Assembly assembly = Assembly::withConstants(controlConstants(scene, layers, forPage) +
                                              viewConstants(scene, measurements) +
                                              viewMacros(scene) + wateredConstant(scene) + "\n");
  if (!forPage) addGround(assembly, ground, {RiverForm::Largest});
  addLook(assembly, scene.terrain().look, scene.shows(View::Vista));
  for (const std::string& file : files) assembly.include("engine/" + file);
  return withPlainGlobals(assembly.source());
}

Source checkedShader(const Source& picture, const std::string& prefix, SourceTarget target,
                     const std::string& header, bool tidies) {
  if (target == SourceTarget::Godot) return godotShader(picture, prefix, header);
  const bool shadertoy = target == SourceTarget::Shadertoy;
  std::string version(target == SourceTarget::Glsl330 ? kDesktopVersion : kEsVersion);
  if (isPage(target)) version += kSamplerPrecisions;
  Source body(shadertoy ? "" : kUniforms);
  body += target == SourceTarget::Glsl330 ? withPackingFunctions(picture, prefix)
                                          : withWebNames(picture);
  body += replaceAll(std::string(shadertoy ? kMainImage : kMain), "@", prefix);
  if (tidies) body = tidied(body, version, shadertoy ? "mainImage" : "main");
  if (shadertoy) checkForShadertoy(body, "");
  if (!shadertoy) checkGlsl(Source(version) += body, notValidFor(target));
  return Source((shadertoy ? "" : version + "\n") + header) += body;
}

void checkForShadertoy(const Source& body, const std::string& samplers) {
  std::string inputs = samplers;
  for (const char* name : {"iResolution", "iTime", "iTimeDelta", "iFrame", "iFrameRate", "iMouse",
                           "iDate", "iSampleRate"}) {
    inputs += fmt::format("uniform {} {};\n", hostInput(name)->type, name);
  }
  Source whole(std::string(kEsVersion).append(kSamplerPrecisions) + inputs);
  whole += body;
  checkGlsl(whole += kShadertoyMain, notValidFor(SourceTarget::Shadertoy));
}

Source pictureShader(const Scene& scene, SourceTarget target,
                     const ViewMeasurements& measurements) {
  if (scene.isForeign()) return foreignShaders(scene, target);
  return checkedShader(terrainPicture(scene, measurements, isPage(target)), "", target,
                       headerOf(scene, target), true);
}

}  // namespace scree
