#include "scree/render/renderer.hpp"

#include "scree/render/foreign/foreign_view.hpp"
#include "scree/render/map_view.hpp"
#include "scree/render/orbit_view.hpp"
#include "scree/render/vista_view.hpp"

namespace scree {
namespace {

/// Keeps the view, with its caches, if it is of this type already.
template <class Type, class... Arguments>
void ensureView(std::unique_ptr<ViewRenderer>& view, Arguments&&... arguments) {
  if (dynamic_cast<Type*>(view.get()) == nullptr)
    view = std::make_unique<Type>(std::forward<Arguments>(arguments)...);
}

}  // namespace

ViewRenderer& Renderer::viewFor(const Scene& scene) {
  const ViewRenderer* before = view_.get();
  if (scene.isForeign()) {
    ensureView<ForeignView>(view_, gpu_, options_.live);
  } else if (scene.terrain().view == View::Map) {
    ensureView<MapView>(view_, gpu_, options_.cacheSide);
  } else if (scene.terrain().view == View::Orbit) {
    ensureView<OrbitView>(view_, gpu_);
  } else {
    ensureView<VistaView>(view_, gpu_);
  }
  if (view_.get() != before) beforePostHolds_.reset();
  return *view_;
}

bool Renderer::isBaked(const Scene& scene, Frame frame) {
  frame.cacheShare = cacheShare_;
  return viewFor(scene).isBaked(scene, frame);
}

Work Renderer::withinMemory(const Scene& scene, Frame frame, std::function<Work(Frame)> start) {
  constexpr double kStep = 0.7;  // about half the memory
  constexpr double kLeastShare = 0.15;
  frame.cacheShare = cacheShare_;
  for (bool drawn = false; !drawn;) {
    try {
      Work work = start(frame);
      while (work.step()) co_yield Work::Pause{};
      checkGpuMemory();
      drawn = true;
    } catch (const OutOfGpuMemory&) {
      view_.reset();
      beforePostHolds_.reset();
      frame.cacheShare *= kStep;
      if (scene.isForeign() || frame.cacheShare < kLeastShare) throw;
    }
  }
  if (std::exchange(cacheShare_, frame.cacheShare) == frame.cacheShare) co_return;
  warnings = {fmt::format("the GPU ran out of memory, so the land is drawn {:.0f}% as finely",
                          100 * cacheShare_)};
}

Work Renderer::draw(const Scene& scene, Frame frame, Texture& target) {
  return withinMemory(scene, frame, [this, &scene, &target](const Frame& fitted) {
    return drawOnce(scene, fitted, target);
  });
}

Work Renderer::drawOnce(const Scene& scene, Frame frame, Texture& target) {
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
  if (hasPost && scene.isTerrain()) {
    wanted = {scene, motionOf(scene), padded, canvas.depths != nullptr};
    wanted->scene.post.clear();
    wanted->scene.time = 0;
  }
  if (!wanted || wanted != beforePostHolds_) {
    beforePostHolds_.reset();
    depths_.subject = 0;
    co_yield view.draw(scene, padded, canvas, progress_);
    beforePostHolds_ = std::move(wanted);
  }
  if (hasPost) {
    co_yield post_.run(scene, frame, canvas, output);
  } else if (canvas.texture != &target) {
    gpu_.copy(beforePost_, Rect::ofSize(target.size()), target, Rect::ofSize(target.size()));
  }
}

Work Renderer::drawLight(const Scene& scene, Frame frame, Texture& light, Depths& distances) {
  progress_ = 0;
  light.ensure({frame.region.size(), Format::Rgba32f});
  const bool givesColour = scene.terrain().look.shader->givesColour();
  const Canvas canvas{&light, frame.region.low, &distances,
                      givesColour ? Transfer::Decoded : Transfer::Light};
  return withinMemory(scene, frame, [this, &scene, canvas](const Frame& fitted) {
    return viewFor(scene).draw(scene, fitted, canvas, progress_);
  });
}

void compileScene(Gpu& gpu, const Scene& scene) {
  Renderer(gpu).viewFor(scene).compile(scene);
  for (const auto& effects : placeEffects(scene)) gpu.program(effectRecipe(effects));
}

}  // namespace scree
