#include "scree/base/embedded.hpp"
#include "scree/codegen/assembly.hpp"
#include "scree/codegen/recipes.hpp"
#include "scree/codegen/standalone.hpp"
#include "scree/codegen/table_sizes.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

Scene asCopied(const std::string& arguments) {
  return sceneOf(arguments + " --view map --post none --set shadows=0");
}

}  // namespace

TEST_CASE("Copied source gives the map's picture") {
  for (const Preset& each : presets()) {
    if (each.scene.terrain().rivers() != nullptr) continue;
    const Size size(960, 540);
    const Scene scene = asCopied(each.name + " --time 3");
    const Picture alone = runAlone(sourceOf(scene, SourceTarget::Glsl330), size, 9);
    CAPTURE(each.name);
    const Picture map = draw(asCopied(each.name + " --time 12"), size);
    CHECK(colourCorrelation(alone, map) >= 0.97);
    CHECK(meanDifference(alone, map) < 5);
  }
}

TEST_CASE("Copied source carries the largest rivers and a mask, and says what it lacks") {
  const Scene scene = asCopied("watershed --set gully.mask.height=0.5,1");
  const std::string source = sourceOf(scene, SourceTarget::Glsl330);
  CHECK_THAT(source, has("the smaller rivers"));
  CHECK(colourCorrelation(runAlone(source, {320, 180}, 0), draw(scene, {320, 180})) > 0.7);
}

TEST_CASE("Each GLSL target opens again in Scree and gives the same picture") {
  const Size size(480, 270);
  for (const char* arguments : {"strata --set seed=9", "gully --filter gully,terrace,terrace"}) {
    const Scene scene = asCopied(arguments);
    for (const char* target : {"webgl2", "shadertoy", "glsl330"}) {
      CAPTURE(arguments, target);
      const Scene opened = pictureOf(sourceOf(scene, parseSourceTarget(target)));
      CHECK(colourCorrelation(draw(opened, size), draw(scene, size)) >= 0.97);
    }
  }
}

TEST_CASE("Source holds the present values, the credits, and what it cannot carry") {
  const std::string source =
      sourceOf(sceneOf("alpine --set gully.detail=2.25 --post grain"), SourceTarget::Webgl2);
  CHECK(source.starts_with("#version 300 es\nprecision highp float;\nprecision highp int;\n"));
  CHECK_THAT(source, has("const float u_gully_detail = 2.25;") && has("Rune Skovbo Johansen"));
  CHECK_THAT(source, has("Not carried: plants and stones that stand up; post effects (grain)."));
  for (const char* unused : {"#if", "cloudsAlong", "u_fov"}) CHECK_THAT(source, !has(unused));
}

TEST_CASE_METHOD(Sandbox, "In a plain WebGL 2 host, the source of a 3D view gives its picture") {
  const Words names = {"alpine", "dawn"};
  for (const std::string& name : names) {
    const Outcome outcome = runScree(fmt::format("source {0} -o {0}.frag", name));
    CHECK_THAT(outcome.errors, has("Not carried: ") && has("--view map"));
  }
  browserReport("draw-source.js", names);
  for (const std::string& name : names) {
    CAPTURE(name);
    const Picture shown = readPicture(name + ".png");
    const Scene scene = sceneOf(name + " --post none");
    const Picture own = draw(scene, shown.size, usualSamples(scene));  // as `render` draws it
    CHECK(colourCorrelation(shown, own) >= 0.9);
    CHECK(meanDifference(shown, own) < 12);
  }
}

TEST_CASE_METHOD(Sandbox, "Source is valid for its target, or the line at fault is named") {
  put("joined.frag",
      "#define BLUE(x) \\\n  (0.5 * x)\nfloat noise2(vec2 p) { return 0.8; }\n"
      "void mainImage(out vec4 c, vec2 p) { c = vec4(BLUE(noise2(p))); }");
  CHECK(middleOf(runAlone(screeOutput("source joined.frag --target glsl330"), kSmall)).x == 102);
  put("mixed.frag",
      "#version 330 core\nout vec4 c;\nvoid main() {\n  float k = 2;\n  c = vec4(k);\n}");
  put("mixed.glsl", "void land(Site at, inout Ground g) {\n  g.height = 1;\n}");
  const auto [command, place] = GENERATE(table<const char*, const char*>({
      {"mixed.frag --target webgl2", "mixed.frag:4"},
      {"mixed.frag --target shadertoy", "mixed.frag:4"},
      {"mixed.frag --target html", "mixed.frag:4"},
      {"strata --land mixed.glsl --target html", "mixed.glsl:2"},
      {"strata --land mixed.glsl --target height-glsl", "mixed.glsl:2"},
  }));
  const Outcome outcome = runScree(fmt::format("source {} -o out", command));
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has(place) && has("not valid for"));
  CHECK_FALSE(std::filesystem::exists("out"));
}

TEST_CASE("A scene's name cannot break out of the source's comment") {
  Scene scene = asCopied("strata");
  const Picture before = draw(pictureOf(sourceOf(scene, SourceTarget::Webgl2)));
  scene.name = "*/\n#error escaped\r\\";
  CHECK(largestDifference(draw(pictureOf(sourceOf(scene, SourceTarget::Webgl2))), before) == 0);
}

