#include "support/support.hpp"

namespace scree::test {

namespace {

/// Each control under `prefix` must change the result at one end of its range, at least.
template <class Measure>
void checkControlsAct(const Scene& scene, const std::string& prefix, Measure measure) {
  const auto usual = measure(scene);
  std::map<std::string, bool> acts;
  forEachExtreme(scene, prefix, [&](const std::string& name, const Scene& moved) {
    acts[name] = acts[name] || measure(moved).cells != usual.cells;
  });
  // These act on a heightmap, or only close up. Other tests have them.
  for (const char* name : {"rivers.course", "natural.flowers", "natural.treeSize"})
    acts.erase(name);
  for (const auto& control : acts) {
    CAPTURE(control.first);
    CHECK(control.second);
  }
}

Picture drawn(const Scene& scene) {
  return draw(scene, {256, 144});
}

/// The engine turns a NaN into black. A look or an effect so wrapped is black for nothing else.
Shared<Shader> greyIfFinite(const Shader& shader) {
  const std::string text = shader.source.text();
  if (shader.kind == Kind::Look && shader.givesMaterial()) {
    return shaderOf(replaceAll(replaceAll(text, "vec4 haze(", "vec4 unused("), "Material material(",
                               "Material inner(") +
                        R"(
        Material material(Surface given) {
          Material m = inner(given);
          vec3 sum = abs(m.albedo) + abs(m.normal) + abs(m.emission) + abs(m.roughness + m.occlusion);
          return Material(vec3(0.0), given.normal, 1.0, 0.0, vec3(all(lessThan(sum, vec3(1e4))) ? 0.5 : 0.0), 1.0);
        })",
                    shader.name);
  }
  const bool look = shader.kind == Kind::Look;
  const std::string entry = !look                  ? "vec3 effect("
                            : shader.givesColour() ? "vec3 look("
                                                   : "vec3 radiance(";
  return shaderOf(
      replaceAll(text, entry, "vec3 inner(") + entry + (look ? "Surface" : "vec2") +
          " given) { return all(lessThan(abs(inner(given)), vec3(1e4))) ? vec3(0.5) : vec3(0.0); }",
      shader.name);
}

void checkFinite(Scene scene) {
  static const Shared<Shader> kAlarm = shaderOf(R"(void carve(Site at, inout Ground g) {
    float sum = g.height + dot(g.slope + g.relief, vec2(1.0)) + g.rest + g.ridge + g.cavity + g.tint;
    if (!(abs(sum + g.wear) < 1e4)) g.height = 12345.0;
  })");
  CHECK(std::ranges::max(sampled(with(scene, kAlarm), 24).cells) < 1000);
  const std::vector<Layer> effects = std::exchange(scene.post, {});
  const auto checkNoBlack = [](const Scene& shown) {
    CHECK(std::ranges::none_of(draw(shown, {48, 28}).cells,
                               [](glm::u8vec3 pixel) { return pixel.x + pixel.y + pixel.z < 3; }));
  };
  for (const Layer& effect : effects) {
    Scene one = scene;
    one.post = {effect.withShader(greyIfFinite(*effect.shader))};
    checkNoBlack(one);
  }
  scene.terrain().look =
      scene.terrain().look.withShader(greyIfFinite(*scene.terrain().look.shader));
  checkNoBlack(scene);
}

void checkExtremesFinite(const Scene& scene, const std::string& prefix) {
  forEachExtreme(scene, prefix, [](const std::string& name, const Scene& moved) {
    CAPTURE(name);
    checkFinite(moved);
  });
}

}  // namespace

TEST_CASE("The main controls visibly change each of the three terrains") {
  const Scene scene = sceneOf(GENERATE("strata", "gully", "warp") + std::string(" --time 20"));
  const Picture before = drawn(scene);
  for (const char* change : {"scale=2", "erosion=0.2", "erosion=2", "sharpness=0.2", "sharpness=2",
                             "sun=0.6", "palette=orchid", "seed=77", "azimuth=100", "center=1,0"}) {
    CAPTURE(scene.name, change);
    CHECK(meanDifference(before, drawn(with(scene, {change}))) > 2);
  }
  const Scene faster = sceneOf(scene.name + " --time 20 --set drift=1");
  CHECK(meanDifference(before, drawn(faster)) > 2);
}

