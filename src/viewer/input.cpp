#include "scree/viewer/input.hpp"

#include <regex>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/export/sidecar.hpp"
#include "scree/io/heightmap_file.hpp"
#include "scree/io/png_scene.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/gallery.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/shadertoy.hpp"
#include "scree/viewer/autosave.hpp"
#include "scree/viewer/raster_store.hpp"

namespace scree {
namespace {

void replaceStack(Scene& scene, Kind kind, const std::string& list, const Library& library) {
  (kind == Kind::Filter ? scene.terrain().filters : scene.post).clear();
  if (sameName(trim(list), "none")) return;
  std::error_code notAFile;
  const bool onePath = looksLikePath(list) && std::filesystem::is_regular_file(list, notAFile);
  for (const std::string& name : onePath ? std::vector{list} : split(list, ',')) {
    addLayer(scene, library.find(kind, name));
  }
}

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

void addWarningsOf(const Shader& shader, Warnings& warnings) {
  for (const std::string& warning : shader.warnings) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
  }
}

/// Empty for any file but a PNG that Scree rendered.
std::string sceneInPicture(const Path& path) {
  return extensionOf(path) == ".png" ? sceneInPng(path) : "";
}

/// The hints describe a heightmap's own file. One that a scene holds has been read already.
void warnOfIgnoredHints(const SceneOptions& options, Warnings& warnings) {
  const HeightmapHints& hints = options.hints;
  if (hints == HeightmapHints() || options.heightmap) return;
  if (mayBeHeightmap(options.input) && nameIsTaken(options.input) &&
      sceneInPicture(options.input).empty())
    return;
  for (const auto& [flag, given] : {std::pair("--encoding", hints.encoding.has_value()),
                                    {"--band", hints.band.has_value()},
                                    {"--cell", hints.cell.has_value()},
                                    {"--height-unit", hints.heightUnit.has_value()}}) {
    if (given)
      warnings.push_back(
          fmt::format("{} is ignored: it describes a heightmap's file, and none is opened", flag));
  }
}

Scene openInput(const SceneOptions& options, Warnings& warnings) {
  const std::string& input = options.input;
  if (options.shader && !isShadertoyFile(input))
    throw UsageError("--shader chooses among the shaders in a file of Shadertoy's JSON");
  if (options.shader)
    return withShader({}, loadShader(input, {.choice = *options.shader}), warnings);
  if (input.empty()) return firstScene();
  const auto known = namesOf(presets());
  std::error_code notAFile;
  const bool isPreset = std::ranges::count(known, lowerCase(input)) > 0;
  if (isPreset) return preset(input);
  if (!std::filesystem::exists(input, notAFile)) {
    for (const Path& saved : galleryFiles()) {
      if (sameName(saved.stem().string(), trim(input))) return openFile(saved, {}, warnings);
    }
    if (!looksLikePath(input)) return preset(input);
  }
  return openFile(input, preset("gully"), warnings, options.hints);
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
  setClamped(base, "scale", {heightmap->extent().y, 0});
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

Scene buildScene(const SceneOptions& options, const Library& library, Warnings& warnings) {
  Scene scene = openInput(options, warnings);
  warnOfIgnoredHints(options, warnings);
  if (scene.isForeign() &&
      (options.land || options.look || options.filters || options.view || options.heightmap)) {
    throw UsageError(
        "{} draws a whole picture: --land, --filter, --look, --view and --heightmap do not apply "
        "to it",
        options.input);
  }
  if (options.land) addLayer(scene, library.find(Kind::Land, *options.land));
  if (options.land && options.heightmap && !scene.terrain().land.shader->readsHeightmap())
    throw UsageError("--land and --heightmap both give the land; use one");
  if (options.look) addLayer(scene, library.find(Kind::Look, *options.look));
  if (options.heightmap)
    scene =
        withHeightmap(scene, readHeightmap(*options.heightmap, options.hints, &warnings), warnings);
  if (options.filters) replaceStack(scene, Kind::Filter, *options.filters, library);
  if (options.post) replaceStack(scene, Kind::Effect, *options.post, library);
  if (options.view) setView(scene, parseView(*options.view));
  for (const std::string& assignment : options.assignments) assign(scene, assignment);
  for (const std::string& assignment : options.keys)
    std::ranges::copy(assignKey(scene, assignment), std::back_inserter(warnings));
  for (const std::string& assignment : options.channels) assignChannel(scene, assignment);
  if (scene.isForeign())
    std::ranges::copy(channelNotices(scene.foreign()), std::back_inserter(warnings));
  for (const Layer* layer : scene.layers()) addWarningsOf(*layer->shader, warnings);
  return scene;
}

}  // namespace scree
