#include "scree/input/scene_options.hpp"

#include "scree/base/files.hpp"
#include "scree/base/text.hpp"
#include "scree/input/open_file.hpp"
#include "scree/input/real_sky.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/shadertoy.hpp"
#include "scree/store/gallery.hpp"

namespace scree {
namespace {

bool isLayerFile(const std::string& name) {
  std::error_code notAFile;
  return looksLikePath(name) && std::filesystem::is_regular_file(name, notAFile);
}

/// A plus is part of a file's name, if there is such a file.
std::string withoutPlus(const std::string& name) {
  const std::string_view bare = trim(name);
  return bare.starts_with('+') && !isLayerFile(name) ? std::string(trim(bare.substr(1))) : name;
}

std::vector<std::string> namesIn(const std::string& list) {
  return isLayerFile(list) ? std::vector{list} : split(list, ',');
}

/// A list that starts with a plus adds to the stack, and any other replaces it.
void setStack(Scene& scene, Kind kind, const std::string& list, const Library& library) {
  const std::vector<std::string> names = namesIn(list);
  if (!names.empty() && withoutPlus(names.front()) != names.front()) {
    if (withoutPlus(list).empty()) throw UsageError("name a layer after the +, as in +rills");
    for (const std::string& name : namesIn(withoutPlus(list)))
      addLayer(scene, library.find(kind, withoutPlus(name)));
    return;
  }
  (kind == Kind::Filter ? scene.terrain().filters : scene.post).clear();
  if (sameName(trim(list), "none")) return;
  for (const std::string& name : names) addLayer(scene, library.find(kind, name));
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
  // Flags with no input have always changed this preset, and may name its layers.
  if (input.empty()) return preset("dawn");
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
  if (options.filters) setStack(scene, Kind::Filter, *options.filters, library);
  if (options.post) setStack(scene, Kind::Effect, *options.post, library);
  if (options.view) setView(scene, parseView(*options.view));
  if (options.when || options.where)
    setRealSky(scene, options.when.value_or("now"), options.where.value_or(""), false);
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
