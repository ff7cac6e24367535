#include "scree/input/open_file.hpp"
#include "support/warnings.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "A failure names its cause, has its exit code, and writes nothing") {
  put("../broken.frag", "void main() {\n  oops;\n}\n");
  put("../broken.scree", "{\"version\": 1,\n,}");
  const auto [arguments, code, cause] = GENERATE(table<const char*, int, const char*>({
      {"rendr strata -o a.png", 2, "did you mean 'render'"},
      {"render stata -o a.png", 2, "did you mean 'strata'"},
      {"render strata", 2, "--output"},
      {"render strata -o a.png --szie 5x5", 2, "did you mean '--size'"},
      {"render strata -o a.png --post blom", 2, "did you mean 'bloom'"},
      {"render strata -o a.png --view side", 2, "map, orbit"},
      {"render strata -o a.png --set sun=7", 2, "-0.25 to 1"},
      {"render strata -o a.png --time nan", 2, "--time takes a number"},
      {"render strata -o a.png --samples 0", 2, "out of range"},
      {"render strata -o a.bmp", 2, "must end in"},
      {"render strata -o a.gif --fps 60", 2, "at most 50"},
      {"source strata --target hlsl", 2, "unknown target"},
      {"source strata --target height-glsl --prefix 2d", 2, "prefix"},
      {"source strata --prefix mine", 2, "height-glsl"},
      {"export strata -o a.png --tiles 2 --tile 2,0", 2, "out of range"},
      {"export strata -o a.png --range 5,1", 2, "the lower first"},
      {"export strata -o a.r16 --map normal", 2, "use .png"},
      {"export ../broken.frag -o a.png", 2, "no heights"},
      {"render missing.scree -o a.png", 1, "cannot read missing.scree"},
      {"render ../broken.scree -o a.png", 1, "broken.scree:2"},
      {"render ../broken.frag -o a.png", 1, "broken.frag:2"},
      {"source ../broken.frag -o a.frag", 1, "broken.frag:2"},
      {"render strata -o no/a.png", 1, "no/a.png: its folder does not exist"},
      {"export strata -o no/a.png", 1, "its folder does not exist"},
  }));
  const Outcome outcome = runScree(arguments);
  CAPTURE(arguments);
  CHECK(outcome.code == code);
  CHECK_THAT(outcome.errors, has(cause));
  CHECK(outcome.out.empty());
  CHECK(filesIn(".").empty());
}

TEST_CASE_METHOD(Sandbox, "With no display, the viewer points to render", "[linux]") {
  const Outcome outcome = runScree("strata");
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("scree render"));
}

TEST_CASE_METHOD(Sandbox,
                 "Every kind of file is written, replaced and read under a name in any script") {
  const std::string stem = "山地/земля-🌋";
  std::filesystem::create_directory("山地");
  const auto heightsOf = [](const std::string& file) {
    screeOutput("export " + file + " --size 17 -o again.r16");
    return contents("again.r16");
  };
  for (const char* extension : {".png", ".exr", ".tif", ".r16"}) {
    CAPTURE(extension);
    const std::string plain = fmt::format("plain{}", extension);
    screeOutput("export warp --size 33 -o " + plain);
    screeOutput("export gully --size 33 -o " + stem + extension);
    CHECK_THAT(screeOutput("export warp --size 33 -o " + stem + extension), has("земля-🌋"));
    CHECK(contents(stem + extension) == contents(plain));
    CHECK(heightsOf(stem + extension) == heightsOf(plain));
  }
  need("ffmpeg");
  for (const char* extension : {".jpg", ".mp4", ".gif"})
    screeOutput("render warp --size 32x18 --fps 4 --duration 0.5 -o " + stem + extension);
  CHECK(contents(stem + ".gif").starts_with("GIF89a"));
  for (const std::string& name : filesIn("山地")) CHECK(name.starts_with("земля-🌋"));
}

TEST_CASE_METHOD(Sandbox, "A result that may not be what was meant comes with a warning") {
  const std::string frames = "render strata --size 16x16 -o a.png --duration 1 --fps ";
  CHECK(warningsOf(frames + "3").empty());
  CHECK_THAT(warningsOf(frames + "2"), has("a_0002.png"));
  CHECK(warningsOf("export gully --size 9 --map splat -o s.png").empty());
  CHECK_THAT(warningsOf("export marble --size 9 --map splat -o s.png"), has("has no materials"));
  screeOutput("export gully --size 9 -o h.png");
  CHECK(warningsOf("list h.png").empty());
  std::filesystem::rename("h.png", "renamed.png");
  CHECK_THAT(warningsOf("list renamed.png"), has("does not give its scale"));
}

