#include "scree/input/open_file.hpp"
#include "scree/scene/history.hpp"
#include "scree/scene/timeline.hpp"
#include "support/terrain.hpp"

// What docs/limits.md promises: at a limit it works, and one past it the message names the limit.
// The widest picture and the largest terrain are tested beside the other exports.
namespace scree::test {
namespace {

void checkRefused(const std::string& arguments, const std::string& limit) {
  const Words before = filesIn(".");
  const Outcome outcome = runScree(arguments);
  CAPTURE(arguments);
  CHECK(outcome.code != 0);
  CHECK_THAT(outcome.errors, has(limit));
  CHECK(filesIn(".") == before);
}

/// A video's "WIDTH,HEIGHT,RATE,FRAMES".
std::string shapeOfVideo(const std::string& file) {
  return std::string(
      trim(outputOf({"ffprobe", "-v", "error", "-count_packets", "-of", "csv=p=0", "-show_entries",
                     "stream=width,height,r_frame_rate,nb_read_packets", file})));
}

const std::string kPlainShader =
    "uniform float u_grey;\nvoid main() { gl_FragColor = vec4(0.4 + u_grey); }";

}  // namespace

TEST_CASE_METHOD(Sandbox, "At the limit: a picture's sides and samples") {
  screeOutput("render strata --size 16384x1 -o wide.jpg");
  CHECK(readPicture("wide.jpg").size == Size(16384, 1));
  checkRefused("render strata --size 16385x1 -o a.png", "16384");
  checkRefused("render strata --size 1x16385 -o a.png", "16384");
  put("plain.frag", kPlainShader);
  screeOutput("render plain.frag --size 4x4 --samples 256 -o fine.png");
  screeOutput("render plain.frag --size 4x4 -o once.png");
  CHECK(largestDifference(readPicture("fine.png"), readPicture("once.png")) <= 1);
  checkRefused("render plain.frag --samples 257 -o a.png", "256");
}

TEST_CASE_METHOD(Sandbox, "At the limit: a video's sides, length and rate", "[linux]") {
  need("ffmpeg");
  put("plain.frag", kPlainShader);
  for (const std::string file : {"a.mp4", "a.webm", "a.gif"}) {
    for (const Size size : {Size(16384, 2), Size(2, 16384)}) {
      screeOutput(fmt::format("render plain.frag --size {}x{} --duration 0.04 -o {}", size.x,
                              size.y, file));
      CHECK(shapeOfVideo(file).starts_with(fmt::format("{},{},", size.x, size.y)));
    }
  }
  screeOutput("render plain.frag --size 2x2 --duration 3600 --fps 1 -o long.mp4");
  CHECK(shapeOfVideo("long.mp4") == "2,2,1/1,3600");
  screeOutput("render plain.frag --size 2x2 --duration 0.1 --fps 240 -o fast.mp4");
  CHECK(shapeOfVideo("fast.mp4") == "2,2,240/1,24");
  checkRefused("render plain.frag --duration 3600.5 -o b.mp4", "3600");
  checkRefused("render plain.frag --fps 241 -o b.mp4", "240");
}

TEST_CASE_METHOD(Sandbox, "At the limit: a terrain's sides and tiles", "[linux]") {
  putRamp();
  for (const std::string extension : {"png", "exr", "tif"})
    screeOutput(fmt::format("export {} --size 2x16385 --range 0,300 -o tall.{}", kRamp, extension));
  CHECK(readWithGdal("tall.tif")[{0, 16384}] == Approx(250).margin(0.01));
  CHECK(readWithGdal("tall.png")[{0, 16384}] == Approx(65535 * 250 / 300.0).margin(2));
  checkRefused("export gully --size 2x16386 -o a.png", "16385");

  std::filesystem::create_directory("tiles");
  screeOutput("export " + kRamp + " --size 2 --tiles 64 --range 0,300 -o tiles/t.r16");
  CHECK(filesIn("tiles").size() == 64 * 64 + 1);
  CHECK(readHeightmap("tiles/t_x63_y63.r16")->metres[{1, 0}] == Approx(100).margin(0.01));
  checkRefused("export gully --tiles 65 -o a.png", "64");
}

TEST_CASE_METHOD(Sandbox, "At the limit: a mesh's sides") {
  putRamp();
  screeOutput("export " + kRamp + " --size 2x2049 -o a.glb");
  const Json report = parseJson(runNode("validate-glb.js", {"a.glb"}).out, "report");
  CHECK(report["issues"]["numErrors"] == 0);
  CHECK(report["info"]["totalTriangleCount"] >= 2);
  checkRefused("export gully --size 2x2050 -o b.glb", "2049");
}

TEST_CASE_METHOD(Sandbox, "At the limit: a heightmap's sides and bytes", "[linux]") {
  const auto column = [](int x, int /*y*/) { return x; };
  writeWithGdal("a.tif -ot Float32", {8193, 2}, column);
  screeOutput("export a.tif --filter none -o b.exr");
  screeOutput("export a.tif --filter none --range 0,65535 -o c.png");
  screeOutput("export a.tif --filter none --range 0,65535 -o d.r16");
  for (const char* file : {"grid.asc", "a.tif", "b.exr", "c.png", "d.r16"}) {
    CAPTURE(file);
    CHECK(readHeightmap(file)->metres[{8192, 1}] == Approx(8192).margin(0.01));
  }
  CHECK(sceneIn(printScene(sceneOf("a.tif"))) == sceneOf("a.tif"));

  std::filesystem::resize_file("a.tif", limits::kHeightmapBytes);
  CHECK(readHeightmap("a.tif")->metres.size.x == 8193);
  std::filesystem::resize_file("a.tif", limits::kHeightmapBytes + 1);
  checkRefused("list a.tif", "1024 MiB");
  writeWithGdal("e.tif", {2, 8194}, column);
  put("f-8194x2.r16", std::string(size_t{2} * 8194 * 2, 'a'));
  for (const std::string file : {"grid.asc", "e.tif", "f-8194x2.r16"})
    checkRefused("list " + file, "8193");

  writeWithGdal("page.tif", {2049, 2}, column);
  CHECK_THAT(screeOutput("source page.tif --filter none --target html"), has("2049"));
  writeWithGdal("page.tif", {2050, 2}, column);
  checkRefused("source page.tif -o a.html", "2049");
}

TEST_CASE("At the limit: each kind of painting") {
  const auto mark = [](const Shared<Painting>& from, int column) {
    return repainted(*from, {{column, 0}, {column + 1, 1}},
                     [](glm::ivec2 /*cell*/, glm::vec2& cell) { cell.x = 1; });
  };
  // A mark has a rim of two blank cells.
  const Shared<Painting> first = mark(Shared(Painting{1.0 / 64, {}, {}}), 2);
  const Shared<Painting> widest = mark(first, 2045);
  REQUIRE(widest->cells.size().x == 2048);
  CHECK_THROWS_WITH(mark(first, 2046), has("at most 32 units"));
  for (const PaintChannel channel :
       {PaintChannel::Heights, PaintChannel::Levelling, PaintChannel::Stencil}) {
    Scene scene = plainScene();
    scene.terrain().paintings.of(channel) = widest;
    Json saved = parseJson(printScene(scene), "scene");
    CHECK(sceneIn(saved.dump()) == scene);
    saved[kPaintChannelNames.at(static_cast<size_t>(channel))]["size"][0] = 2049;
    CHECK_THROWS_WITH(sceneIn(saved.dump()), has("2048"));
  }
  const Scene bare = sceneOf("strata --set scale=0.25 --set center=31.953125,0");
  Scene raised = bare;
  raised.terrain().paintings.of(PaintChannel::Heights) = widest;
  CHECK(sampled(raised, 3)[{1, 1}] > sampled(bare, 3)[{1, 1}] + 0.1);
}

TEST_CASE_METHOD(Sandbox, "At the limit: a scene file's bytes", "[linux]") {
  std::string text = R"({"version": 1, "controls": {"seed": 4321})";
  text.resize(limits::kSceneBytes - 1, ' ');
  put("a.scree", text += '}');
  CHECK(sceneOf("a.scree").number("seed") == 4321);
  std::filesystem::resize_file("a.scree", limits::kSceneBytes + 1);
  checkRefused("list a.scree", "400 MiB");
}

TEST_CASE("At the limit: the levels, values and keys of JSON") {
  const auto nested = [](int levels) {
    return repeated("[", levels) + "7" + repeated("]", levels);
  };
  CHECK(plainText(parseJson(nested(32), "a")) == "7");
  CHECK_THROWS_WITH(parseJson(nested(33), "a"), has("32 levels"));
  const auto listOf = [](int values) { return "[" + repeated("0,", values - 2) + R"({"a": 0}])"; };
  CHECK(parseJson(listOf(200'000), "a").back()["a"] == 0);
  CHECK_THROWS_WITH(parseJson(listOf(200'001), "a"), has("limit of 200000"));
  const auto objectOf = [](int keys) {
    return "{" + repeated(R"("a": 0,)", keys - 1) + R"("z": 1})";
  };
  CHECK(parseJson(objectOf(10'000), "a")["z"] == 1);
  CHECK_THROWS_WITH(parseJson(objectOf(10'001), "a"), has("limit of 10000"));
}

TEST_CASE("At the limit: the number of keys, and their times") {
  Scene scene = preset("gully");
  for (int i = 0; i < 63; ++i) assignKey(scene, fmt::format("seed@{}={}", i, i));
  CHECK_THROWS_WITH(assignKey(scene, "seed@3600.1=1"), has("3600"));
  assignKey(scene, "seed@3600=63");
  CHECK_THROWS_WITH(assignKey(scene, "seed@100=1"), has("limit of 64"));
  scene = sceneIn(printScene(scene));
  setTime(scene, 3600);
  CHECK(scene.number("seed") == 63);
  CHECK(scene.shared.tracks.at("seed").size() == 64);
}

TEST_CASE_METHOD(Sandbox, "At the limit: a number, the time and the center") {
  put("plain.frag", kPlainShader);
  for (const std::string sign : {"", "-"}) {
    const Scene large = sceneOf(fmt::format("plain.frag --set grey={}1e9", sign));
    CHECK(middleOf(draw(sceneIn(printScene(large)))) == glm::ivec3(sign.empty() ? 255 : 0));
    checkRefused(fmt::format("list plain.frag --set grey={}1000000001", sign), "1000000000");

    const Scene far =
        sceneOf(fmt::format("gully --set drift=2 --set center={0}500,{0}500 --time {0}1e8", sign));
    CHECK(sceneIn(printScene(far)) == far);
    CHECK(fineDetail(draw(far)) > fineDetail(draw(preset("gully"))) / 2);
    checkRefused(fmt::format("list gully --time {}100000001", sign), "100000000");
    checkRefused(fmt::format("list gully --set center=0,{}500.01", sign), "-500 to 500");
  }
  checkRefused("list plain.frag --set grey=inf", "takes a number");
}

TEST_CASE("At the limit: the steps of undo") {
  Scene scene = plainScene();
  History history(scene);
  for (int seed = 1000; seed <= 1250; ++seed) {
    setClamped(scene, "seed", {seed, 0});
    history.record(scene);
  }
  while (history.canUndo(scene)) history.undo(scene);
  CHECK(scene.number("seed") == 1250 - 200);
}

}  // namespace scree::test
