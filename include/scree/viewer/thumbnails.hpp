#pragma once

#include "scree/render/renderer.hpp"
#include "scree/ui/state.hpp"

namespace scree {

/// Draws the small pictures that the panels ask for, one at a time and a little in each task.
class Thumbnails {
public:
  /// `density` is pixels per point.
  Thumbnails(Gpu& gpu, double density) : gpu_(gpu), density_(density) {}

  /// Works until about `deadline`, and returns whether a picture was finished. The textures that
  /// ready() gave before this call last until the next.
  bool advance(const std::vector<ui::ThumbnailOrder>& orders, double deadline);

  const std::map<std::string, ui::Thumbnail>& ready() const { return ready_; }

private:
  Work draw(ui::ThumbnailOrder order);

  Gpu& gpu_;
  double density_;
  std::optional<Renderer> renderer_;
  std::map<std::string, ui::Thumbnail> ready_;
  std::map<std::string, Texture> textures_;
  Scene searched_;  // the last scene whose views were found
  std::vector<Viewpoint> views_;
  std::optional<Viewpoint> viewpoint_;  // of the picture in hand
  Texture drawn_;
  Texture retired_;
  ui::ThumbnailOrder order_;
  Work work_;
};

/// Whether a picture of that version is still to come.
bool isOwed(const ui::ThumbnailOrder& order, const std::map<std::string, ui::Thumbnail>& ready);

}  // namespace scree
