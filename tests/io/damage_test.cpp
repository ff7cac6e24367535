#include "support/support.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "A PNG with a wrong checksum in any chunk is refused") {
  screeOutput("render strata --size 16x16 -o scene.png");
  screeOutput("export gully --size 17 -o heights.png");
  for (const auto& [file, flag] :
       {std::pair{"scene.png", ""}, {"heights.png", ""}, {"heights.png", "gully --heightmap "}}) {
    const std::string whole = contents(file);
    const auto byte = [&](size_t at) { return size_t{static_cast<uint8_t>(whole[at])}; };
    for (size_t start = 8, end = 0; start < whole.size(); start = end) {
      end = start + 12 + (byte(start + 2) << 8 | byte(start + 3));
      std::string damaged = whole;
      damaged[end - 1] ^= 1;
      put("bad.png", damaged);
      CHECK_THROWS_WITH(
          sceneOf(flag + std::string("bad.png")),
          has("bad.png") && has(fmt::format("{} chunk at byte {} has a wrong checksum",
                                            whole.substr(start + 4, 4), start)));
    }
  }
}

TEST_CASE_METHOD(Sandbox, "A PNG heightmap whose pixels fail their own checksum is refused") {
  screeOutput("export gully --size 17 -o a.png");
  screeOutput("export gully --size 17 -o b.png --set seed=77");
  // The last IDAT chunk holds that checksum alone, and IEND follows it.
  constexpr size_t kLastChunks = 18 + 12;
  const std::string a = contents("a.png");
  const std::string b = contents("b.png");
  put("bad.png", a.substr(0, a.size() - kLastChunks) + b.substr(b.size() - kLastChunks));
  CHECK_THROWS_WITH(sceneOf("bad.png"), has("bad.png") && has("pixels (IDAT) fail their checksum"));
}

TEST_CASE_METHOD(Sandbox, "A broken meta.json is named, and a scene saved with it still opens") {
  const auto [shader, meta, place] = GENERATE(table<std::string, std::string, std::string>({
      {"vec3 look(Surface s) { return vec3(1.0); }", "{\n\"name\" 1}", "meta.json:2: not valid"},
      {"/*@shader {\"name\": \"a\"} */ void main() {}", "{", "meta.json:1: not valid"},
      {"void main() {}", "[1]", "meta.json: it must hold an object"},
      {"void main() {}", "{\n\"params\": 5}", "meta.json:2: params must be a list"},
  }));
  put("a.glsl", shader);
  put("meta.json", meta);
  CHECK_THAT(runScree("list a.glsl").errors, has(place));
  const Scene scene = sceneOf("a.glsl");
  const bool isLayer = scene.isTerrain();
  Json saved = parseJson(printScene(scene), "saved");
  Json& layer = saved[isLayer ? "look" : "shader"];
  CHECK(layer.contains("meta") != isLayer);
  layer["meta"] = meta;  // as Scree 1.0 saved it
  CHECK(sceneIn(printJson(saved)) == scene);
}

}  // namespace scree::test
