// The vista at each hour, in each weather and in each season.
#include "scree/scene/motion.hpp"
#include "scree/scene/timeline.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr Size kOutdoors(192, 108);

/// Ground of this height at each `at.position`, facing north, under a look.
Scene outdoors(const std::string& height, const std::string& look, const std::string& more = "") {
  const Scene scene = sceneOf(
      "strata --view vista --filter none --post none --set scale=3 --set yaw=0 --set tilt=0 "
      "--set clouds=0 --set mist=0 --set azimuth=180 --set altitude=2" +
      (more.empty() ? "" : " " + more));
  const auto land = shaderOf(fmt::format(
      "void land(Site at, inout Ground g) {{ g.height = {}; g.relief = vec2(0.0, 2.0); }}",
      height));
  return with(with(scene, land),
              look == "natural" ? builtInShader(Kind::Look, look) : shaderOf(look));
}

const std::string kGrey = "Material material(Surface s) { return matte(s, vec3(0.2)); }";
const std::string kWall = "2.0 * ramp(5.0, 6.0, at.position.y)";

/// The mean colour between two heights of the picture, as shares from its bottom.
glm::dvec3 meanOf(const Picture& picture, double from, double to) {
  const auto first = static_cast<int>(from * picture.size.y) * picture.size.x;
  const auto last = static_cast<int>(to * picture.size.y) * picture.size.x;
  glm::dvec3 sum(0);
  for (int i = first; i < last; ++i) sum += glm::dvec3(picture.cells[i]);
  return sum / static_cast<double>(last - first);
}

glm::dvec3 groundOf(const Scene& scene) {
  return meanOf(draw(scene, kOutdoors), 0, 0.45);
}

/// A look that is red, with this growing on it in green, and blue stones.
std::string growing(const std::string& what) {
  return fmt::format(R"(
      Material material(Surface s) {{ return matte(s, vec3(0.3, 0.0, 0.0)); }}
      Material foliageMaterial(Surface s, Plant p) {{ return matte(s, vec3(0.0, 0.4, 0.0)); }}
      Material stoneMaterial(Surface s) {{ return matte(s, vec3(0.0, 0.0, 0.4)); }}
      Growth growth(Surface s) {{ Growth g = noGrowth(); {} return g; }})",
                     what);
}

int64_t countOf(const Picture& picture, int channel) {
  return std::ranges::count_if(picture.cells, [&](glm::ivec3 pixel) {
    return pixel[channel] > 2 * std::max(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]) + 5;
  });
}

}  // namespace

TEST_CASE("Each view darkens from day through dusk to night, and the moon lights it") {
  for (const View view : {View::Map, View::Orbit, View::Vista}) {
    Scene scene = outdoors("0.0", kGrey);
    setView(scene, view);
    CAPTURE(viewName(view));
    const double day = groundOf(with(scene, {"sun=0.3"})).g;
    const glm::dvec3 night = groundOf(with(scene, {"sun=-0.25"}));
    CHECK(groundOf(with(scene, {"sun=-0.04"})).g < 0.8 * day);
    CHECK(night.g < 0.55 * day);
    CHECK(night.b > night.r);
    CHECK(groundOf(with(scene, {"sun=-0.25", "moon=0"})).g < 0.75 * night.g);
    CHECK(groundOf(with(scene, {"sun=0.3", "exposure=1"})).g > 1.2 * day);
  }
}

TEST_CASE("After sunset a summit glows over a dark valley, and no sky is green") {
  const Picture picture = draw(outdoors(kWall, kGrey, "--set sun=-0.015"), kOutdoors);
  const glm::dvec3 summit = meanOf(picture, 0.85, 0.9);
  const glm::dvec3 foot = meanOf(picture, 0.53, 0.58);
  CHECK(summit.r > foot.r + 25);
  CHECK(summit.r > summit.b + 15);
  for (const char* sun : {"sun=0.05", "sun=0", "sun=-0.04"}) {
    const Picture sky = draw(with(outdoors("0.0", kGrey), {sun, "azimuth=40"}), kOutdoors);
    CHECK(
        std::ranges::none_of(sky.cells, [](glm::ivec3 p) { return p.g > std::max(p.r, p.b) + 2; }));
  }
}

TEST_CASE("A night has stars, and a moon where it is put") {
  const Scene night = outdoors("0.0", kGrey, "--set sun=-0.25 --set tilt=30 --set moonAzimuth=0");
  const Size size(400, 400);
  CHECK(middleOf(draw(with(night, {"moonHeight=0.374"}), size)).r > 230);
  const Picture moonless = draw(with(night, {"moon=0"}), size);
  const double sky = meanOf(moonless, 0.5, 1).g;
  CHECK(sky < 50);
  CHECK(std::ranges::count_if(moonless.cells, [&](glm::ivec3 p) { return p.g > sky + 50; }) > 10);
}

