// How much the caches take, and what happens when the GPU has less.
#include "scree/gl/strict.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr int64_t kMegabyte = 1'000'000;

/// Leaves the GPU only so much more memory, while it lives.
class MemoryLeft {
public:
  explicit MemoryLeft(int64_t bytes)
      : before_(std::exchange(strictMemoryBytes(), textureBytes() + bytes)) {}
  ~MemoryLeft() { strictMemoryBytes() = before_; }
  MemoryLeft(const MemoryLeft&) = delete;
  MemoryLeft& operator=(const MemoryLeft&) = delete;

private:
  int64_t before_;
};

Scene plainScene(const std::string& view) {
  return sceneOf("gully --filter none --look relief --post none --set clouds=0 --view " + view);
}

int64_t bytesToDraw(const Scene& scene, const Frame& frame) {
  const int64_t before = textureBytes();
  Renderer renderer(gpu());
  draw(renderer, scene, frame);
  return textureBytes() - before;
}

}  // namespace

TEST_CASE("When memory runs out, a view is drawn with less, and says so once") {
  const Scene scene = plainScene(GENERATE("map", "orbit", "vista"));
  const Frame frame = Frame::whole({480, 360});
  const Picture ample = draw(scene, frame.image);
  const MemoryLeft left(bytesToDraw(scene, frame) * 3 / 4);
  Renderer renderer(gpu());
  const Picture tight = draw(renderer, scene, frame);
  CHECK(meanDifference(tight, ample) > 0);
  CHECK(colourCorrelation(tight, ample) > 0.95);
  REQUIRE(renderer.warnings.size() == 1);
  CHECK_THAT(std::exchange(renderer.warnings, {})[0], has("ran out of memory"));
  CHECK(largestDifference(draw(renderer, scene, frame), tight) == 0);
  CHECK(renderer.warnings.empty());
}

TEST_CASE("With too little memory for any picture there is an error, which spoils no later one") {
  const Scene scene = plainScene("vista");
  Renderer renderer(gpu());
  {
    const MemoryLeft left(kMegabyte);
    CHECK_THROWS_WITH(draw(renderer, scene, Frame::whole(kSmall)), has("out of GPU memory"));
  }
  CHECK(largestDifference(draw(renderer, scene, Frame::whole(kSmall)), draw(scene)) == 0);
}

TEST_CASE("A tall slit of a picture takes little memory") {
  Frame frame = Frame::whole({17, 4000});
  frame.quality = Quality::Final;
  CHECK(bytesToDraw(plainScene(GENERATE("map", "orbit", "vista")), frame) < 60 * kMegabyte);
}

TEST_CASE("The caches do not grow as a flight goes round the compass") {
  Scene scene = with(preset("dawn"), {"drift=1"});
  Renderer renderer(gpu());
  Frame frame = Frame::whole(kSmall);
  frame.quality = Quality::Draft;
  draw(renderer, scene, frame);
  const int64_t first = textureBytes();
  for (int stop = 0; stop < 8; ++stop) {
    scene.time += 450;
    draw(renderer, scene, frame);
    CHECK(textureBytes() < first + kMegabyte);
  }
}

}  // namespace scree::test
