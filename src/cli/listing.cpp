#include "scree/cli/listing.hpp"

#include "scree/base/json.hpp"
#include "scree/base/text.hpp"
#include "scree/palette/own_palettes.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/presets.hpp"
#include "scree/shader/value_json.hpp"
#include "scree/store/gallery.hpp"

namespace scree {
namespace {

constexpr std::array<std::pair<const char*, Kind>, 4> kLayerKinds = {{{"lands", Kind::Land},
                                                                      {"filters", Kind::Filter},
                                                                      {"looks", Kind::Look},
                                                                      {"post", Kind::Effect}}};
constexpr const char* kPaletteHelp =
    "A palette's name, or four colours: soil, rock, crests, low ground";

std::vector<NamedPalette> allPalettes() {
  std::vector<NamedPalette> all = palettes();
  std::ranges::copy(ownPalettes().palettes, std::back_inserter(all));
  return all;
}

Json listedJson(const Library& library, Scene* scene) {
  Json json = {{"presets", namesOf(presets())}};
  for (const auto& [key, kind] : kLayerKinds) json[key] = library.names(kind);
  json["palettes"] = namesOf(allPalettes());
  json["gallery"] = Json::array();
  for (const Path& file : galleryFiles()) json["gallery"].push_back(file.stem().string());
  if (scene == nullptr) return json;
  json["params"] = Json::array();
  for (const Control& control : controlsOf(*scene)) {
    const Param& param = *control.param;
    Json entry = {{"name", control.name},
                  {"type", param.typeName()},
                  {"default", valueJson(param, param.initial)},
                  {"value", valueJson(param, control.layer->value(param))},
                  {"min", param.min},
                  {"max", param.max},
                  {"help", param.help}};
    if (!param.choices.empty()) entry["choices"] = namesOf(param.choices);
    json["params"].push_back(entry);
  }
  if (scene->isTerrain()) return json;
  const Shader& shader = *scene->foreign().layer.shader;
  json["credit"] = shader.project.credit;
  json["passes"] = namesOf(shader.project.passes);
  json["channels"] = json["constants"] = Json::object();
  for (const Channel& channel : channelsOf(scene->foreign()))
    json["channels"][channel.key] = inputName(channel.input);
  for (const Constant& constant : shader.constants)
    json["constants"][constant.name] = constant.value;
  return json;
}

std::string namesText(const Library& library) {
  std::string text = "presets\n";
  for (const Preset& each : presets()) text += fmt::format("  {:<15}{}\n", each.name, each.about);
  for (const Path& file : galleryFiles())
    text += fmt::format("  {:<14} Yours: {}\n", file.stem().string(), file.string());
  for (const auto& [key, kind] : kLayerKinds) {
    text += fmt::format("\n{}\n", key);
    for (const Shared<Shader>& shader : library.list(kind))
      text += fmt::format("  {:<14} {}\n", shader->name, shader->description);
  }
  text += "\npalettes\n";
  for (const NamedPalette& each : allPalettes())
    text += fmt::format("  {:<15}{}\n", each.name, printPalette(each.colours));
  return text;
}

std::string projectText(const Foreign& foreign) {
  const Shader& shader = *foreign.layer.shader;
  std::string text;
  for (const Constant& each : shader.constants) {
    if (std::ranges::count(shader.sliders, each.name) > 0) continue;
    text += fmt::format("{:<32} {:<14} A constant, until it is set\n",
                        fmt::format("{}={}", each.name, each.value), each.type);
  }
  for (const Channel& channel : channelsOf(foreign))
    text += fmt::format("--channel {}={}\n", channel.key, inputName(channel.input));
  return shader.project.credit.empty() ? text : text + "\n" + shader.project.credit + "\n";
}

std::string controlsText(Scene& scene) {
  std::string text;
  for (const Control& control : controlsOf(scene)) {
    const Param& param = *control.param;
    std::string range = param.typeName();
    if (param.type == ParamType::Choice) range = join(namesOf(param.choices), "|");
    if (param.type == ParamType::Float || param.type == ParamType::Int)
      range = fmt::format("{}..{}", param.min, param.max);
    text += fmt::format("{:<32} {:<14} {}\n",
                        control.name + "=" + param.print(control.layer->value(param)), range,
                        param.help);
  }
  return text + fmt::format("{:<47} {}\n", "palette=" + printPalette(scene.palette), kPaletteHelp);
}

}  // namespace

std::string listing(const Library& library, const Scene* scene, bool asJson) {
  Scene copy = scene != nullptr ? *scene : Scene();
  if (asJson) return printJson(listedJson(library, scene != nullptr ? &copy : nullptr));
  if (scene == nullptr) return namesText(library);
  return controlsText(copy) + (copy.isForeign() ? projectText(copy.foreign()) : "");
}

}  // namespace scree
