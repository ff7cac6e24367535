#pragma once

#include <array>
#include <optional>

#include "scree/render/pacer.hpp"
#include "scree/render/renderer.hpp"

namespace scree {

/// The picture in the window. While the scene is being edited, or the vista flies, it draws drafts
/// that are small enough to hold the frame rate; at rest it refines to what a file would get, and
/// then stops.
class Preview {
public:
  explicit Preview(Gpu& gpu) : gpu_(gpu), full_(gpu, {.live = true}), rough_(gpu) {}

  /// Works on the picture until about `deadline` on clockSeconds(). Returns whether a new one is
  /// ready. While `playing`, a change of time alone is not an edit.
  bool advance(const Scene& scene, Size size, bool playing, double deadline);

  /// Stretches the latest picture over a texture.
  void present(const Texture& target);

  /// The latest picture. Its OpenGL texture is left alone until another picture is ready and
  /// advance() is called again, so a second context may show it meanwhile.
  const Texture& picture() const { return front_; }

  /// Whether advance() has work in hand, or a draft still to refine.
  bool busy() const;

  /// Whether there is work in hand that should go on without a wait.
  bool drawing() const { return work_.running(); }

  /// Whether there has been a picture of the scene's own view.
  bool begun() const { return shown_ && shown_->purpose != Purpose::Overview; }

  /// Whether the picture has its full resolution, and is of the latest edit.
  bool sharp() const {
    return shown_ && shown_->frame.drawn.value_or(shown_->frame.image) == size_ &&
           shown_->scene.sameWork(latest_);
  }

  /// The same, or as sharp as flight lets it be.
  bool steady() const {
    return sharp() ||
           (shown_ && shown_->purpose == Purpose::Flight && shown_->scene.sameWork(latest_));
  }

  /// What the latest picture took to draw, for each of its samples.
  double seconds() const { return shown_ ? shown_->seconds / shown_->frame.samples : 0; }

  /// Of the latest picture.
  std::optional<Scene> scene() const {
    return shown_ ? std::optional(shown_->scene) : std::nullopt;
  }
  const PickData& pickData() const { return pickData_; }
  Warnings takeWarnings();

  /// Off, every picture is drawn at full resolution.
  bool drafts = true;
  /// An edit is over when this long has passed without another. Until then only drafts are drawn.
  double restSeconds = 0.18;
  /// Draws are paced, so a step this long is compiling. The first picture is then a map, and
  /// the second a vista with no plants.
  double compilingSeconds = 0.35;
  Pacer pacer;

private:
  /// What a picture is drawn for.
  enum class Purpose {
    Draft,     ///< to show an edit within one frame of the window
    Overview,  ///< a map, while the first picture's shaders compile
    Flight,    ///< a frame of the vista at play, drawn at the size that the pacer allows
    Play,      ///< a frame of anything else at play, with the samples that it has time for
    Sharpen,   ///< one sample at full size, after a draft
    Refine,    ///< what a file would get
  };

  struct Job {
    Purpose purpose;
    Scene scene;
    Frame frame;
    Renderer* renderer = nullptr;
    bool bakes = false;  // a draft that must bake new land
    double seconds = 0;
  };

  /// None if the picture that is shown will do.
  std::optional<Purpose> nextPurpose() const;
  Job jobFor(Purpose purpose);
  Job draftJob();
  int affordableSamples(Purpose purpose) const;
  /// Whether only drift lies between the picture that is shown and this one.
  bool continuesShown(const Job& job) const;
  void finishJob();

  Gpu& gpu_;
  Renderer full_;
  Renderer rough_;  // so that a draft of new land does not evict the full cache
  Scene latest_;
  Size size_{0};
  double editedAt_ = 0;
  bool draftOwed_ = false;
  bool drifting_ = false;  // a terrain plays, and its view moves

  std::optional<Job> shown_;
  std::optional<Job> job_;
  Texture front_;
  Texture back_;
  PickData pickData_;
  std::array<double, 2> draftSecondsPerPixel_ = {2e-8, 1e-7};  // from the cache, and with a bake
  Work work_;
};

}  // namespace scree
