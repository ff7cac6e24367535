#include <iostream>

#include "height_probe.hpp"
#include "scree/shader/glsl.hpp"
#include "support/manual.hpp"

// The tests that are tagged [.godot] need a real Godot 4, which `.ci/packages godot` supplies.
namespace scree::test {

namespace {

/// Runs a script of tests/godot, with the working folder as its project. Returns what it printed.
std::string runGodot(const std::string& options, const std::string& script, const Words& words) {
  put("project.godot", "");
  put(script, contents(sourceFolder() / "tests/godot" / script));
  Words command = split("xvfb-run -a godot --path . --audio-driver Dummy " + options, ' ');
  command.insert(command.end(), {"--script", script, "--"});
  command.insert(command.end(), words.begin(), words.end());
  const Outcome outcome = Process(command).wait();
  INFO(outcome.errors);
  REQUIRE(outcome.code == 0);
  CHECK_THAT(outcome.errors, !has("ERROR"));
  return outcome.out;
}

/// NAME.gdshader, as Godot draws it.
Picture drawnByGodot(const std::string& name, Size size, const std::string& driver = "opengl3") {
  runGodot("--rendering-driver " + driver, "draw.gd",
           {std::to_string(size.x), std::to_string(size.y), name});
  return readPicture(name + ".png");
}

/// Returns the largest error. The shader packs each height into a pixel's 24 bits.
double checkGodotHeights(const std::string& scene, const std::string& driver = "opengl3") {
  constexpr double kLowest = -4096;        // metres
  constexpr double kCodesPerMetre = 1024;  // so 24 bits span 16 km
  screeOutput(fmt::format("source {} --prefix own -o land.gdshaderinc", scene));
  put("heights.gdshader", fmt::format(R"(shader_type canvas_item;
#include "land.gdshaderinc"
void fragment() {{
  vec2 node = floor(vec2(UV.x, 1.0 - UV.y) * {0}.0);
  uint code = uint((ownHeight((node / ({0}.0 - 1.0) - 0.5) * {1}.0) - ({2:.1f})) * {3:.1f});
  COLOR = vec4(vec3(uvec3(code >> 16u, code >> 8u, code) % 256u) / 255.0, 1.0);
}})",
                                      kProbeSide, kProbeMetres, kLowest, kCodesPerMetre));
  const Picture packed = drawnByGodot("heights", Size(kProbeSide), driver);
  std::vector<float> heights;
  for (const glm::u8vec3& pixel : packed.cells) {
    const int code = pixel.r << 16 | pixel.g << 8 | pixel.b;
    heights.push_back(static_cast<float>(code / kCodesPerMetre + kLowest));
  }
  return checkHeights(heights, scene);
}

/// Returns the correlation.
double checkGodotPicture(const std::string& scene, const std::string& driver = "opengl3") {
  CAPTURE(scene, driver);
  screeOutput(fmt::format("source {} -o picture.gdshader", scene));
  const Picture drawn = drawnByGodot("picture", kSmall, driver);
  const Picture wanted = draw(pictureOf(screeOutput("source " + scene)), kSmall);
  CHECK(meanDifference(drawn, wanted) < 5);
  CHECK(colourCorrelation(drawn, wanted) >= 0.9);
  return colourCorrelation(drawn, wanted);
}

/// Godot's source is GLSL but for its first and last lines.
Scene asGlsl(std::string source) {
  source.erase(source.find("void fragment()"));
  source.erase(0, source.find("unshaded;") + std::string_view("unshaded;").size());
  return pictureOf(source +
                   "void mainImage(out vec4 c, vec2 p) { c = drawPixel(p, iResolution.xy, 0.0); }");
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Rewritten for Godot, a shader draws the same picture") {
  for (const std::string& scene : {putAwkwardLand(), std::string("gully")}) {
    CAPTURE(scene);
    screeOutput(fmt::format("source {} -o a.gdshader", scene));
    const std::string source = contents("a.gdshader");
    for (const char* lacked : {"#define", "mat2x4", "mat4x3", " TAU ", "1e-20", "mat2(1.6"})
      CHECK_THAT(source, !has(lacked));
    for (const Declaration& each : declarationsIn(source.substr(source.find("unshaded;") + 9))) {
      CAPTURE(each.name);
      CHECK((each.what == Declaration::What::Function || each.type == "struct" ||
             each.storage == "const"));
    }
    CHECK_THAT(source, has("// Ken Perlin's gradient noise"));
    CHECK(meanDifference(draw(asGlsl(source)), draw(pictureOf(screeOutput("source " + scene)))) <
          0.1);
  }
}

TEST_CASE_METHOD(Sandbox, "What Godot or C++ cannot have is refused at its line") {
  const auto [code, target] = GENERATE(table<const char*, const char*>({
      {"mat2x3 m = outerProduct(vec3(1.0), at.position);", "height-godot"},
      {"g.height = mat2(1.0, at.position, 2.0)[0].y;", "godot"},
      {"g.height = float[](1.0, 2.0)[int(at.spacing)];", "height-cpp"},
      {"g.height = 1;", "height-cpp"},
  }));
  put("own.glsl", fmt::format("void land(Site at, inout Ground g) {{\n  {}\n}}", code));
  const Outcome outcome = runScree(fmt::format("source gully --land own.glsl --target {}", target));
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("own.glsl:2"));
}

