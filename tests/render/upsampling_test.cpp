// A late flight draws a quarter of its pixels, and rebuilds the rest from earlier frames.
#include "scree/render/preview.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr Size kWhole(320, 180);

/// Stripes a few pixels wide, which lie still on the land.
constexpr const char* kStripes =
    "vec3 radiance(Surface s) { return vec3(0.3 + 0.28 * sin(260.0 * s.height)); }";

struct Flight {
  Picture frame(Quality quality) {
    Frame small = Frame::whole(kWhole);
    small.quality = quality;
    small.drawn = kWhole / 2;
    return draw(renderer, scene, small);
  }

  /// Against a picture with four samples in every pixel: the error after so many frames, as a
  /// share of that of one frame alone.
  double errorLeftAfter(int frames, const std::function<void()>& move) {
    Picture played = frame(Quality::Draft);
    for (int i = 0; i < frames; ++i) {
      move();
      played = frame(Quality::Late);
    }
    const Picture alone = frame(Quality::Draft);
    Frame whole = Frame::whole(kWhole, 4);
    whole.quality = Quality::Draft;
    const Picture exact = draw(renderer, scene, whole);
    return meanDifference(played, exact) / meanDifference(alone, exact);
  }

  Scene scene = with(sceneOf("gully --view vista --post none --set clouds=0 --set drift=1 "
                             "--set altitude=300 --set tilt=-15"),
                     shaderOf(kStripes));
  Renderer renderer{gpu()};
};

}  // namespace

TEST_CASE_METHOD(Flight, "A slow flight is rebuilt to far finer than one of its frames") {
  CHECK(errorLeftAfter(16, [&] { scene.time += 0.05; }) < 0.65);
}

TEST_CASE_METHOD(Flight, "Detail follows the land through a turn") {
  const auto turn = [&] { setClamped(scene, "yaw", {scene.number("yaw") + 0.7, 0}); };
  CHECK(errorLeftAfter(16, turn) < 0.8);
}

TEST_CASE_METHOD(Flight, "A fast flight and a jump leave no ghosts") {
  const double seconds = GENERATE(1.0, 3.0, 100.0);
  // Frames that stand alone differ by a tenth, since each has another jitter.
  CHECK(errorLeftAfter(6, [&] { scene.time += seconds; }) < 1.2);
}

TEST_CASE_METHOD(Flight, "The window rebuilds a flight only while its frames are late") {
  Preview preview(gpu());
  const bool late = GENERATE(true, false);
  preview.pacer.frameSeconds = late ? 0 : limits::kNumber;
  // Drafts teach the pacer nothing, and how many fit into a rest depends on the machine.
  preview.restSeconds = 0;
  for (int frame = 0; frame < 12; ++frame) {
    scene.time += 0.02;
    REQUIRE(preview.advance(scene, kSmall, true, limits::kNumber + clockSeconds()));
  }
  CHECK(preview.pacer.isLate() == late);
  CHECK(preview.picture().size() == kSmall);
  CHECK(preview.sharp() == !late);
}

}  // namespace scree::test