TEST_CASE("A wall casts its shadow away from the sun, as long as the sun is low") {
  const auto wall = shaderOf(
      "void land(Site at, inout Ground g) { g.height = at.position.x < 0.0 ? 0.2 : 0.0; }");
  // 100 pixels to a unit, and a sun 28 degrees up in the west: a shadow of 37 pixels.
  for (const std::string look : {"relief", "natural"}) {
    const Scene scene = with(sceneOf("strata --filter none --post none --set scale=3.6 --set "
                                     "sun=0.35 --set azimuth=270 --look " +
                                     look),
                             wall);
    const Picture shaded = draw(scene, Size(360));
    const Picture unshaded = draw(with(scene, {"shadows=0"}), Size(360));
    for (const int x : {170, 205, 230}) {
      CAPTURE(look, x);
      CHECK((unshaded[{x, 180}].x - shaded[{x, 180}].x > 10) == (x == 205));
    }
  }
}

TEST_CASE("The camera's controls change the orbit view") {
  const Picture before = drawn(preset("alpine"));
  for (const char* change : {"yaw=120", "pitch=50", "zoom=2", "aim=0.2,0"}) {
    CAPTURE(change);
    CHECK(meanDifference(before, drawn(with(preset("alpine"), {change}))) > 5);
  }
}

TEST_CASE("Every land and filter control changes the exported terrain and the picture") {
  for (const Kind kind : {Kind::Land, Kind::Filter}) {
    for (const Shared<Shader>& shader : Library().list(kind)) {
      const char* scale = shader->name == "continent" ? "20" : "1.2";
      const Scene scene =
          with(sceneOf(std::string("gully --filter none --set scale=") + scale), shader);
      checkControlsAct(scene, shader->name + ".", drawn);
      // A few controls shape only the maps that go with the heights.
      checkControlsAct(scene, shader->name + ".", [](const Scene& moved) {
        Raster<float> all = sampled(moved);
        for (const Map map : {Map::Ridges, Map::Splat}) {
          std::ranges::copy(sampled(moved, 48, map).cells, std::back_inserter(all.cells));
        }
        return all;
      });
    }
  }
}

TEST_CASE("Every filter visibly changes every land at its defaults") {
  for (const std::string& land : Library().names(Kind::Land)) {
    const Scene bare = sceneOf("strata --filter none --post none --land " + land);
    for (const Shared<Shader>& filter : Library().list(Kind::Filter)) {
      CAPTURE(land, filter->name);
      CHECK(meanDifference(draw(bare, {480, 270}), draw(with(bare, filter), {480, 270})) > 0.5);
    }
  }
}

TEST_CASE("Every look's controls change the picture") {
  for (const Shared<Shader>& look : Library().list(Kind::Look)) {
    checkControlsAct(with(preset("gully"), look), look->name + ".", [](Scene scene) {
      Picture both = drawn(scene);
      setView(scene, View::Orbit);  // for the controls of what is seen close up
      std::ranges::copy(draw(scene).cells, std::back_inserter(both.cells));
      return both;
    });
  }
}

TEST_CASE("Every effect shows in any still frame, and each of its controls acts") {
  for (const Shared<Shader>& effect : Library().list(Kind::Effect)) {
    const std::string still = fmt::format("strata --post none --set drift=0 --view {} --time ",
                                          effect->readsDepth() ? "orbit" : "map");
    for (const char* time : {"0", "1.37", "250"}) {
      const Scene bare = sceneOf(still + time);
      CAPTURE(effect->name, time);
      CHECK(meanDifference(draw(bare, {480, 270}), draw(with(bare, effect), {480, 270})) > 1.5);
    }
    const Scene scene = with(sceneOf(still + "1.37"), effect);
    checkControlsAct(scene, effect->name + ".", drawn);
  }
}