TEST_CASE("A layer never sees the sun below the horizon, and the engine darkens its picture") {
  const Scene scene =
      with(sceneOf("strata --post none"),
           shaderOf("vec3 look(Surface s) { return vec3(u_sun >= 0.0199 && s.toSun.z "
                    "> 0.0279 ? 0.8 : 0.0); }"));
  const glm::ivec3 day = middleOf(draw(with(scene, {"sun=0.02"})));
  CHECK(middleOf(draw(with(scene, {"sun=0.02", "exposure=2"}))) == day);
  for (const char* sun : {"sun=0", "sun=-0.06", "sun=-0.25"}) {
    const int dusk = middleOf(draw(with(scene, {sun, "moonHeight=-0.2"}))).b;
    CHECK(dusk > 30);
    CHECK(dusk < day.b - 30);
  }
}

TEST_CASE("A loop of the night passes through midnight and noon, and closes") {
  Scene scene = preset("dawn");
  startLoop(scene, LoopKind::Night, 24);
  std::vector<double> suns;
  for (int hour = 0; hour <= 24; ++hour) suns.push_back(frameOf(scene, hour).number("sun"));
  CHECK(std::ranges::min(suns) < -0.24);
  CHECK(std::ranges::max(suns) > 0.59);
  CHECK(suns.back() == Approx(suns.front()));
}

TEST_CASE("Low cloud hides the land from above, and by default cloud stays overhead") {
  const Scene clear =
      outdoors("0.0", "Material material(Surface s) { return matte(s, vec3(0.02)); }",
               "--set altitude=2500 --set tilt=-40");
  const Scene overcast = with(clear, {"clouds=1", "cloudKind=0.4"});
  // The meter opens up under an overcast sky, so dark ground is a little lighter there.
  CHECK(groundOf(overcast).g < groundOf(clear).g + 40);
  CHECK(groundOf(with(overcast, {"cloudBase=0.3"})).g > groundOf(overcast).g + 70);
}

TEST_CASE("Each kind stands where a look's growth says, and nowhere else") {
  const auto countFor = [](const std::string& what, int channel) {
    return countOf(draw(outdoors("0.0", growing(what), "--set tilt=-5"), kOutdoors), channel);
  };
  CHECK(countFor("g.trees = step(s.position.y, -0.1);", 1) == 0);
  CHECK(countFor("g.trees = step(0.05, s.position.y);", 1) > 1000);
  CHECK(countFor("g.shrubs = 0.5;", 1) > 1000);
  CHECK(countFor("g.grass = 1.0; g.stones = 0.0;", 1) > 1000);
  CHECK(countFor("g.stones = 1.0;", 2) > 200);
  CHECK(countFor("g.logs = 1.0;", 1) > 200);
}

TEST_CASE("Larches lose their leaves in winter, and spruces keep theirs") {
  const auto crowns = [](const char* conifers, const char* season) {
    const std::string what = fmt::format(
        "g.trees = 0.12 * step(abs(s.position.y - 0.07), 0.02); g.conifers = {};", conifers);
    return countOf(draw(with(outdoors("0.0", growing(what)), {season}), {320, 180}), 1);
  };
  CHECK(crowns("vec3(0, 0, 1)", "season=0") < crowns("vec3(0, 0, 1)", "season=0.5") * 3 / 4);
  CHECK(crowns("vec3(1, 0, 0)", "season=0") == crowns("vec3(1, 0, 0)", "season=0.5"));
}

TEST_CASE("Grass dries in autumn, and snow covers it in winter") {
  const Scene meadow = with(outdoors("0.3", "natural", "--set altitude=300"),
                            {"natural.water=0", "natural.trees=0", "palette=alpine", "air=0"});
  const glm::dvec3 summer = groundOf(meadow);
  const glm::dvec3 autumn = groundOf(with(meadow, {"season=0.8"}));
  CHECK(summer.g > summer.r);
  CHECK(autumn.r > autumn.g);
  CHECK(groundOf(with(meadow, {"season=0"})).b > summer.b + 100);
}

TEST_CASE("A meadow has more flowers, and taller trees, when it is told to") {
  const Scene meadow = with(outdoors("0.3", "natural", "--set tilt=-8"),
                            {"natural.water=0", "natural.trees=0.55", "natural.flowers=0"});
  Renderer renderer(gpu());
  const Frame frame = Frame::whole({320, 180});
  const Picture plain = draw(renderer, meadow, frame);
  for (const char* change : {"natural.flowers=1", "natural.treeSize=1.3"})
    CHECK(largestDifference(draw(renderer, with(meadow, {change}), frame), plain) > 60);
}

