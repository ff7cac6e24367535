#include "scree/scene/brushes.hpp"
#include "scree/scene/motion.hpp"
#include "support/terrain.hpp"

namespace scree::test {

namespace {

void checkShows(const Path& shot, const Scene& scene, double correlation, double difference) {
  CAPTURE(shot);
  const Picture shown = readPicture(shot);
  const Picture own = draw(scene, shown.size, usualSamples(scene));  // as `render` draws it
  CHECK(colourCorrelation(shown, own) > correlation);
  CHECK(meanDifference(shown, own) < difference);
}

std::string flatShader(const std::string& name, const std::string& colour) {
  return put(name + ".frag", fmt::format("void main() {{ gl_FragColor = vec4({}, 1); }}", colour));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "In Chromium, the page draws the map with its effects, and behaves") {
  Scene scene = sceneOf("strata --post bloom,grade,vignette --time 30");
  scene.name = "</title></script><b>&amp; {id}";
  addLayer(scene, shaderOf("uniform float u_gain; // 1 [0..2] </script><i>\n"
                           "vec3 effect(vec2 uv) { return u_gain * image(uv); } // <!--",
                           "</script>"));
  put("page.html", sourceOf(scene, SourceTarget::Html));
  const Json seen = browserReport("drive-page.js");
  CHECK(plainText(seen["errors"]).empty());
  CHECK(plainText(seen["requests"]) == "file");
  CHECK(seen["title"] == scene.name);
  CHECK(plainText(seen["elements"]) == "scree-view,script");
  CHECK(seen["moves"] == true);
  CHECK(seen["movesWhenPlayed"] == true);
  for (const char* key : {"movesWhenCalm", "movesWhenPaused", "movesOutOfSight", "movesWhenCovered",
                          "movesWhenHidden", "movesInBackground", "keepsContext"}) {
    CAPTURE(key);
    CHECK(seen[key] == false);
  }
  checkShows("first.png", scene, 0.97, 5);
  for (const char* shot : {"restored.png", "centred.png"})
    CHECK(largestDifference(readPicture(shot), readPicture("first.png")) == 0);
  checkShows("relit.png", with(scene, {"sun=0.9", "azimuth=100", "palette=jade"}), 0.97, 5);
  const Picture content = readPicture("content.png");
  CHECK(glm::ivec3(content[{10, 170}]) == glm::ivec3(255, 0, 0));
  CHECK(middleOf(content).z < 60);  // the black land, and not the parent's blue
}

TEST_CASE_METHOD(Sandbox, "The page's motion is the renderer's") {
  need("node");
  for (const char* view : {"map", "vista"}) {
    Scene scene = sceneOf(fmt::format(
        "strata --view {} --set drift=1.5 --set yaw=70 --set center=3,-2 --time 20", view));
    const std::string module = sourceOf(scene, SourceTarget::Module);
    const size_t start = module.find("const SCENE");
    put("motion.js",
        module.substr(start, module.find("\n};\n", start) + 4 - start) +
            contents(sourceFolder() / "assets/page/motion.js") +
            "console.log(JSON.stringify(motionAt(400, SCENE.land.sun, SCENE.land.azimuth)));");
    const Json page = parseJson(outputOf({"node", "motion.js"}), "motion.js");
    scene.time += 400;
    const Motion own = motionOf(scene);
    CAPTURE(view);
    CHECK(page["heading"].get<double>() == Approx(glm::radians(own.bearing)));
    for (const int axis : {0, 1})
      CHECK(page["middle"][axis].get<double>() == Approx(own.middle[axis]));
    for (const int axis : {0, 1, 2})
      CHECK(page["toSun"][axis].get<double>() == Approx(own.toSun[axis]));
  }
}

TEST_CASE_METHOD(Sandbox, "A page carries 3D views, rivers, a painting and a heightmap") {
  writeWithGdal("hill.tif", {80, 60}, hill);
  Scene raised = sceneOf("hill.tif --view map");
  const double scale = raised.number("scale");
  raised.terrain().paintings = painted({}, {Brush::Raise, {0, 0}, 0.4 * scale, 0.5}, scale);
  REQUIRE(meanDifference(draw(raised), draw(sceneOf("hill.tif --view map"))) > 8);
  const std::map<std::string, Scene> scenes = {{"orbit", preset("alpine")},
                                               {"vista", preset("dawn")},
                                               {"rivers", sceneOf("watershed --view map")},
                                               {"real", sceneOf("hill.tif --filter rivers")},
                                               {"painted", raised}};
  Words pages;
  for (const auto& [name, scene] : scenes) {
    put(name + ".html", sourceOf(scene, SourceTarget::Html));
    pages.push_back(name + ":1");
  }
  CHECK(plainText(browserReport("shoot-pages.js", pages)).empty());
  for (const auto& [name, scene] : scenes) {
    const bool flat = scene.shows(View::Map);
    checkShows(name + ".png", scene, flat ? 0.97 : 0.9, flat ? 4 : 12);
  }
}

TEST_CASE_METHOD(Sandbox,
                 "Exports work together, beside a page of 1.0, and under a strict policy") {
  const auto linesFor = [](const std::string& name, const std::string& colour) {
    return screeOutput(fmt::format("source {} -o {}.js", flatShader(name, colour), name));
  };
  const std::string red = linesFor("red", "1, 0, 0");
  const std::string green = linesFor("green", "0, 1, 0");
  const std::string old = contents(sourceFolder() / "tests/data/release-1.0/blue.html");
  const std::string style =
      "<style>scree-view[scene] { width: 80px; height: 50px } body { margin: 0 }</style>";
  put("new-first.html", style + red + green + old);
  put("old-first.html", style + old + red + green);
  put("strict.html", "<!doctype html>" + red);
  CHECK(plainText(browserReport("shoot-pages.js", {"new-first:3", "old-first:3", "strict:1"}))
            .empty());
  for (const char* name : {"new-first.png", "old-first.png"}) {
    CAPTURE(name);
    const Picture shot = readPicture(name);
    CHECK(glm::ivec3(shot[{70, 160}]) == glm::ivec3(255, 0, 0));
    CHECK(glm::ivec3(shot[{70, 110}]) == glm::ivec3(0, 255, 0));
    CHECK(glm::ivec3(shot[{200, 110}]) == glm::ivec3(0, 0, 255));
  }
  CHECK(middleOf(readPicture("strict.png")) == glm::ivec3(255, 0, 0));
}

TEST_CASE_METHOD(Sandbox, "The element works however a page embeds, frames and covers it") {
  const auto idOfExport = [](const std::string& file, const char* colour) {
    put("land.frag", fmt::format("uniform float u_time;\nvoid main() {{ gl_FragColor = "
                                 "vec4({}, u_time < 0., 1); }}",
                                 colour));
    return split(screeOutput("source land.frag -o " + file), '"').at(5);
  };
  const std::string red = idOfExport("red.js", "1, 0");
  const std::string green = idOfExport("green.js", "0, 1");
  const Json seen = browserReport("embed-element.js", {red, green});
  CHECK(plainText(seen["exportedAgain"]) == fmt::format("scree-{},scree-{}", red, green));
  CHECK(plainText(seen["quiet"]).empty());
  CHECK_THAT(plainText(seen["unknown"]), has("red.js") && has(red));
  CHECK(plainText(seen["imported"]) == "scree-" + red);
  CHECK(plainText(seen["late"]) == "scree-" + red);
  CHECK(seen["blankHeight"] == 180);
  CHECK(seen["movesUnder"] ==
        Json{{"sheet", false}, {"tint", true}, {"tiles", false}, {"fade", true}, {"cards", true}});

  // From a point in the border's curve to the middle there is border and land, and no white page.
  const Picture framed = readPicture("framed.png");
  for (int step = 22; step < 90; ++step) CHECK(framed[{step, step}].y < 30);
  CHECK(middleOf(framed) == glm::ivec3(255, 0, 0));
}

TEST_CASE_METHOD(Sandbox, "A browser that cannot draw the land shows a still of it") {
  screeOutput("source strata -o page.htm");
  std::filesystem::rename("page.htm", "page.html");
  const Json errors = browserReport("shoot-pages.js", {"page:webgl", "page:shader"});
  CHECK_THAT(plainText(errors), has("no WebGL 2") && has("ERROR"));
  for (const char* shot : {"page-webgl.png", "page-shader.png"})
    checkShows(shot, preset("strata"), 0.85, 14);
}

TEST_CASE_METHOD(Sandbox, "Firefox draws the page") {
  need("firefox-esr");
  need("Xvfb");
  screeOutput("source gully -o page.html");
  browserReport("shoot-firefox.js");
  checkShows("firefox.png", preset("gully"), 0.9, 12);
}

TEST_CASE("A heightmap goes only into a page, and only up to the limit") {
  Scene scene = plainScene();
  Heightmap map;
  map.metres = Raster<float>(Size(limits::kPageHeightmapSide + 1, 2));
  scene.terrain().heightmap = Shared(std::move(map));
  CHECK_THROWS_WITH(sourceOf(scene, SourceTarget::Html), has("limit is 2049"));
  CHECK_THROWS_WITH(sourceOf(scene, SourceTarget::Webgl2), has("only a page"));
}

}  // namespace scree::test
