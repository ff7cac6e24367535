#include "scree/input/open_file.hpp"

#include <regex>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/export/sidecar.hpp"
#include "scree/io/heightmap_file.hpp"
#include "scree/io/png_scene.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/river_course.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/foreign/shadertoy.hpp"
#include "scree/store/autosave.hpp"
#include "scree/store/raster_store.hpp"

namespace scree {
namespace {

/// Of numbered frames, the first holds the rasters of all.
std::string rasterOfFirstFrame(const Path& frame, const std::string& id) {
  static const std::regex kNumber(R"(_\d{4,}$)");
  const Path first = Path(frame).replace_filename(
      std::regex_replace(frame.stem().string(), kNumber, "_0000") + frame.extension().string());
  const bool there = liesWithin(first, SceneHome::of(frame).folder) && nameIsTaken(first);
  const std::string saved = there ? sceneInPng(first) : "";
  std::string data = saved.empty() ? "" : rasterDataIn(saved, first.string(), id);
  if (data.empty()) {
    throw Error(
        "its heightmap or painting is in the first frame of the same run, NAME_0000.png, which "
        "must lie beside it");
  }
  return data;
}

/// A scene names no file outside its folder. A saved copy that equals one of the user's own layers
/// becomes that layer again, so that it reloads.
Scene withUserLayers(Scene scene) {
  std::optional<Library> library;
  for (Layer* layer : scene.layers()) {
    if (layer->shader->builtIn() || !layer->shader->files.empty()) continue;
    if (!library) library.emplace(userLayerFolder());
    for (const Shared<Shader>& own : library->list(layer->shader->kind)) {
      if (!own->builtIn() && own == layer->shader) layer->shader = own;
    }
  }
  return scene;
}

Scene openSceneFile(const Path& path, Warnings& warnings) {
  SceneHome home = SceneHome::of(path);
  home.trusted = Autosave::wrote(path);
  return parseScene(readText(path, limits::kSceneBytes), path.string(), warnings, home,
                    [&](const std::string& id) { return RasterStore(home.folder).fetch(id); });
}

}  // namespace

Path userLayerFolder() {
  return configFolder() / "layers";
}

bool isSceneOrImage(const Path& path) {
  return extensionOf(path) == ".scree" || extensionOf(path) == ".json" || mayBeHeightmap(path);
}

bool isShaderInput(const Path& path) {
  return !isSceneOrImage(path) || isShadertoyFile(path);
}

Shared<Heightmap> readHeightmap(const Path& path, const HeightmapHints& hints, Warnings* warnings) {
  Warnings unheard;
  return makeHeightmap(
      readElevation(path, sidecarOf(path), hints, warnings != nullptr ? *warnings : unheard));
}

Scene openFile(const Path& path, const Scene& base, Warnings& warnings,
               const HeightmapHints& hints) {
  if (isShaderInput(path)) return withShader(base, loadShader(path), warnings);
  if (!mayBeHeightmap(path)) return withUserLayers(openSceneFile(path, warnings));
  if (const std::string saved = sceneInPicture(path); !saved.empty()) {
    const auto fetch = [&](const std::string& id) { return rasterOfFirstFrame(path, id); };
    return withUserLayers(parseScene(saved, path.string(), warnings, SceneHome::of(path), fetch));
  }
  try {
    return withHeightmap(base, readHeightmap(path, hints, &warnings), warnings);
  } catch (const Error& error) {
    throw Error("{}{}", error.what(),
                extensionOf(path) == ".png" ? "; nor does it hold a Scree scene" : "");
  }
}

Scene withShader(Scene base, const Shared<Shader>& shader, Warnings& warnings) {
  addWarningsOf(*shader, warnings);
  if (shader->kind != Kind::Picture) {
    addLayer(base, shader);
    return base;
  }
  Scene scene = plainScene();
  scene.name = shader->project.title.empty() ? shader->name : shader->project.title;
  addLayer(scene, shader);
  // The file's wishes are another tool's names, so one that Scree lacks is no error.
  const auto tryTo = [&](const auto& wish) {
    try {
      wish();
    } catch (const UsageError& error) {
      warnings.push_back(
          fmt::format("{}: its metadata asks for an {}", shader->path.string(), error.what()));
    }
  };
  if (!shader->palette.empty()) tryTo([&] { scene.palette = parsePalette(shader->palette); });
  for (const std::string& name : shader->effects) {
    if (!sameName(name, "none")) tryTo([&] { addLayer(scene, builtInShader(Kind::Effect, name)); });
  }
  if (shader->grade.empty()) return scene;
  tryTo([&] {
    Layer& grade = addLayer(scene, builtInShader(Kind::Effect, "grade"));
    for (const auto& [name, value] : shader->grade) {
      const Param& param = *grade.shader->param(name);
      setValue(scene, grade, param, param.nearest(Value(value, 0, 0, 0)));
    }
  });
  return scene;
}

Scene withHeightmap(Scene base, const Shared<Heightmap>& heightmap, Warnings& warnings) {
  if (heightmap->guessedScale) {
    const glm::dvec2 metres = heightmap->extent() * heightmap->unit;
    warnings.push_back(fmt::format(
        "{} does not give its scale, so it is taken as {:.5g} x {:.5g} m; --cell sets it",
        heightmap->name, metres.x, metres.y));
  }
  if (heightmap->range.x == heightmap->range.y)
    warnings.push_back(
        fmt::format("{} is level: every height is {} m", heightmap->name, heightmap->range.x));
  if (base.isForeign() || !base.terrain().land.shader->readsHeightmap())
    addLayer(base, builtInShader(Kind::Land, "heightmap"));
  base.name = Path(heightmap->name).stem().string();
  base.file.clear();
  base.origin.clear();
  base.terrain().heightmap = heightmap;
  base.terrain().paintings = {};
  base.terrain().square.reset();
  base.tour.reset();
  for (Layer& filter : base.terrain().filters) setCourse(filter, Course::Real);
  setClamped(base, "scale", {heightmap->extent().y, 0});
  // A thin strip is narrower than the least `scale`, and an export must still take just that strip.
  if (heightmap->extent().y < base.number("scale") * (1 - 1e-6))
    base.terrain().square = Square{{0, 0}, heightmap->extent().y};
  setClamped(base, "metres", {heightmap->unit, 0});
  setClamped(base, "center", {0, 0});
  setClamped(base, "drift", {0, 0});
  base.phase = 0;
  // Real land has wide, low plains, which a look's sea would drown and its haze would hide.
  for (const auto& [name, most] : {std::pair("water", 0.0), std::pair("haze", 0.25)}) {
    const Param* param = base.terrain().look.shader->param(name);
    if (param == nullptr || !base.terrain().look.shader->builtIn()) continue;
    setValue(base, base.terrain().look, *param, glm::min(base.terrain().look.value(*param), most));
  }
  return base;
}

void addWarningsOf(const Shader& shader, Warnings& warnings) {
  for (const std::string& warning : shader.warnings) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
  }
}

std::string sceneInPicture(const Path& path) {
  return extensionOf(path) == ".png" ? sceneInPng(path) : "";
}

}  // namespace scree
