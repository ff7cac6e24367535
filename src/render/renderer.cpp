#include "scree/render/renderer.hpp"

#include "scree/render/foreign_view.hpp"
#include "scree/render/map_view.hpp"
#include "scree/render/orbit_view.hpp"
#include "scree/render/vista_view.hpp"

namespace scree {
namespace {

/// Keeps the unit, with its caches, if it is of this type already.
template <class Unit, class... Arguments>
void ensureUnit(std::unique_ptr<ViewRenderer>& unit, Arguments&&... arguments) {
  if (dynamic_cast<Unit*>(unit.get()) == nullptr)
    unit = std::make_unique<Unit>(std::forward<Arguments>(arguments)...);
}

}  // namespace

ViewRenderer& Renderer::viewFor(const Scene& scene) {
  const ViewRenderer* before = view_.get();
  if (scene.foreign() != nullptr) {
    ensureUnit<ForeignView>(view_, gpu_);
  } else if (scene.terrain().view == View::Map) {
    ensureUnit<MapView>(view_, gpu_, cacheSide_);
  } else if (scene.terrain().view == View::Orbit) {
    ensureUnit<OrbitView>(view_, gpu_);
  } else {
    ensureUnit<VistaView>(view_, gpu_);
  }
  if (view_.get() != before) held_.reset();
  return *view_;
}

Work Renderer::draw(const Scene& scene, Frame frame, Texture& target) {
  progress_ = 0;
  ViewRenderer& view = viewFor(scene);
  target.ensure({frame.region.size()});
  const Canvas output{&target, frame.region.low};
  const bool hasPost = !PostChain::effectsOf(scene).empty();
  Frame padded = frame;
  padded.region =
      frame.region.grown(PostChain::margin(scene, frame.image)).within(Rect::ofSize(frame.image));
  Canvas canvas = output;
  if (hasPost || view.accumulates(scene, frame)) {
    // Half floats would round away the last of many samples.
    beforePost_.ensure(
        {padded.region.size(), frame.samples > 16 ? Format::Rgba32f : Format::Rgba16f});
    canvas = {&beforePost_, padded.region.low};
  }
  const auto readsDepth = [](const Layer* effect) { return effect->shader->readsDepth(); };
  if (std::ranges::any_of(PostChain::effectsOf(scene), readsDepth)) canvas.depths = &depths_;

  std::optional<Picture> wanted;
  if (hasPost && scene.foreign() == nullptr) {
    wanted = {scene, motionOf(scene), padded, canvas.depths != nullptr};
    wanted->scene.post.clear();
    wanted->scene.time = 0;
  }
  if (!wanted || wanted != held_) {
    held_.reset();
    depths_.subject = 0;
    co_yield view.draw(scene, padded, canvas, progress_);
    held_ = std::move(wanted);
  }
  if (hasPost) {
    co_yield post_.run(scene, frame, canvas, output);
  } else if (canvas.texture != &target) {
    gpu_.copy(beforePost_, Rect::ofSize(target.size()), target, Rect::ofSize(target.size()));
  }
}

void compileScene(Gpu& gpu, const Scene& scene) {
  Renderer(gpu).viewFor(scene).compile(scene);
  for (const auto& effects : placeEffects(scene)) gpu.program(effectRecipe(effects));
}

}  // namespace scree
