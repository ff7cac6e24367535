#include <csignal>

#include "scree/scene/motion.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// Without ffmpeg's banner, and with the frames counted.
Json probeVideo(const std::string& file) {
  need("ffprobe");
  return parseJson(
      outputOf({"ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", file}),
      file)["streams"][0];
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A file holds the renderer's pixels, at the size that was asked for") {
  screeOutput("render canyon -o a.png --size 161x91");
  CHECK(largestDifference(readPicture("a.png"), draw(preset("canyon"), {161, 91}, 8)) == 0);
  screeOutput("render canyon -o b.png --size 161x91");
  CHECK((contents("a.png") == contents("b.png")));
  screeOutput("render canyon -o a.JPG --size 161x91");
  CHECK(meanDifference(readPicture("a.JPG"), readPicture("a.png")) < 3);
}

TEST_CASE_METHOD(Sandbox, "Pictures are upright and opaque, with any number of effects") {
  put("half.frag", R"(void mainImage(out vec4 c, vec2 p) {
    c = vec4(vec3(step(0.5, p.y / iResolution.y)), 0.0); })");
  for (const std::string post : {"none", "sharpen", "sharpen,bloom"}) {
    screeOutput("render half.frag --size 64x64 -o a.png --post " + post);
    CHECK(readPicture("a.png")[{32, 60}].x == 255);
    CHECK(readPicture("a.png")[{32, 3}].x == 0);
    CHECK(contents("a.png")[25] == 2);  // PNG's colour type for RGB with no alpha
  }
}

TEST_CASE_METHOD(Sandbox, "A PNG carries its scene") {
  const std::string arguments = "ember --set seed=31 --set bloom.radius=0.01 --time 12.5";
  screeOutput("render " + arguments + " --size 64x36 -o a.png");
  CHECK(sceneOf("a.png") == sceneOf(arguments));
}

TEST_CASE_METHOD(Sandbox, "The widest and the tallest picture are right in every tile") {
  put("grid.frag",
      "void main() { gl_FragColor.rgb = vec3(ivec3(gl_FragCoord.xyx) / ivec3(1, 1, 256) % 256) / "
      "255.0; }");
  for (const Size size : {Size(16384, 600), Size(40, 16384)}) {
    screeOutput(fmt::format("render grid.frag -o a.png --size {}x{}", size.x, size.y));
    const Picture picture = readPicture("a.png");
    REQUIRE(picture.size == size);
    for (int i = 0; i <= 100; ++i) {
      const Size at = (size - 1) * i / 100;
      CHECK(glm::ivec3(picture[at]) == glm::ivec3(at % 256, at.x / 256));
    }
    CHECK(sceneOf("a.png") == sceneOf("grid.frag"));
  }
  CHECK(runScree("render grid.frag -o b.png --size 16385x2").code == 2);
}

TEST_CASE_METHOD(Sandbox, "ffprobe reads each kind of video") {
  need("ffmpeg");
  for (const auto& [file, codec] :
       {std::pair{"./-a:b.mp4", "h264"}, {"a.webm", "vp9"}, {"a.gif", "gif"}}) {
    screeOutput(fmt::format("render strata --size 97x55 --duration 0.5 --fps 10 -o {}", file));
    const Json stream = probeVideo(file);
    CHECK(stream["codec_name"] == codec);
    CHECK(Size(stream["width"].get<int>(), stream["height"].get<int>()) == Size(97, 55));
    CHECK(stream["nb_read_frames"] == "5");
    if (stream["codec_name"] == "gif") continue;
    CHECK(member(stream, "color_space") == "bt709");
    CHECK(member(stream, "color_primaries") == "bt709");
    CHECK(member(stream, "color_transfer") == "iec61966-2-1");
  }
}

TEST_CASE_METHOD(Sandbox, "Without ffmpeg, video is refused and numbered PNGs still work") {
  const auto withoutPath = [](const std::string& arguments) {
    Words words = screeWith("render strata --size 32x18 --duration 1 --fps 2 -o " + arguments);
    words.insert(words.begin(), {"env", "PATH=/nowhere"});
    return Process(words).wait();
  };
  CHECK_THAT(withoutPath("a.mp4").errors, has("ffmpeg") && has(".png"));
  CHECK(withoutPath("a.png").code == 0);
  CHECK(filesIn(".") == Words{"a_0000.png", "a_0001.png"});
}

TEST_CASE_METHOD(Sandbox, "A loop's last frame leads into its first") {
  put("rise.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime / 8.0 + 0.3); }");
  const std::string input = GENERATE("strata", "strata --set drift=0 --post hologram", "rise.frag");
  screeOutput("render " + input + " --size 160x90 --duration 4 --fps 8 --loop -o f.png");
  std::vector<double> steps(32);
  for (int i = 0; i < 32; ++i) {
    steps[i] = meanDifference(readPicture(fmt::format("f_{:04}.png", i)),
                              readPicture(fmt::format("f_{:04}.png", (i + 1) % 32)));
  }
  CAPTURE(input, steps);
  CHECK(steps.front() > 0);
  CHECK(steps.back() <= 1.1 * *std::max_element(steps.begin(), steps.end() - 1));
}

