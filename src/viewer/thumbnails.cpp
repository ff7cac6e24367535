#include "scree/viewer/thumbnails.hpp"

#include "scree/scene/foreign/channels.hpp"
#include "scree/viewer/reports.hpp"
#include "scree/viewfinder/viewfinder.hpp"

namespace scree {

bool isOwed(const ui::ThumbnailOrder& order, const std::map<std::string, ui::Thumbnail>& ready) {
  const auto found = ready.find(order.slot);
  return found == ready.end() || found->second.version != order.version;
}

Work Thumbnails::draw(ui::ThumbnailOrder order) {
  constexpr double kLongestRun = 0.2;  // seconds of a shader's frames
  constexpr int kSamples = 2;
  viewpoint_.reset();
  Scene scene = order.scene();
  if (order.viewRank > 0) {
    if (views_.empty() || searched_ != scene) {
      views_.clear();
      searched_ = scene;
      const ViewfinderOptions options{.aspect = aspectOf(order.points)};
      co_yield findViews(gpu_, scene, options, views_);
    }
    standAt(scene, viewpoint_.emplace(views_[(order.viewRank - 1) % views_.size()]));
  }
  if (keepsState(scene)) scene.time = std::min(scene.time, kLongestRun);
  const Size size = glm::max(Size(glm::dvec2(order.points) * density_), 1);
  if (!renderer_) renderer_.emplace(gpu_);
  Frame frame = Frame::whole(size, std::min(usualSamples(scene), kSamples));
  // Small plants and their shadows hardly show here, and would take a processor seconds to compile.
  if (Gpu::isLlvmpipe() && scene.shows(View::Vista)) frame.quality = Quality::Draft;
  co_yield renderer_->draw(scene, frame, drawn_);
}

bool Thumbnails::advance(const std::vector<ui::ThumbnailOrder>& orders, double deadline) {
  retired_ = Texture();
  const auto isInHand = [&](const ui::ThumbnailOrder& each) {
    return each.slot == order_.slot && each.version == order_.version;
  };
  if (std::ranges::none_of(orders, isInHand)) work_ = {};
  if (!work_.running()) {
    const auto next =
        std::ranges::find_if(orders, [&](const auto& each) { return isOwed(each, ready_); });
    if (orders.empty()) renderer_.reset();  // with its caches
    if (next == orders.end()) return false;
    work_ = draw(order_ = *next);
  }
  Reports unheard;  // a scene that fails says why when it is opened
  const bool succeeded = unheard.attempt([&] { work_.runUntil(deadline); });
  if (work_.running()) return false;
  retired_ = std::exchange(textures_[order_.slot], succeeded ? std::move(drawn_) : Texture());
  drawn_ = Texture();
  ready_[order_.slot] = {order_.version, textures_[order_.slot].id(), viewpoint_};
  return true;
}

}  // namespace scree