TEST_CASE_METHOD(Sandbox, "Godot draws every preset's picture and heights", "[.godot]") {
  for (const std::string& name : namesOf(presets())) {
    DYNAMIC_SECTION(name) {
      const double correlation = checkGodotPicture(name);
      const double error = checkGodotHeights(name);
      std::cout << fmt::format("{}: correlation {:.4f}, heights to {:.1e}\n", name, correlation,
                               error);
    }
  }
}

TEST_CASE_METHOD(Sandbox, "Godot draws them with Vulkan too", "[.godot]") {
  checkGodotPicture("dawn", "vulkan");
  checkGodotHeights("alpine", "vulkan");
}

TEST_CASE_METHOD(Sandbox, "Godot takes a user's land, and another tool's shader", "[.godot]") {
  checkGodotHeights(putAwkwardLand());
  put("toy.frag",
      "float light(vec2 p) { return sin(p.x + iTime) * cos(p.y); }\n"
      "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, light(p * .1), 1); }");
  checkGodotPicture("toy.frag");
}

TEST_CASE_METHOD(Sandbox, "Godot parses every built-in layer in every view", "[.godot]") {
  const Json listed = parseJson(screeOutput("list --json"), "list");
  Words names;
  for (const auto& [flag, key] :
       {std::pair("--land ", "lands"), {"--filter +", "filters"}, {"--look ", "looks"}}) {
    for (const std::string layer : listed[key]) {
      for (const char* view : {"map", "orbit", "vista"}) {
        if (layer == "heightmap" || (key != std::string("looks") && view != std::string("map")))
          continue;
        names.push_back(fmt::format("{}-{}-{}", key, layer, view));
        screeOutput(fmt::format("source gully {}{} --view {} -o {}.gdshader", flag, layer, view,
                                names.back()));
      }
    }
  }
  const std::string printed = runGodot("--headless", "parse.gd", names);
  for (const std::string& name : names) CHECK_THAT(printed, has("took " + name + "\n"));
}

TEST_CASE_METHOD(Sandbox, "Every preset's header gives its heights", "[.godot]") {
  std::cout << fmt::format("C++: heights to {:.1e}\n", checkCppHeights(namesOf(presets())));
}

TEST_CASE_METHOD(Sandbox, "The manual's recipe loads a level in Godot", "[.godot]") {
  CHECK(follow(sourceFolder() / "docs/godot.md") > 0);
  put("project.godot", "");
  outputOf(split("godot --headless --path . --import", ' '));
  const std::string printed = runGodot("--rendering-driver opengl3", "level_check.gd", {});
  const Json found = parseJson(printed.substr(printed.find('{')), "report");
  std::cout << printJson(found);
  CHECK(found["rays"].get<int>() > 100);
  CHECK(found["worstCollisionMetres"].get<double>() < 0.05);
  CHECK(found["instances"] == std::ranges::count(contents("level.csv"), '\n') - 1);
  CHECK(found["instances"].get<int>() > 100);
  // The list's heights are bilinear, and on a crag a cell's two triangles are far from that.
  CHECK(found["meanFootMetres"].get<double>() < 0.05);
  CHECK(found["worstFootMetres"].get<double>() < 2);
  CHECK(found["splatIsWhole"] == true);
  CHECK(found["waterPlaces"].get<int>() > 100);
  CHECK(found["colourError"].get<double>() < 0.05);
}

}  // namespace scree::test