TEST_CASE("Effects run in their order, repeat, and can be switched off") {
  const Scene grey = pictureOf("void main() { gl_FragColor = vec4(0.2); }");
  const auto add = shaderOf("vec3 effect(vec2 uv) { return image(uv) + 0.2; }", "add");
  const auto twice = shaderOf("vec3 effect(vec2 uv) { return image(uv) * 2.0; }", "twice");
  CHECK(middleOf(draw(with(with(grey, add), twice))).x == 204);
  CHECK(middleOf(draw(with(with(grey, twice), add))).x == 153);
  Scene scene = with(with(with(grey, add), twice), add);
  scene.post[1].on = false;
  CHECK(middleOf(draw(scene)).x == 153);
}

TEST_CASE("Every pair of a land, a filter, a look and a view gives finite pixels") {
  const Words lands = Library().names(Kind::Land);
  const Words filters = split("none," + join(Library().names(Kind::Filter), ","), ',');
  const Words looks = Library().names(Kind::Look);
  for (size_t i = 0; i < filters.size(); ++i) {
    for (size_t j = 0; j < looks.size(); ++j) {
      const std::string arguments = fmt::format("gully --land {} --filter {} --look {} --view {}",
                                                lands[(i + j) % lands.size()], filters[i], looks[j],
                                                viewNames()[(i + j / 2) % viewNames().size()]);
      CAPTURE(arguments);
      checkFinite(sceneOf(arguments));
    }
  }
}

TEST_CASE("Land and filter controls give finite pixels at both ends") {
  const Words lands = Library().names(Kind::Land);
  const Words filters = Library().names(Kind::Filter);
  for (size_t i = 0; i < filters.size(); ++i) {
    const std::string arguments =
        fmt::format("alpine --land {} --filter {}", lands[i % lands.size()], filters[i]);
    CAPTURE(arguments);
    checkExtremesFinite(sceneOf(arguments), "");
  }
}

TEST_CASE("Look and effect controls give finite pixels at both ends") {
  for (const Shared<Shader>& look : Library().list(Kind::Look)) {
    for (const char* base : {"strata --post none --filter none", "alpine --filter none"}) {
      CAPTURE(look->name, base);
      checkExtremesFinite(with(sceneOf(base), look), "");
    }
  }
  for (const Shared<Shader>& effect : Library().list(Kind::Effect)) {
    checkExtremesFinite(with(sceneOf("strata --post none"), effect), effect->name + ".");
  }
}

TEST_CASE("Any valid values give finite pixels") {
  RandomEdits edits(11);
  for (int i = 0; i < 16; ++i) {
    const Scene scene = edits.scene();
    CAPTURE(i, printScene(scene));
    checkFinite(scene);
  }
}

TEST_CASE("A land that sets only its height gets gullies down its slopes") {
  const auto ramp =
      shaderOf("void land(Site at, inout Ground g) { g.height = 0.3 * at.position.x; }");
  const Raster<float> heights = sampled(with(with(preset("gully"), ramp), {"gully.octaves=1"}), 65);
  glm::dvec2 roughness(0);
  for (int y = 1; y < 64; ++y) {
    for (int x = 1; x < 64; ++x) {
      const float twice = 2 * heights[{x, y}];
      roughness += glm::abs(glm::dvec2(heights[{x - 1, y}] + heights[{x + 1, y}] - twice,
                                       heights[{x, y - 1}] + heights[{x, y + 1}] - twice));
    }
  }
  CHECK(roughness.y > 2 * roughness.x);
}

TEST_CASE("One NaN pixel under bloom leaves its neighbours alone") {
  const auto blot = shaderOf(R"(vec3 effect(vec2 uv) {
    return ivec2(uv * u_resolution) == ivec2(60, 36) ? vec3(uintBitsToFloat(0x7fc00000u)) : image(uv);
  })");
  const Scene nanPicture = pictureOf(R"(void main() {
    gl_FragColor = vec4(ivec2(gl_FragCoord.xy) == ivec2(60, 36) ? uintBitsToFloat(0x7fc00000u) : 0.8);
  })");
  const Scene nanEffect = with(pictureOf("void main() { gl_FragColor = vec4(0.8); }"), blot);
  for (const Scene& scene : {nanPicture, nanEffect}) {
    const Picture picture = draw(with(scene, builtInShader(Kind::Effect, "bloom")));
    CHECK(std::ranges::count_if(picture.cells, [](glm::u8vec3 p) { return p.x < 204; }) == 1);
  }
}

}  // namespace scree::test