TEST_CASE_METHOD(Sandbox, "glslangValidator accepts every assembled shader") {
  need("glslangValidator");
  Words command = {"glslangValidator"};
  const auto add = [&](const std::string& text, const char* extension = ".frag") {
    command.push_back(put(fmt::format("{}{}", command.size(), extension), text));
  };
  // These check themselves.
  const auto addStandalone = [&](const Scene& scene) {
    for (const SourceTarget target : {SourceTarget::Glsl330, SourceTarget::Shadertoy})
      CHECK_NOTHROW(standaloneSource(scene, {target}));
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
    }
    addStandalone(scene);
    RandomEdits(1).paint(scene);
    assign(scene, filter->name + ".mask.show=true");
    addBakes(with(scene, builtInShader(Kind::Land, "heightmap")));
  }
  for (const char* table : tables::kRiverTables)
    add(riverTableRecipe(preset("watershed"), table).source().text());
  for (const Shared<Shader>& look : library.list(Kind::Look)) {
    const Scene scene = with(plainScene(), look);
    add(mapRecipe(scene, Map::Splat).source().text());
    for (const View view : {View::Map, View::Orbit, View::Vista}) {
      Scene seen = scene;
      setView(seen, view);
      addStandalone(seen);
      const std::string surface = fmt::format("{}/surface.glsl", viewName(view));
      if (view == View::Map) add(viewRecipe(seen, {{"map/shade.frag"}}).source().text());
      for (const char* stage :
           {"perspective/land.frag", "water/water.frag", "scatter/trees/cards.frag"}) {
        if (view != View::Map) add(viewRecipe(seen, {{surface, stage}}).source().text());
      }
    }
  }
  for (const Shared<Shader>& land : library.list(Kind::Land))
    addStandalone(with(plainScene(), land));
  for (const Shared<Shader>& effect : library.list(Kind::Effect)) {
    add(effectRecipe({placeAlone({effect})}).source().text());
    CHECK_NOTHROW(standaloneSource(with(plainScene(), effect), {SourceTarget::Html}));
  }
  CHECK_NOTHROW(outputOf(command));
}

TEST_CASE_METHOD(Sandbox,
                 "Each of the engine's shaders includes what it needs, and compiles alone") {
  need("glslangValidator");
  // What the C++ generates, and the controls, which are in every program.
  const std::string head =
      "#version 330 core\n#define SHADOWS\n#define WANTED_MAP normalMap\n#define WANTED_TABLE "
      "nodeTexels\n"
      "const bool WATERED = true, FILTERED = true, HAS_PAINTING = true, HAS_LEVELLING = true, "
      "HAS_STENCIL = true, GIVES_MATERIAL = true, GIVES_COLOUR = false, HAS_WATER_LIGHT = true;\n";
  // Copied source and the page have constants of their own, and the other tests compile them whole.
  const Words apart = {"engine/copy/", "engine/page/", "engine/foreign/", "trees/tree.glsl"};
  Words command = {"glslangValidator"};
  for (const char* folder : {"shaders/api/", "shaders/engine/"}) {
    for (const EmbeddedFile& file : embeddedUnder(folder)) {
      const std::string name(file.name.substr(std::string_view("shaders/").size()));
      if (std::ranges::any_of(
              apart, [&](const auto& part) { return name.find(part) != std::string::npos; }))
        continue;
      const bool vertex = name.ends_with(".vert") || name.ends_with("patch.glsl") ||
                          name.ends_with("instance.glsl") || name.ends_with("stand.glsl");
      const std::string text = Assembly::withUniforms(head).include(name).source().text();
      command.push_back(put(replaceAll(name, "/", "-") + (vertex ? ".vert" : ".frag"), text));
    }
  }
  CHECK(command.size() > 70);
  CHECK_NOTHROW(outputOf(command));
}

TEST_CASE("No line of a shader is longer than 100 columns") {
  for (const EmbeddedFile& file : embeddedUnder("shaders/")) {
    for (const std::string& line : split(file.bytes, '\n')) {
      CAPTURE(file.name, line);
      if (line.size() > 100) FAIL_CHECK();
    }
  }
  CHECK(embeddedUnder("shaders/").size() > 100);
}

TEST_CASE("Copied source has the renderer's motion, sun and cameras") {
  // Level ground that shows where each pixel lies, where the sun is, and how far off the eye.
  const auto land = shaderOf("void land(Site at, inout Ground g) { g.height = 0.1; }", "level");
  const auto look = shaderOf(
      "vec3 look(Surface s) { return 0.5 + 0.4 * vec3(turn(2.0 * s.position.x + s.toSun.x).x, "
      "turn(2.0 * s.position.y + s.toSun.y).x, turn(8.0 * log(1.0 + s.depth) + s.toSun.z).x); }");
  for (const char* view : {"map", "orbit", "vista"}) {
    const auto at = [&](double time) {
      const Scene scene =
          sceneOf(fmt::format("strata --filter none --post none --view {} --time {} --set drift=2 "
                              "--set air=0 --set mist=0 "
                              "--set clouds=0 --set yaw=70 --set tilt=-60 --set altitude=400 --set "
                              "zoom=2 --set aim=0.1,0",
                              view, time));
      return with(with(scene, land), look);
    };
    CAPTURE(view);
    const Picture copied = runAlone(sourceOf(at(20), SourceTarget::Glsl330), kSmall, 70);
    CHECK(meanDifference(copied, draw(at(90), kSmall, 8)) < 3);
    CHECK(meanDifference(copied, draw(at(91), kSmall, 8)) > 3);
  }
}

}  // namespace scree::test
