#include "scree/base/base64.hpp"
#include "scree/scene/packed_floats.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE("Any scene survives saving and opening") {
  RandomEdits edits(7);
  for (int i = 0; i < 200; ++i) {
    const Scene scene = edits.scene();
    const std::string text = printScene(scene);
    CAPTURE(i, text);
    REQUIRE(sceneIn(text) == scene);
  }
}

TEST_CASE("A scene stores every value, defaults too") {
  Scene scene =
      with(preset("gully"), {"gully.mask.patches=0.5"});  // a mask that is not in use is left out
  const Json json = parseJson(printScene(scene), "scene");
  const size_t stored = json["controls"].size() + json["land"]["values"].size() +
                        json["filters"][0]["values"].size() + json["look"]["values"].size();
  CHECK(stored == controlsOf(scene).size());
  CHECK(json["filters"][0]["values"]["detail"] == 1.5);
}

TEST_CASE_METHOD(Sandbox, "A scene opens alike with a BOM, CRLF, blank lines and other case") {
  std::string text = replaceAll(printScene(preset("badlands")), "\n", "\r\n\r\n");
  for (const char* word : {"filters", "terrace", "sharpness"}) {
    text = replaceAll(text, word, static_cast<char>(std::toupper(*word)) + std::string(word + 1));
  }
  put("Märchen.SCREE", "\xEF\xBB\xBF" + text);
  CHECK(sceneOf("Märchen.SCREE") == preset("badlands"));
}

TEST_CASE("Unknown keys and controls are named in warnings, and the rest opens") {
  Warnings warnings;
  const Scene scene = parseScene(R"({"version": 1,
      "pallete": "rust",
      "controls": {"seed": 5, "wobble": 1}})",
                                 "a.scree", warnings);
  CHECK(scene.number("seed") == 5);
  REQUIRE(warnings.size() == 2);
  CHECK_THAT(warnings[0], has("a.scree:2") && has("'pallete'") && has("'palette'"));
  CHECK_THAT(warnings[1], has("a.scree:3") && has("'wobble'"));
}

TEST_CASE("A broken scene is refused with its cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {R"({"version": 2})", "version 2 is newer"},
      {R"({"name": "x"})", "not a Scree scene"},
      {"[1, 2]", "not a Scree scene"},
      {"", "test.scree:1"},
      {"{\"version\": 1,\n\n \"name\" 3}", "test.scree:3"},
      {"{\"version\": 1,\n \"controls\": {\"scale\": 900}}", "test.scree:2: scale=900"},
      {R"({"version": 1, "controls": {"scale": 1e999}})", "1e999"},
      {R"({"version": 1, "time": 1e300})", "out of range"},
      {R"({"version": 1, "land": "strta"})", "did you mean 'strata'"},
      {R"({"version": 1, "land": "heightmap"})", "needs a heightmap"},
      {R"({"version": 1, "painting": {"spacing": 0.1, "size": [9, 9], "data": "AA"}})", "damaged"},
      {R"({"version": 1, "heightmap": {"size": [99999, 99999]}})", "out of range"},
      {R"({"version": 1, "filters": [{"name": "gully", "on": true},
          {"name": "gully", "on": "false"}]})",
       R"(:2: "on" of filters[1] must be true or false)"},
      {R"({"version": 1, "post": [{"name": "bloom", "on": 0}]})", "post[0] must be true or false"},
      {"{\"version\": 1,\n\"land\": [\"hills\", \"warp\"]}", ":2: land must be one layer"},
      {R"({"version": 1, "look": []})", "look must be one layer"},
      {R"({"version": 1, "filters": [["gully"]]})", "filters[0] must be one layer"},
      {R"({"version": 1, "land": {"name": ["hills"]}})", "'name' must be text"},
      {R"({"version": 1, "land": {"name": "hills", "ranges": 3}})", "'ranges' must be an object"},
      {R"({"version": 1, "shader": {"source": ["void main() {}"]}})", "'source' must be text"},
      {R"({"version": 1, "shader": {"source": "void main() {}"}, "pointer": 1})", "'pointer' must"},
      {R"({"version": 1, "view": ["map"]})", "'view' must be text"},
      {R"({"version": 1, "controls": {"seed": [5]}})", "seed must be a single value"},
      {R"({"version": 1, "painting": "none"})", "'painting' must be an object"},
      {repeated("[", 100'000), "deep"},
      {"[" + repeated("0,", 300'000) + "0]", "limit"},
  }));
  CHECK_THROWS_WITH(sceneIn(text), has(cause));
}

TEST_CASE("Base64 skips every byte that is not one of its letters") {
  CHECK(fromBase64("U2N\r\n{y|ZW\xff U=") == "Scree");
}

TEST_CASE("Saved rasters keep every bit, and hold no NaN") {
  Raster<float> saved(Size(3, 1));
  saved.cells = {1e-30F, -0.1F, 8848.86F};
  std::vector<float> read(3);
  unpackFloats(packFloats(saved.bytes()), read);
  CHECK(read == saved.cells);
  saved.cells[1] = NAN;
  CHECK_THROWS_AS(unpackFloats(packFloats(saved.bytes()), read), Error);
}

TEST_CASE_METHOD(Sandbox, "A scene carries the user's layers and their includes") {
  put("lib/wave.glsl", "float wave(float x) { return sin(x); }\n");
  put("dune.glsl",
      "#include \"lib/wave.glsl\"\nuniform float u_tall; // 0.2 [0..1]\n"
      "void land(Site at, inout Ground g) { g.height = u_tall * wave(at.position.x); }\n");
  const Scene scene = sceneOf("gully --land dune.glsl --set dune.tall=0.4");
  const std::string saved = printScene(scene);
  std::filesystem::remove_all("lib");
  std::filesystem::remove("dune.glsl");
  CHECK(sampled(sceneIn(saved)).cells == sampled(scene).cells);
}

}  // namespace scree::test