TEST_CASE("Surf breaks on a rough shore, and not on a calm one or far out") {
  const Scene shore = with(outdoors("0.5 + 0.08 * at.position.y", "natural", "--set altitude=150"),
                           {"natural.water=0.25", "tilt=-85", "fov=90", "sun=0.3"});
  const auto foam = [](const Scene& scene) {
    const Picture picture = draw(scene, kOutdoors);
    return std::ranges::count_if(picture.cells,
                                 [](glm::ivec3 p) { return p.r > 150 && p.b >= p.r; });
  };
  const int64_t surf = foam(with(shore, {"waves=0.8"}));
  CHECK(surf > 400);
  CHECK(foam(with(shore, {"waves=0.2"})) == 0);
  CHECK(foam(with(shore, {"waves=0.8", "center=0,-2"})) < surf / 4);
}

TEST_CASE("Lines of surf are not bent by bumps in the bed that are shorter than a wave") {
  const auto surfOver = [](const std::string& bumps) {
    const Scene shore = outdoors("0.5 + 0.08 * at.position.y" + bumps, R"(
        float waterLevel() { return 0.25; }
        Material material(Surface s) { return matte(s, vec3(0.0)); }
        Material waterMaterial(Surface s) { return matte(s, vec3(0.0)); })");
    return draw(with(shore, {"altitude=40", "tilt=-85", "fov=60", "waves=0.9", "center=0,-0.09"}),
                kOutdoors);
  };
  CHECK(colourCorrelation(surfOver(""), surfOver(" + 0.0015 * noise(600.0 * at.position).x")) >
        0.94);
}

TEST_CASE("Mist over a far sea is smooth") {
  const Scene sea = with(outdoors("0.0", "natural", "--set altitude=700"),
                         {"natural.water=0.1", "mist=0.25", "waves=0", "fov=12", "tilt=-3"});
  Renderer renderer(gpu());
  const Picture picture = draw(renderer, sea, Frame::whole(kOutdoors, 5));
  int step = 0;
  for (int y = 0; y < kOutdoors.y; ++y) {
    for (int x = 1; x < kOutdoors.x; ++x)
      step = std::max(step, std::abs(picture[{x, y}].r - picture[{x - 1, y}].r));
  }
  CHECK(step < 9);
}

TEST_CASE("In a final picture, shingle fills the gaps where stones crowd") {
  Renderer renderer(gpu());
  const Scene beach = with(outdoors("0.0", growing("g.stones = 1.0;")), {"tilt=-60", "sun=0.9"});
  const auto stoneWith = [&](int samples) {
    return countOf(draw(renderer, beach, Frame::whole({96, 54}, samples)), 2);
  };
  CHECK(stoneWith(5) > 2 * stoneWith(4) + 300);
}

TEST_CASE("A lake above the sea mirrors the land behind it") {
  const Scene wall = outdoors(kWall, R"(
      Material material(Surface s) { return matte(s, vec3(0.6, 0.0, 0.0)); }
      Material waterMaterial(Surface s) { return matte(s, vec3(0.0)); })");
  const Scene lake = with(with(wall, {"waves=0", "air=0", "altitude=30"}),
                          shaderOf("void carve(Site at, inout Ground g) { g.water = 0.02; }"));
  Renderer renderer(gpu());
  const Picture picture = draw(renderer, lake, Frame::whole({96, 54}, 5));
  const glm::dvec3 mirrored = meanOf(picture, 0.3, 0.45);
  CHECK(mirrored.r > 1.5 * mirrored.b);
}

TEST_CASE("Water is white around the boulders in a river") {
  const auto whiteWith = [](const char* boulders) {
    const std::string look = growing(fmt::format("g.boulders = {};", boulders)) +
                             "\nMaterial waterMaterial(Surface s) { return matte(s, vec3(0.0)); }";
    const Scene river = with(
        outdoors("0.0", look, "--set altitude=25 --set tilt=-80 --set sun=0.4"),
        shaderOf("void carve(Site at, inout Ground g) { g.water = 0.02; g.flow = vec2(0.3, 0); }"));
    Renderer renderer(gpu());
    return std::ranges::count_if(draw(renderer, river, Frame::whole({96, 54}, 5)).cells,
                                 [](glm::ivec3 pixel) { return pixel.g > 170; });
  };
  CHECK(whiteWith("1.0") > 2 * whiteWith("0.0") + 100);
}

}  // namespace scree::test
