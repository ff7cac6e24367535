#include "scree/codegen/standalone.hpp"

#include "copied.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/animation.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/timeline.hpp"

namespace scree {
namespace {

void addTerrainParts(const Scene& scene, SourceTarget target, std::vector<std::string>& parts) {
  const Terrain& terrain = scene.terrain();
  if (terrain.paintings.any() && !isPage(target)) parts.emplace_back("the painting");
  if (isHeightFunction(target)) return;
  const Shader& look = *terrain.look.shader;
  if (terrain.view != View::Map && look.hasForest())
    parts.emplace_back("plants and stones that stand up");
  if (isPage(target)) return;
  if (terrain.view == View::Map && scene.number("shadows") > 0) parts.emplace_back("cast shadows");
  if (terrain.view == View::Vista && look.hasCrags()) parts.emplace_back("crags and stones");
  if (terrain.rivers() != nullptr) parts.emplace_back("the smaller rivers and their valleys");
}

void addForeignParts(const Foreign& foreign, SourceTarget target, std::vector<std::string>& parts) {
  const Shader& shader = *foreign.layer.shader;
  // Shadertoy's tabs get the text as its author wrote it, which reads the site's own mouse.
  const bool keepsMouse = target == SourceTarget::Shadertoy && needsMoreThanOneShader(foreign);
  if (!keepsMouse && (readsHostValue(shader, "@hover") || readsHostValue(shader, "@drag")))
    parts.emplace_back("the moving mouse");
  for (const Channel& channel : channelsOf(foreign)) {
    if (channel.input.kind != ChannelKind::Buffer && channel.input.kind != ChannelKind::Black)
      parts.push_back(
          fmt::format("what is on channel {} ({})", channel.key, inputName(channel.input)));
  }
}

}  // namespace

bool needsMeasurements(const Scene& scene, SourceTarget target) {
  return isPage(target) || (scene.shows(View::Orbit) && !isHeightFunction(target));
}

void checkCarried(const Scene& scene, const SourceRequest& request) {
  checkPrefix(request.prefix);
  if (scene.isForeign()) {
    if (isHeightFunction(request.target))
      throw UsageError("this shader draws a picture, and has no heights to give");
    if (isPage(request.target) && needsMoreThanOneShader(scene.foreign())) {
      throw Error(
          "a page cannot carry buffers or textures; the other targets give each pass, and render "
          "makes a video");
    }
    if (request.target == SourceTarget::Godot && needsMoreThanOneShader(scene.foreign())) {
      throw Error(
          "Godot's source cannot carry buffers or textures; the targets webgl2 and glsl330 give "
          "each pass");
    }
    return;
  }
  const auto& map = scene.terrain().heightmap;
  if (!map) return;
  if (!isPage(request.target))
    throw Error("only a page can carry a heightmap: use html, or export a picture or terrain");
  if (const Size size = map->metres.size; std::max(size.x, size.y) > limits::kPageHeightmapSide) {
    throw Error("the heightmap is {} x {}, and a page's limit is {} a side", size.x, size.y,
                limits::kPageHeightmapSide);
  }
}

std::vector<std::string> leftOut(const Scene& scene, SourceTarget target) {
  std::vector<std::string> parts;
  if (scene.isTerrain()) {
    addTerrainParts(scene, target, parts);
  } else {
    addForeignParts(scene.foreign(), target, parts);
  }
  if (lastKeyTime(scene)) parts.emplace_back("the timeline's keys");
  if (scene.tour && !isHeightFunction(target)) parts.emplace_back("the tour");
  const auto needsDepth = [](const Layer& effect) {
    return effect.on && effect.shader->readsDepth();
  };
  if (isPage(target) && std::ranges::any_of(scene.post, needsDepth))
    parts.emplace_back("depth for the effects");
  std::vector<std::string> effects;
  for (const Layer& effect : scene.post) {
    if (effect.on) effects.push_back(effect.shader->name);
  }
  if (!effects.empty() && !isPage(target) && !isHeightFunction(target))
    parts.push_back(fmt::format("post effects ({})", join(effects, ", ")));
  return parts;
}

Warnings sourceNotes(const Scene& scene, SourceTarget target) {
  Warnings notes;
  if (const std::vector<std::string> parts = leftOut(scene, target); !parts.empty())
    notes.push_back(fmt::format("Not carried: {}.", join(parts, "; ")));
  if (scene.isForeign()) {
    if (scene.foreign().layer.shader->project.passes.size() > 1) {
      notes.emplace_back(
          "Each pass stands under its name. Run them in that order, the buffers into 32-bit "
          "floats.");
    }
    return notes;
  }
  if (!isHeightFunction(target) && !scene.shows(View::Map)) {
    notes.push_back(
        fmt::format("This is the {} view. The map (--view map) gives flat source, which is faster.",
                    viewName(scene.terrain().view)));
  }
  if (isHeightFunction(target) && scene.terrain().rivers() != nullptr)
    notes.emplace_back(
        "Rivers make each call some 400 times dearer: call it once, and keep the heights.");
  return notes;
}

std::string standaloneSource(const Scene& scene, const SourceRequest& request,
                             const ViewMeasurements& measurements) {
  checkCarried(scene, request);
  const Scene plain = withPlainDrift(scene);
  if (isPage(request.target)) return pageSource(plain, request.target, measurements);
  if (isHeightFunction(request.target)) return heightFunction(plain, request);
  return spaced(pictureShader(plain, request.target, measurements));
}

}  // namespace scree
