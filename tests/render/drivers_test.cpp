// What stands in for the drivers that cannot be tried here.
#include "scree/gl/strict.hpp"
#include "scree/render/map_sampler.hpp"
#include "scree/scene/brushes.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

/// Gets a result twice: as a user of llvmpipe does, and then in strict mode, with the programs that
/// every other driver gets.
struct TwoDrivers {
  TwoDrivers() { plain.flatUniforms = false; }
  ~TwoDrivers() { strictMode() = true; }
  TwoDrivers(const TwoDrivers&) = delete;
  TwoDrivers& operator=(const TwoDrivers&) = delete;

  template <class Make>
  auto both(const Make& make) {
    strictMode() = false;
    auto lenient = make(usual);
    strictMode() = true;
    return std::pair(lenient, make(plain));
  }

  void checkSamePicture(const Scene& scene) {
    const auto [lenient, strict] = both([&](Gpu& device) {
      Renderer renderer(device);
      return draw(renderer, scene, Frame::whole({96, 54}));
    });
    CHECK(fineDetail(lenient) > 0);
    CHECK(largestDifference(lenient, strict) <= 1);
  }

  Gpu& usual = gpu();
  Gpu plain;
};

}  // namespace

TEST_CASE_METHOD(TwoDrivers, "Every preset in every view is the same on a strict driver") {
  for (const Preset& each : presets()) {
    for (const View view : {View::Map, View::Orbit, View::Vista}) {
      Scene scene = each.scene;
      setView(scene, view);
      CAPTURE(each.name, viewName(view));
      checkSamePicture(scene);
    }
  }
  checkSamePicture(sceneOf("dawn --set clouds=0"));
}

TEST_CASE_METHOD(TwoDrivers, "Every effect is the same on a strict driver") {
  for (const std::string& name : Library().names(Kind::Effect)) {
    CAPTURE(name);
    checkSamePicture(sceneOf("strata --post " + name));
  }
}

TEST_CASE_METHOD(TwoDrivers, "Every map of an export is the same on a strict driver") {
  const Scene scene = preset(GENERATE("gully", "watershed"));
  const auto [lenient, strict] = both([&](Gpu& device) {
    Samples samples;
    for (size_t map = 0; map < mapNames().size(); ++map) samples[static_cast<Map>(map)] = {};
    MapSampler(device, scene, 32)
        .read({{0, 0}, {0.1, 0.1}}, Rect::ofSize(Size(33)), samples)
        .finish();
    return samples;
  });
  for (const auto& entry : lenient) {
    CAPTURE(nameOf(entry.first));
    CHECK(std::ranges::equal(entry.second, strict.at(entry.first),
                             [](float a, float b) { return std::abs(a - b) < 1e-5; }));
  }
}

TEST_CASE("A filter after the rivers may read the ground to state the relief") {
  const auto filter =
      shaderOf("void carve(Site at, inout Ground g) { g.relief.y = max(g.relief.y, g.height); }");
  Scene scene = with(sceneOf("gully --filter rivers --post none"), filter);
  scene.terrain().paintings = painted({}, {Brush::Raise, {0, 0}, 0.5, 0.2}, 3);
  CHECK(fineDetail(draw(scene)) > 1);
}

TEST_CASE("A stack of 32 of any filter draws, and a 33rd is refused") {
  for (const Shared<Shader>& filter : Library().list(Kind::Filter)) {
    if (filter->drains()) continue;  // a stack takes one
    CAPTURE(filter->name);
    Scene scene = sceneOf("gully --filter none --post none --set shadows=0");
    const Raster<float> bare = sampled(scene, 8);
    for (int count = 0; count < limits::kStack; ++count) addLayer(scene, filter);
    const double moved = largestDifference(sampled(scene, 8), bare);
    CHECK(moved > 0);
    CHECK(std::isfinite(moved));
    CHECK_THROWS_WITH(addLayer(scene, filter), has("32"));
  }
}

TEST_CASE("A layer draws the same however many numbers its controls hold") {
  // llvmpipe's inputs hold 128 numbers, and Mesa's linker crashes on more than 256.
  for (const int controls : {1, 110, 128, 200, limits::kControls}) {
    std::string declarations;
    std::string sum = "0.0";
    for (int i = 0; i < controls; ++i) {
      declarations += fmt::format("uniform float u_c{};  // 0.4 [0..1]\n", i);
      sum += fmt::format(" + u_c{}", i);
    }
    const auto effect = shaderOf(fmt::format("{}vec3 effect(vec2 uv) {{ return vec3({}) / {}.0; }}",
                                             declarations, sum, controls));
    CHECK(middleOf(draw(with(sceneOf("strata --post none"), effect))) == glm::ivec3(102));
  }
}

}  // namespace scree::test