TEST_CASE_METHOD(Sandbox, "A flag that changes nothing gets a warning") {
  screeOutput("export gully --size 9 -o h.png");
  screeOutput("render h.png --size 8x8 -o scene.png");
  for (const std::string flag : {"--cell 5", "--band 1", "--encoding mapbox", "--height-unit 2"})
    CHECK_THAT(warningsOf("list gully " + flag), has(split(flag, ' ')[0] + " is ignored"));
  CHECK_THAT(warningsOf("list scene.png --cell 5"), has("--cell is ignored"));
  CHECK_THAT(warningsOf("list h.png --band 1"), has("--band is ignored"));
  CHECK(warningsOf("list h.png --cell 5").empty());
  CHECK(warningsOf("list warp --heightmap h.png --cell 5").empty());
  CHECK_THAT(warningsOf("render strata --size 8x8 --fps 60 -o a.png"), has("--fps is ignored"));
  CHECK_THAT(warningsOf("export gully --size 9 --triangles 500 --edges butt -o a.r16"),
             has("--triangles is ignored") && has("--edges is ignored"));

  put("locked.scree", R"({"version": 1, "square": {"center": [1, 2], "side": 3}})");
  const std::string command = "export locked.scree --size 9 -o b.r16 ";
  CHECK(warningsOf(command + "--set seed=2").empty());
  CHECK_THAT(
      warningsOf(command + "--set U_Center=5,5 --key scale@0=2"),
      has("center does not change") && has("scale does not change") && has("3 wide around 1,2"));
}

TEST_CASE_METHOD(Sandbox, "Keys that merge, or that leave a loop open, get a warning") {
  CHECK_THAT(warningsOf("list gully --key sun@0=0.2 --key sun@0.0167=0.4"),
             has("0.0167 s replaces the value of the one at 0 s"));
  CHECK(warningsOf("list gully --key sun@0=0.2 --key sun@0=0.3 --key sun@0.02=0.4").empty());
  put("a.scree", R"({"version": 1, "keys": {"palette": [{"time": 1, "value": "rust"},
                                                        {"time": 1.01, "value": "jade"}]}})");
  CHECK_THAT(warningsOf("list a.scree"), has("a.scree:2: the key at 1.01 s replaces"));

  const std::string loop =
      "render strata --size 8x8 --fps 2 -o a.png --loop --key sun@0=0.2 "
      "--key azimuth@0=0 --key azimuth@1=360 --key sun@0.5=0.6 ";
  CHECK_THAT(warningsOf(std::string(trim(loop))), has("the keys of sun give another value at 1 s"));
  CHECK(warningsOf(loop + "--key sun@1=0.2").empty());
  CHECK_THAT(warningsOf(loop + "--key sun@1=0.2 --duration 0.75"), has("sun, azimuth"));
}

TEST_CASE_METHOD(Sandbox, "An export that is all sea floor gets a warning") {
  const std::string command = "export isle --size 9 -o a.r16";
  CHECK_THAT(warningsOf(command), has("sea floor"));
  CHECK_THAT(warningsOf(command + " --range -5000,5000 --datum sea"), has("sea floor"));
  CHECK(warningsOf(command + " --set scale=8 --set center=0,0").empty());
}

TEST_CASE_METHOD(Sandbox, "OpenGL 3.3 is enough, and an older one is named") {
  const auto renderOn = [](const std::string& version) {
    Words words = screeWith("render alpine --post bloom --size 64x36 -o a.png");
    words.insert(words.begin(), {"env", "MESA_GL_VERSION_OVERRIDE=" + version});
    return Process(words).wait();
  };
  const Outcome old = renderOn("3.1");
  CHECK(old.code == 1);
  CHECK_THAT(old.errors, has("OpenGL 3.3"));
  REQUIRE(renderOn("3.3").code == 0);
  CHECK(meanDifference(readPicture("a.png"), draw(sceneOf("alpine --post bloom"), {64, 36}, 8)) <
        0.5);
}

