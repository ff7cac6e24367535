#include "support/support.hpp"

namespace scree::test {

namespace {

/// Level ground at a height of 1, above any sea.
Scene landThat(const std::string& above, const std::string& body) {
  return with(
      sceneOf("gully --filter none"),
      shaderOf(above + "\nvoid land(Site at, inout Ground g) { g.height = 1.0; " + body + " }",
               "basin"));
}

/// A Ground of the same height as `g`. `rest` is what follows its first nine fields.
std::string groundWith(const std::string& rest) {
  return "Ground(g.height, vec2(0, 0), vec2(-0.3, 0.3), 0.7, 1.0, 0.0, 0.0, 0.0, 0.0" + rest + ")";
}

float waterOf(const Scene& scene) {
  return sampled(scene, 4, Map::Water).cells[0];
}

}  // namespace

TEST_CASE("A land has the same water however it sets it") {
  static const float kWanted = waterOf(landThat("", "g.water = 2.0;"));
  REQUIRE(kWanted > 0);
  const std::string lake = groundWith(", 2.0, vec2(0.0)");
  const auto [above, body] = GENERATE_COPY(table<std::string, std::string>({
      {"", "g = " + lake + ";"},
      {"#define LAKE " + lake, "g = LAKE;"},
      {"const Ground LAKE = " + replaceAll(lake, "g.height", "1.0") + ";", "g = LAKE;"},
      {"", "Ground a, b = g; b.water = 2.0; g = b;"},
      {"", "Ground all[1]; all[0] = g; all[0].water = 2.0; g = all[0];"},
      {"struct Mix { float water; };", "(g).water = Mix(2.0).water;"},
  }));
  CAPTURE(above, body);
  CHECK(waterOf(landThat(above, body)) == kWanted);
}

TEST_CASE("A land that gives its Ground no water stays dry") {
  for (const std::string& body :
       {"g = " + groundWith("") + ";", "g = " + groundWith(", DRY, vec2(0.0)") + ";"})
    CHECK_FALSE(landThat("", body).terrain().watered());
  const std::string unused =
      "Ground lake(Ground g) { return " + groundWith(", 0.0, g.flow") + "; }";
  CHECK_FALSE(landThat(unused, "").terrain().watered());
}

TEST_CASE("A filter's water is its own, and one that leaves it alone keeps its depth") {
  const Scene lake = landThat("", "g.water = 1.01;");
  const auto after = [&](const std::string& body) {
    const std::string above =
        body.find("Mix") != std::string::npos ? "struct Mix { float water; };\n" : "";
    return waterOf(
        with(lake, shaderOf(above + "void carve(Site at, inout Ground g) { g.height -= 0.01; " +
                            body + " }")));
  };
  const float deeper = after("g.water = 1.01;");
  CHECK(deeper > 1.5F * waterOf(lake));
  CHECK(after("g = " + groundWith(", 1.01, vec2(0.0)") + ";") == deeper);
  CHECK(after("g.tint = Mix(0.5).water;") == Approx(waterOf(lake)).epsilon(0.01));
  CHECK(after("(g).water = Mix(1.005).water;") == after("g.water = 1.005;"));
}

TEST_CASE("A slope that only a constructor sets is still derived") {
  const auto eroded = [](const std::string& body) {
    const Scene cone = landThat("", "g.height = -0.4 * length(at.position); " + body);
    return sampled(with(cone, builtInShader(Kind::Filter, "gully")), 16);
  };
  CHECK(largestDifference(eroded("g = " + groundWith(", 2.0, vec2(0.0)") + ";"), eroded("")) == 0);
}

}  // namespace scree::test