TEST_CASE("Every effect wraps at the end of a loop") {
  const auto jumpAtTheEnd = [](const std::string& source) {
    // Noise is drawn anew at every tick, the last one too, so ticks are held still.
    Scene scene =
        with(sceneOf("strata --post none"), shaderOf(replaceAll(source, "tick(", "0 * tick(")));
    scene.loop = 3.7;
    const Picture first = draw(scene);
    scene.time = scene.loop - 1e-5;
    return meanDifference(draw(scene), first);
  };
  for (const Shared<Shader>& effect : Library().list(Kind::Effect)) {
    CAPTURE(effect->name);
    CHECK(jumpAtTheEnd(effect->source.text()) < 0.05);
  }
  CHECK(jumpAtTheEnd("vec3 effect(vec2 uv) { return vec3(fract(0.2 * u_time)); }") > 10);
}

TEST_CASE_METHOD(Sandbox, "An encoder that logs an error has failed, whatever its exit code") {
  std::filesystem::permissions(
      put("../bin/ffmpeg", "#!/bin/sh\ncat > /dev/null\necho '[error] Error closing file' >&2\n"),
      std::filesystem::perms::owner_all);
  put("a.mp4", "old");
  Words words = screeWith("render strata --size 32x18 --duration 0.1 -o a.mp4");
  words.insert(words.begin(), {"env", "PATH=../bin:" + environment("PATH")});
  const Outcome outcome = Process(words).wait();
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("cannot write a.mp4") && has("Error closing file"));
  CHECK(contents("a.mp4") == "old");
}

TEST_CASE_METHOD(Sandbox, "A GIF's memory does not grow with its length") {
  need("ffmpeg");
  put("flat.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(fract(iTime)); }");
  const auto peakOf = [](const std::string& seconds) {
    const Outcome outcome =
        runScree("render flat.frag --size 640x360 -o a.gif --duration " + seconds);
    REQUIRE(outcome.code == 0);
    return outcome.peakMebibytes;  // of the program or of ffmpeg, whichever is more
  };
  // The frames of the longer one are 316 MiB.
  CHECK(peakOf("12") < peakOf("1") + 60);
  CHECK(filesIn(".") == Words{"a.gif", "flat.frag"});
}

TEST_CASE_METHOD(Sandbox, "Numbered frames hold a heightmap once, and each opens as its scene") {
  screeOutput("export gully --size 257 -o land.png");
  screeOutput("render land.png --size 16x16 --duration 1 --fps 3 -o f.png");
  CHECK(contents("f_0002.png").size() < contents("f_0000.png").size() / 10);
  CHECK(sceneOf("f_0002.png").sameWork(sceneOf("land.png")));
  CHECK(sceneOf("f_0002.png").time == Approx(2.0 / 3));
  screeOutput("render gully --size 16x16 -o f_0000.png");
  CHECK_THROWS_WITH(sceneOf("f_0002.png"), has("f_0002.png") && has("first frame"));
}

TEST_CASE_METHOD(Sandbox, "An interrupted export leaves the old file whole") {
  const std::string command =
      GENERATE("render alpine --size 8000x8000", "export gully --size 16000");
  put("a.png", "old");
  Process scree(screeWith(command + " -o a.png"));
  REQUIRE(eventually([] { return filesIn(".").size() > 1; }));
  CHECK(scree.stop(SIGINT).code == 1);
  CHECK(contents("a.png") == "old");
  CHECK(filesIn(".") == Words{"a.png"});
}

TEST_CASE_METHOD(Sandbox, "A full disk leaves the old file whole") {
  const auto [command, file] = GENERATE(table<std::string, std::string>({
      {"render strata --size 400x400", "a.png"},
      {"render strata --size 800x800", "a.jpg"},
      {"render strata --size 320x180 --duration 1 --fps 8 --post grain", "a.mp4"},
      {"render strata --size 320x180 --duration 1 --fps 8 --post grain", "a.webm"},
      {"render strata --size 320x180 --duration 1 --fps 8", "a.gif"},
      {"export gully --size 400", "a.png"},
      {"export gully --size 400", "a.r16"},
      {"export gully --size 400", "a.exr"},
      {"export gully --size 400", "a.tif"},
      {"export gully --size 65", "a.glb"},
      {"source gully --target html", "a.html"},
  }));
  if (command.find("--duration") != std::string::npos) need("ffmpeg");
  put(file, "old");
  Words words = screeWith(command + " -o " + file);
  words.insert(words.begin(),
               {"env", "MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=20000"});
  const Outcome outcome = Process(words).wait();
  CAPTURE(command);
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("cannot write " + file));
  CHECK(contents(file) == "old");
  CHECK(filesIn(".") == Words{file});
}

}  // namespace scree::test
