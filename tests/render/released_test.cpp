#include "scree/render/land.hpp"
#include "support/support.hpp"

namespace scree::test {

// tools/render-presets makes these pictures.
TEST_CASE("Each preset is within 1.5 codes of its golden picture, on average") {
  for (const Preset& each : presets()) {
    const Picture golden = readPicture(sourceFolder() / "tests/data/golden" / (each.name + ".png"));
    CAPTURE(each.name);
    CHECK(meanDifference(draw(each.scene, golden.size, usualSamples(each.scene)), golden) < 1.5);
  }
}

TEST_CASE("The presets start with the three terrains, and no two are alike") {
  const Words names = namesOf(presets());
  CHECK(Words(names.begin(), names.begin() + 3) == Words{"strata", "gully", "warp"});
  std::vector<Picture> seen;
  for (const Preset& each : presets()) {
    const Picture picture = draw(each.scene);
    for (const Picture& other : seen) CHECK(meanDifference(picture, other) > 15);
    seen.push_back(picture);
  }
}

TEST_CASE("The open sea has no islands") {
  const Scene sea = sceneIn(contents(sourceFolder() / "assets/sea.scree"));
  CHECK(std::ranges::all_of(draw(with(sea, {"scale=12"})).cells,
                            [](glm::u8vec3 pixel) { return pixel.z > pixel.x + 30; }));
}

// These files are what users have saved. Never change them: add a migration instead.
TEST_CASE("Scenes of format 1 open whole, and give their heights to 1e-4 of the relief") {
  const Path folder = sourceFolder() / "tests/data/format-1";
  const Json expected = parseJson(contents(folder / "heights.json"), "heights.json");
  REQUIRE(expected.size() + 1 == filesIn(folder).size());
  for (const auto& entry : expected.items()) {
    const std::vector<float> saved = entry.value();
    const std::vector<float> heights = survey(sceneIn(contents(folder / entry.key())), 6).cells;
    REQUIRE(saved.size() == heights.size());
    const double relief = std::ranges::max(saved) - std::ranges::min(saved);
    for (size_t i = 0; i < saved.size(); ++i) {
      CAPTURE(entry.key(), i);
      CHECK(heights[i] == Approx(saved[i]).epsilon(0).margin(1e-4 * relief));
    }
  }
}

TEST_CASE("Every released control keeps its name, and its range or a wider one") {
  for (const std::string& line :
       split(contents(sourceFolder() / "tests/data/controls.txt"), '\n')) {
    const Words words = split(line, ' ');
    if (words.empty()) continue;
    CAPTURE(line);
    const Scene scene = sceneOf(fmt::format("strata --{} {}", words.at(0), words.at(1)));
    for (size_t i = 2; i < words.size(); ++i) CHECK_NOTHROW(with(scene, {words[i]}));
  }
}

}  // namespace scree::test
