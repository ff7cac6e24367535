#include "scree/codegen/recipes.hpp"
#include "scree/codegen/standalone.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// The source as WebGL would run it: compiled as it stands, with only its two uniforms.
Picture runAlone(const std::string& source, Size size, double seconds) {
  Gpu& device = gpu();
  const Texture target({size});
  const Pass pass{std::make_shared<Program>(ProgramText{source}),
                  {{"u_resolution", Value(size, 0, 0)}, {"u_time", Value(seconds)}},
                  {},
                  {&target}};
  device.paint(pass, Rect::ofSize(size)).finish();
  return pictureIn(target);
}

Scene asCopied(const std::string& arguments) {
  return sceneOf(arguments + " --view map --post none --set shadows=0");
}

}  // namespace

TEST_CASE("Copied source gives the map's picture") {
  for (const Preset& each : presets()) {
    if (each.scene.terrain().rivers() != nullptr) continue;
    const Size size(1280, 720);
    const Scene scene = asCopied(each.name + " --time 3");
    const Picture alone = runAlone(standaloneSource(scene, SourceTarget::Glsl330), size, 9);
    CAPTURE(each.name);
    const Picture map = draw(asCopied(each.name + " --time 12"), size);
    CHECK(colourCorrelation(alone, map) >= 0.97);
    CHECK(meanDifference(alone, map) < 5);
  }
}

TEST_CASE("Copied source carries the largest rivers and a mask, and says what it lacks") {
  const Scene scene = asCopied("watershed --set gully.mask.height=0.5,1");
  const std::string source = standaloneSource(scene, SourceTarget::Glsl330);
  CHECK_THAT(source, has("the smaller rivers"));
  CHECK(colourCorrelation(runAlone(source, {320, 180}, 0), draw(scene, {320, 180})) > 0.75);
}

TEST_CASE("Each GLSL target opens again in Scree and gives the same picture") {
  const Size size(480, 270);
  for (const char* arguments : {"strata --set seed=9", "gully --filter gully,terrace,terrace"}) {
    const Scene scene = asCopied(arguments);
    for (const char* target : {"webgl2", "shadertoy", "glsl330"}) {
      CAPTURE(arguments, target);
      const Scene opened = pictureOf(standaloneSource(scene, parseSourceTarget(target)));
      CHECK(colourCorrelation(draw(opened, size), draw(scene, size)) >= 0.97);
    }
  }
}

TEST_CASE("Source holds the present values, the credits, and what it cannot carry") {
  const std::string source = standaloneSource(
      sceneOf("alpine --set gully.detail=2.25 --post grain"), SourceTarget::Webgl2);
  CHECK(source.starts_with("#version 300 es\nprecision highp float;\nprecision highp int;\n"));
  CHECK_THAT(source, has("const float u_gully_detail = 2.25;") && has("Rune Skovbo Johansen"));
  CHECK_THAT(source, has("Not carried: the orbit view") && has("cast shadows") && has("(grain)"));
}

TEST_CASE("A scene's name cannot break out of the source's comment") {
  Scene scene = asCopied("strata");
  const Picture before = draw(pictureOf(standaloneSource(scene, SourceTarget::Webgl2)));
  scene.name = "*/\n#error escaped\r\\";
  CHECK(largestDifference(draw(pictureOf(standaloneSource(scene, SourceTarget::Webgl2))), before) ==
        0);
}

TEST_CASE_METHOD(Sandbox, "glslangValidator accepts every assembled shader") {
  need("glslangValidator");
  Words command = {"glslangValidator"};
  const auto add = [&](const std::string& text, const char* extension = ".frag") {
    command.push_back(put(fmt::format("{}{}", command.size(), extension), text));
  };
  const auto addStandalone = [&](const Scene& scene) {
    add(standaloneSource(scene, SourceTarget::Webgl2));
    add(standaloneSource(scene, SourceTarget::Glsl330));
    add("#version 300 es\nprecision highp float;\nuniform vec3 iResolution;\nuniform float "
        "iTime;\n" +
        standaloneSource(scene, SourceTarget::Shadertoy));
  };
  const auto addBakes = [&](const Scene& scene) {
    add(bakeRecipe(scene, false).source().text());
    add(bakeRecipe(scene, true).source().text(), ".comp");
  };
  const Library library;
  for (const Shared<Shader>& filter : library.list(Kind::Filter)) {
    Scene scene = with(plainScene(), filter);
    for (const Shared<Shader>& land : library.list(Kind::Land)) {
      addBakes(with(scene, land));
      addStandalone(with(scene, land));
    }
    RandomEdits(1).paint(scene);
    assign(scene, filter->name + ".mask.show=true");
    addBakes(with(scene, builtInShader(Kind::Land, "heightmap")));
  }
  for (const char* table : {"node", "link", "nearest"})
    add(riverTableRecipe(preset("watershed"), table).source().text());
  for (const Shared<Shader>& look : library.list(Kind::Look)) {
    const Scene scene = with(plainScene(), look);
    addStandalone(scene);
    add(mapRecipe(scene, Map::Splat).source().text());
    const auto addStages = [&](View view, std::initializer_list<const char*> stages) {
      Scene seen = scene;
      setView(seen, view);
      for (const char* stage : stages) add(viewRecipe(seen, stage).source().text());
    };
    addStages(View::Map, {"map", "sea"});
    addStages(View::Orbit, {"orbit/land", "orbit/water", "orbit/trees", "stand"});
    addStages(View::Vista, {"vista/dress", "vista/light", "vista/sort", "vista/land", "vista/water",
                            "vista/trees"});
    add(lookRecipe(scene, "map").source().text());
  }
  for (const Shared<Shader>& effect : library.list(Kind::Effect)) {
    add(effectRecipe({effect}).source().text());
  }
  for (const char* stage : {"shape", "shadow", "shrink", "extent", "develop", "vista/billows",
                            "vista/bounds", "vista/clouds", "vista/daylight", "vista/depth",
                            "vista/sky", "vista/sky-table", "vista/weather"}) {
    add(stageRecipe(stage).source().text());
  }
  for (const char* stage : {"plane", "orbit/trees", "orbit/water", "vista/depth", "vista/trees"}) {
    add(stageRecipe(stage + std::string(".vertex")).source().text(), ".vert");
  }
  CHECK_NOTHROW(outputOf(command));
}

}  // namespace scree::test