TEST_CASE_METHOD(Sandbox, "list gives the names, and controls that --set takes") {
  const Json all = parseJson(screeOutput("list --json"), "list");
  CHECK(all["presets"].size() >= 12);
  CHECK(all["palettes"].size() >= 16);
  CHECK(plainText(all["lands"]) == "continent,glacial,hills,ranges,strata,warp");
  CHECK(all["filters"].size() == 10);
  CHECK(all["looks"].size() >= 7);
  CHECK(all["post"].size() == 19);

  const std::string input = "gully --post halftone,grain,grain";
  const auto paramsOf = [&](const std::string& flags) {
    return parseJson(screeOutput("list --json " + input + flags), "list")["params"];
  };
  const Json listed = paramsOf("");
  CHECK_THAT(listed.dump(), has("grain.2.amount"));
  // Each number goes to the end of its range that it is not at, under the name that was listed.
  Json moved = listed;
  std::string flags;
  for (size_t i = 0; i < listed.size(); ++i) {
    const Json& param = listed[i];
    CHECK(param["min"] < param["max"]);
    if (!param["value"].is_number()) continue;
    moved[i]["value"] = param[param["value"] == param["max"] ? "min" : "max"];
    flags += fmt::format(" --set {}={}", plainText(param["name"]), plainText(moved[i]["value"]));
  }
  REQUIRE(moved != listed);
  CHECK(paramsOf(flags) == moved);

  Scene reset = sceneOf(input + flags);
  for (const Json& param : listed)
    assign(reset, plainText(param["name"]) + "=" + plainText(param["default"]));
  for (const Control& control : controlsOf(reset))
    CHECK(control.layer->value(*control.param) == control.param->initial);
}

TEST_CASE_METHOD(Sandbox, "Two dashes end the flags of every command") {
  put("-a.scree", printScene(preset("warp")));
  for (const char* command :
       {"", "render -o a.png", "source", "export -o a.png", "list", "bench", "list --set seed=1"}) {
    CAPTURE(command);
    CHECK(sceneOf(std::string(trim(std::string(command) + " -- -a.scree"))).name == "warp");
    CHECK(sceneOf(std::string(trim(std::string(command) + " warp --"))).name == "warp");
  }
  CHECK_THAT(runScree("list warp -- --json").errors, has("unexpected argument '--json'"));
  CHECK_THAT(runScree("-- list").errors, has("unknown preset 'list'"));
  CHECK_THAT(runScree("source --").errors, has("INPUT is required"));
}

TEST_CASE_METHOD(Sandbox, "Output that cannot be printed is a failure") {
  for (const char* command : {"--help", "list", "source strata"}) {
    Words words = screeWith(command);
    words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 1< "$0")", put("a.txt", "").string()});
    const Outcome outcome = Process(words).wait();
    CHECK(outcome.code == 1);
    CHECK_THAT(outcome.errors, has("cannot write to standard output"));
  }
}

TEST_CASE_METHOD(Sandbox, "Source saved as .html is the web page") {
  screeOutput("source strata -o a.HTML");
  CHECK(contents("a.HTML") == screeOutput("source strata --target html"));
}

TEST_CASE_METHOD(Sandbox, "--help has examples, and --version the version") {
  CHECK_THAT(screeOutput("--help"), has("scree render alpine -o"));
  CHECK_THAT(screeOutput("export --help"), has("--engine"));
  CHECK(screeOutput("--version").starts_with("scree 1."));
}

TEST_CASE_METHOD(Sandbox, "bench reports each case") {
  const Json result = parseJson(screeOutput("bench --size 64x36 --seconds 0 --json"), "bench");
  CHECK(result["renderer"] == (gpu(), Gpu::name()));
  for (const char* name : {"baseline", "steady", "reshape", "shadows", "pan", "orbit", "fly",
                           "post", "brush", "play", "play-slowest"}) {
    CHECK(result["cases"][name] > 0);
  }
}

TEST_CASE_METHOD(Sandbox,
                 "Layers in the user's folder join the lists, and a copy gives the same land") {
  Library library(userLayerFolder());
  CHECK(library.addLayerFile("gully", builtInShader(Kind::Filter, "gully")->source.text()).stem() ==
        "my-gully");
  CHECK_THAT(screeOutput("list"), has("my-gully"));
  screeOutput("export gully --size 33 -o a.r16");
  screeOutput("export gully --size 33 -o b.r16 --filter my-gully");
  CHECK(contents("a.r16") == contents("b.r16"));
}

TEST_CASE_METHOD(Sandbox, "Oversized files are refused without being read") {
  const long usual = runScree("list gully").peakMebibytes;
  for (const auto& [file, mebibytes] :
       {std::pair{"huge.frag", 2}, {"huge.scree", 400}, {"huge.r16", 1024}, {"huge.png", 2048}}) {
    std::filesystem::resize_file(put(file, "{"), (mebibytes + 200) * limits::kMebibyte);
    const Outcome outcome = runScree(fmt::format("list {}", file));
    CHECK(outcome.code == 1);
    CHECK_THAT(outcome.errors,
               has(fmt::format("{}: larger than the limit of {} MiB", file, mebibytes)));
    CHECK(outcome.peakMebibytes < usual + 100);
  }
}

}  // namespace scree::test
