#include "scree/codegen/standalone.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "In Chromium, the page draws the map with its effects, and behaves") {
  need("chromium");
  Scene scene = sceneOf("strata --post bloom,duotone,vignette --set shadows=0 --time 30");
  scene.name = "</title></script><b>&amp; {{scene}}";
  addLayer(scene, shaderOf("uniform float u_gain; // 1 [0..2] </script><i>\n"
                           "vec3 effect(vec2 uv) { return u_gain * image(uv); } // <!--",
                           "</script>"));
  put("page.html", standaloneSource(scene, SourceTarget::Html));

  const Outcome outcome = runNode("drive-page.js", {"page.html", "320", "180"});
  INFO(outcome.errors);
  REQUIRE(outcome.code == 0);
  const Json seen = parseJson(outcome.out, "the driver's report");
  CHECK(plainText(seen["errors"]).empty());
  CHECK(plainText(seen["requests"]) == "file");
  CHECK(seen["title"] == scene.name);
  CHECK(plainText(seen["elements"]) == "scree-view,script");
  CHECK(seen["moves"] == true);
  for (const char* key : {"movesWhenCalm", "movesOutOfSight", "movesWhenHidden"}) {
    CAPTURE(key);
    CHECK(seen[key] == false);
  }

  const Picture shown = readPicture("still.png");
  CHECK(colourCorrelation(shown, draw(scene, shown.size)) > 0.97);
  CHECK(meanDifference(shown, draw(scene, shown.size)) < 6);
  CHECK(largestDifference(readPicture("restored.png"), shown) == 0);
}

TEST_CASE_METHOD(Sandbox, "Every effect in the page is valid GLSL ES") {
  need("glslangValidator");
  const std::string page = standaloneSource(
      sceneOf("strata --post " + join(Library().names(Kind::Effect), ",")), SourceTarget::Html);
  const size_t start = page.find("{\n  \"picture\"");
  const Json data = parseJson(page.substr(start, page.find("\n};", start) + 2 - start), "page");
  REQUIRE(data["effects"].size() == Library().names(Kind::Effect).size());
  for (const Json& effect : data["effects"]) {
    CHECK_NOTHROW(outputOf({"glslangValidator", put("a.frag", plainText(effect["source"]))}));
  }
}

}  // namespace scree::test
