#include "scree/viewer/input.hpp"
#include "support/support.hpp"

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
      {"render strata -o a.png --set sun=7", 2, "0.02 to 1"},
      {"render strata -o a.png --time nan", 2, "--time takes a number"},
      {"render strata -o a.png --samples 0", 2, "out of range"},
      {"render strata -o a.bmp", 2, "must end in"},
      {"render strata -o a.gif --fps 60", 2, "at most 50"},
      {"source strata --target hlsl", 2, "unknown target"},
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
      {"strata", 1, "scree render"},
  }));
  const Outcome outcome = runScree(arguments);
  CAPTURE(arguments);
  CHECK(outcome.code == code);
  CHECK_THAT(outcome.errors, has(cause));
  CHECK(outcome.out.empty());
  CHECK(filesIn(".").empty());
}

TEST_CASE_METHOD(Sandbox, "A result that may not be what was meant comes with a warning") {
  const auto warningsOf = [](const std::string& arguments) {
    const Outcome outcome = runScree(arguments);
    CHECK(outcome.code == 0);
    return outcome.errors;
  };
  const std::string frames = "render strata --size 16x16 -o a.png --duration 1 --fps ";
  CHECK(warningsOf(frames + "3").empty());
  CHECK_THAT(warningsOf(frames + "2"), has("a_0002.png"));
  CHECK(warningsOf("export gully --size 9 --map splat -o s.png").empty());
  CHECK_THAT(warningsOf("export dunes --size 9 --map splat -o s.png"), has("has no materials"));
  screeOutput("export gully --size 9 -o h.png");
  CHECK(warningsOf("list h.png").empty());
  std::filesystem::rename("h.png", "renamed.png");
  CHECK_THAT(warningsOf("list renamed.png"), has("does not give its scale"));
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
  CHECK(plainText(all["lands"]) == "hills,strata,warp");
  CHECK(all["filters"].size() == 6);
  CHECK(all["looks"].size() >= 7);
  CHECK(all["post"].size() == 18);

  const std::string input = "gully --post halftone,grain,grain";
  const Json listed = parseJson(screeOutput("list --json " + input), "list");
  CHECK_THAT(listed.dump(), has("grain.2.amount"));
  for (const Json& param : listed["params"]) {
    CHECK(param["min"] < param["max"]);
    CHECK_NOTHROW(
        with(sceneOf(input), {plainText(param["name"]) + "=" + plainText(param["default"])}));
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
  for (const char* name :
       {"baseline", "steady", "reshape", "shadows", "pan", "orbit", "post", "brush"}) {
    CHECK(result["cases"][name] > 0);
  }
}

TEST_CASE_METHOD(Sandbox,
                 "Layers in the user's folder join the lists, and a copy gives the same land") {
  Library library(userLayerFolder());
  CHECK(library.copyForEditing(*builtInShader(Kind::Filter, "gully")).stem() == "my-gully");
  CHECK_THAT(screeOutput("list"), has("my-gully"));
  screeOutput("export gully --size 33 -o a.r16");
  screeOutput("export gully --size 33 -o b.r16 --filter my-gully");
  CHECK(contents("a.r16") == contents("b.r16"));
}

TEST_CASE_METHOD(Sandbox, "Oversized files are refused under a memory cap") {
#ifndef __SANITIZE_ADDRESS__  // which reserves terabytes
  for (const char* file : {"huge.frag", "huge.scree", "huge.r16", "huge.png"}) {
    std::filesystem::resize_file(put(file, "{"), size_t{3} << 30);
    Words words = screeWith(fmt::format("list {}", file));
    words.insert(words.begin(), {"prlimit", "--as=300000000"});
    CHECK_THAT(Process(words).wait().errors, has(file) && has("limit"));
  }
#endif
}

}  // namespace scree::test
