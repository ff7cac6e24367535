#include "scree/input/open_file.hpp"
#include "scree/render/map_sampler.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

using Comparison =
    std::function<void(const Path& pinned, const Path& made, const std::string& command)>;

/// Runs the commands of a folder's cases.txt, which tools/pin-release ran with a released build,
/// and hands over each pinned file of one kind with today's.
void forEachPin(const std::string& name, const std::string& extension, const Comparison& compare) {
  const Path folder = sourceFolder() / "tests/data" / name;
  const Path scratch = std::filesystem::current_path();
  std::filesystem::current_path(folder);
  const Words cases = split(trim(contents("cases.txt")), '\n');
  int count = 0;
  for (const std::string& line : cases) {
    const std::string file = line.substr(0, line.find(' '));
    if (extensionOf(file) != extension) continue;
    CAPTURE(line);
    Words words = screeWith(line.substr(file.size() + 1) + " -o");
    words.push_back(scratch / file);
    outputOf(words);
    compare(folder / file, scratch / file, line.substr(file.size() + 1));
    ++count;
  }
  CHECK(count > 0);
}

void checkSamePicture(const Path& pinned, const Path& made, const std::string& /*command*/) {
  const Picture before = readPicture(pinned);
  const Picture now = readPicture(made);
  // The orbit view was drawn by rays and is now a mesh, so its edges differ, and the engine's trees
  // are now grown ones. The vista's levels are finer.
  const auto shows = [&](const char* word) {
    return pinned.string().find(word) != std::string::npos;
  };
  const double allowed = shows("moor-orbit") ? 4 : shows("orbit") ? 2 : shows("vista") ? 0.4 : 0.25;
  CHECK(meanDifference(now, before) < allowed);
  size_t alike = 0;
  for (size_t i = 0; i < now.cells.size(); ++i)
    alike += std::abs(now.cells[i].y - before.cells[i].y) <= 2 ? 1 : 0;
  CHECK(alike > now.cells.size() * 3 / 4);
}

/// Whether a river or a lake lies within 100 m of a point, which is in metres.
bool besideRiver(const Scene& scene, glm::dvec2 point) {
  constexpr int kCells = 16;
  constexpr double kReach = 0.1;
  if (scene.terrain().rivers() == nullptr) return false;
  const Lattice around{point / scene.number("metres") - kReach, glm::dvec2(2 * kReach / kCells)};
  Samples samples{{Map::Water, {}}};
  Scene dry = scene;
  dry.terrain().look = plainTerrain().look;
  MapSampler(gpu(), dry, kCells).read(around, Rect::ofSize(Size(kCells + 1)), samples).finish();
  return std::ranges::max(samples[Map::Water]) > 0;
}

/// Released rivers could tilt or stop short, so a few heights beside them have been mended.
void checkSameHeights(const Path& pinned, const Path& made, const std::string& command) {
  const Raster<float> heights = readHeightmap(pinned)->metres;
  const Shared<Heightmap> today = readHeightmap(made);
  REQUIRE(today->metres.size == heights.size);
  const auto [low, high] = std::ranges::minmax(heights.cells);
  int mended = 0;
  for (int y = 0; y < heights.size.y; ++y) {
    for (int x = 0; x < heights.size.x; ++x) {
      if (std::abs(today->metres[{x, y}] - heights[{x, y}]) < 1e-4 * (high - low)) continue;
      CAPTURE(x, y);
      const glm::dvec2 fromFirst(x, y + 1 - heights.size.y);
      REQUIRE(besideRiver(sceneOf(split(command, ' ').at(1)),
                          today->place.first + fromFirst * today->place.step));
      ++mended;
    }
  }
  CHECK(mended < 0.03 * static_cast<double>(heights.cells.size()));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Released lands, filters, presets and scenes keep their heights") {
  forEachPin(GENERATE("release-1.0", "release-1.1"), ".tif", checkSameHeights);
}

TEST_CASE_METHOD(Sandbox, "Layers that users wrote for a release draw the same picture") {
  forEachPin(GENERATE("release-1.0", "release-1.1"), ".png", checkSamePicture);
}

TEST_CASE("Scenes saved by 1.1 open without a warning, and lose no value when saved again") {
  const Path folder = sourceFolder() / "tests/data/release-1.1/scenes";
  for (const std::string& file : filesIn(folder)) {
    const std::string text = contents(folder / file);
    const Json again = parseJson(printScene(sceneIn(text)), file).flatten();
    const Json saved = parseJson(text, file).flatten();
    for (const auto& entry : saved.items()) {
      // A raster's bytes depend on the compressor, and its heights are pinned instead.
      if (entry.key().ends_with("/data") || entry.key().ends_with("/file")) continue;
      CAPTURE(file, entry.key());
      CHECK(again.value(entry.key(), Json()) == entry.value());
    }
  }
}

TEST_CASE("The trees, crags and water of a look written for 1.1 still show in the vista") {
  const std::string text = contents(sourceFolder() / "tests/data/release-1.1/layers/moor.glsl");
  const Scene scene =
      sceneOf("gully --view vista --post none --set altitude=400 --set tilt=-50 --set fov=70");
  const Picture whole = draw(with(scene, shaderOf(text)));
  for (const char* function : {"crags(", "forest(", "waterRadiance("}) {
    CAPTURE(function);
    const std::string without = replaceAll(text, function, fmt::format("unused_{}", function));
    CHECK(largestDifference(draw(with(scene, shaderOf(without))), whole) > 30);
  }
}

TEST_CASE_METHOD(Sandbox, "Each effect draws its pinned picture of the test card") {
  forEachPin("effects", ".png", checkSamePicture);
  for (const std::string& name : Library().names(Kind::Effect)) {
    CHECK(std::filesystem::exists(sourceFolder() / "tests/data/effects" / (name + ".png")));
  }
}

// tools/render-presets makes these pictures.
TEST_CASE("Each preset is within 1.5 codes of its golden picture, on average") {
  for (const Preset& each : presets()) {
    const Picture golden = readPicture(sourceFolder() / "tests/data/golden" / (each.name + ".png"));
    CAPTURE(each.name);
    CHECK(meanDifference(draw(each.scene, golden.size, usualSamples(each.scene)), golden) < 1.5);
  }
}

// tools/render-crops makes these. A small picture has no trees or grain to lose, and these do.
TEST_CASE("At full size, trees, clouds, reflections and close detail are as in their crops") {
  constexpr Size kImage(1280, 720);
  const Path folder = sourceFolder() / "tests/data/crops";
  Renderer renderer(gpu());
  for (const std::string& line : split(trim(contents(folder / "cases.txt")), '\n')) {
    const Words words = split(line, ' ');
    const Picture golden = readPicture(folder / (words.at(0) + ".png"));
    const glm::ivec2 corner(std::stoi(words.at(2)),
                            kImage.y - std::stoi(words.at(3)) - golden.size.y);
    const Scene scene = sceneOf(words.at(1) + " --post none");
    const Picture crop = draw(
        renderer, scene, {kImage, Rect::ofSize(golden.size).moved(corner), usualSamples(scene)});
    CAPTURE(line);
    CHECK(meanDifference(crop, golden) < 1);
    CHECK(fineDetail(crop) == Approx(fineDetail(golden)).epsilon(0.05));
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
    const std::vector<float> heights = sampled(sceneIn(contents(folder / entry.key())), 6).cells;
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
