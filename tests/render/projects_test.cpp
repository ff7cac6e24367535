#include "scree/scene/foreign/channels.hpp"
#include "support/projects.hpp"

namespace scree::test {

namespace {

/// A counts the frames by way of B, which runs after it. Red is A, green B and blue the frame.
const std::string kCount = "c = texelFetch(iChannel1, ivec2(p), 0) + STEP;";
const std::string kCopy = "c = texelFetch(iChannel0, ivec2(p), 0);";
const std::string kShow =
    "c = vec4(texture(iChannel0, p / iResolution.xy).a, 2. * texture(iChannel1, vec2(.5)).r, "
    "iFrame, 0) / 255.;";
const std::string kCommon = "#define STEP 3.0";
constexpr glm::ivec3 kAfterHalfASecond(93, 186, 30);

Json counter() {
  const std::vector<Json> both = {inputJson(0, "buffer", kBufferA),
                                  inputJson(1, "buffer", kBufferB)};
  return projectJson({passJson("", kShow, both),
                      passJson(kBufferA, kCount, both),
                      {{"type", "common"}, {"code", kCommon}},
                      passJson(kBufferB, kCopy, both),
                      {{"type", "sound"}, {"code", "not even GLSL"}}});
}

std::string entryWith(const std::string& body) {
  return "void mainImage(out vec4 c, vec2 p) { " + body + " }\n";
}

void putCounters() {
  const std::string site = counter().dump(1);
  put("site.json", "\xEF\xBB\xBF" + replaceAll(site, "\n", "\r\n"));
  std::string api = Json{{"Shader", counter()}}.dump();
  for (const auto& [from, to] : {std::pair{"\"4dXGR8\"", "257"},
                                 {"\"XsXGR8\"", "258"},
                                 {"\"type\":\"buffer\",\"id\"", "\"ctype\":\"buffer\",\"id\""}}) {
    api = replaceAll(api, from, to);
  }
  put("api.JSON", api);
  put("profile.json",
      Json{{"shaders", {projectJson({passJson("", "")}, "Other"), counter()}}}.dump());
  put("folder/Image.glsl", entryWith(kShow));
  put("folder/common.frag", kCommon);
  put("folder/Buffer A.glsl", entryWith(kCount));
  put("folder/bufB.txt", "#include \"common.frag\"\n" + entryWith(kCopy));
  put("code.glsl",
      "#iChannel0 \"file://lib/a.glsl\"\n#iChannel1 'lib/b.glsl'\n" + entryWith(kShow));
  put("lib/a.glsl",
      kCommon + "\n#iChannel1 \"self\"\n#iChannel1::MinFilter \"Nearest\"\n" + entryWith(kCount));
  put("lib/b.glsl", "#iChannel0 \"a.glsl\"\n" + entryWith(kCopy));
  put("viewer.frag", R"(uniform sampler2D u_buffer0;  // 4x4
uniform sampler2D u_doubleBuffer0;
uniform int u_frame;
#define STEP 3.0
void main() {
#if defined(BUFFER_0)
  gl_FragColor = texture2D(u_doubleBuffer0, vec2(.5)) + STEP;
#elif defined(DOUBLE_BUFFER_0)
  gl_FragColor = texture2D(u_buffer0, vec2(.5)) * float(textureSize(u_buffer0, 0).x) / 4.;
#else
  float count = texture2D(u_doubleBuffer0, vec2(.5)).a;
  gl_FragColor = vec4(count, 2. * count, u_frame, 0) / 255.;
#endif
})");
  put("isf.fs", R"isf(/*{"PASSES": [{"TARGET": "time", "PERSISTENT": true, "FLOAT": true},
  {"TARGET": "small", "FLOAT": 1, "WIDTH": "max(floor($WIDTH / 64.0), 1)"}, {}]}*/
#define STEP 3.0
void main() {
  if (PASSINDEX == 0) gl_FragColor = IMG_THIS_PIXEL(time) + IMG_THIS_PIXEL(small) + STEP;
  else if (PASSINDEX == 1) gl_FragColor = RENDERSIZE.x * IMG_NORM_PIXEL(time, vec2(.5));
  else gl_FragColor = vec4(IMG_THIS_PIXEL(time).a, IMG_THIS_PIXEL(small).r, FRAMEINDEX, 0) / 255.;
})isf");
}

/// Red and green below, blue and white above.
void putQuadrants(const std::string& file) {
  put("quadrants.frag",
      entryWith("c = p.y < 1. ? vec4(p.x < 1., p.x > 1., 0, 1) : vec4(p.x > 1., p.x > 1., 1, 1);"));
  screeOutput("render quadrants.frag --size 2x2 -o " + file);
}

glm::ivec3 colourOf(const Json& image) {
  put("a.json", projectJson({image}).dump());
  return middleOf(draw(sceneOf("a.json")));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Each form of project runs its buffers in order, and saves whole") {
  putCounters();
  std::map<std::string, std::string> saved;
  for (const std::string form : {"site.json", "api.JSON", "profile.json --shader steps", "folder",
                                 "folder/Image.glsl", "code.glsl", "viewer.frag", "isf.fs"}) {
    CAPTURE(form);
    const Scene scene = sceneOf(form + " --time 0.5");
    CHECK(middleOf(drawInTiles(scene, kSmall, {50, 30})) == kAfterHalfASecond);
    saved[form] = printScene(with(scene, {"STEP=1"}));
    saveScene("a.scree", scene);
    CHECK(sceneOf("a.scree").sameWork(scene));
    CHECK_FALSE(sceneOf("a.scree").foreign().layer.shader->files.empty());
  }
  for (const auto& [form, text] : saved) {
    CAPTURE(form);
    CHECK(middleOf(draw(sceneIn(text))) == glm::ivec3(31, 62, 30));
  }
  CHECK_THAT(saved["site.json"], has("by author") && has("CC BY-NC-SA"));
}

TEST_CASE_METHOD(Sandbox, "Frames are run once and in order, and again only after a change") {
  putCounters();
  Scene scene = with(sceneOf("site.json"), {"STEP=3"});
  Renderer renderer(gpu());
  Frame frame = Frame::whole({8, 8});
  const int64_t before = gpu().counts.passes;
  for (int step = 0; step <= 15; ++step) {
    scene.time = step / 30.0;
    CHECK(middleOf(draw(renderer, scene, frame)).x == 3 + 6 * step);
  }
  CHECK(gpu().counts.passes - before == 2 * 31 + 16);
  CHECK(middleOf(draw(renderer, with(scene, {"STEP=1"}), frame)).x == 31);
  scene.time = 0.1;
  CHECK(middleOf(draw(renderer, scene, frame)).x == 21);

  // The window's buffers outlast a slider, and a file of its size goes on from them.
  Renderer window(gpu(), {.live = true});
  CHECK(middleOf(draw(window, scene, frame)).x == 21);
  assign(scene, "STEP=10");
  CHECK(middleOf(draw(window, scene, frame)).x == 28);
  CHECK(middleOf(draw(scene, frame.image)).x == 28);
  CHECK(middleOf(draw(scene, {9, 9})).x == 70);

  const Outcome video = runScree("render site.json --size 8x8 --duration 0.1 --loop -o f.png");
  CHECK_THAT(video.errors, has("cannot loop") && has("sound pass is skipped"));
  CHECK(middleOf(readPicture("f_0002.png")).x == 15);
}

TEST_CASE_METHOD(Sandbox, "A picture on a channel has its filter, wrap and flip") {
  putQuadrants("abc.png");
  const auto seen = [](const char* at, const std::string& sampling) {
    return colourOf(passJson("", fmt::format("c = texture(iChannel2, vec2({}));", at),
                             {inputJson(2, "texture", "/media/a/abc.png", sampling)}));
  };
  CHECK(seen(".4, .25", "nearest clamp vflip") == glm::ivec3(255, 0, 0));
  CHECK(seen(".4, .25", "nearest clamp") == glm::ivec3(0, 0, 255));
  CHECK(seen(".375, .25", "linear clamp vflip") == glm::ivec3(191, 64, 0));
  CHECK(seen("1.25, .25", "nearest clamp vflip") == glm::ivec3(0, 255, 0));
  CHECK(seen("1.25, .25", "nearest repeat vflip") == glm::ivec3(255, 0, 0));
  CHECK(std::abs(seen("p", "mipmap repeat").x - 128) <= 1);

  put("b.json",
      projectJson(
          {passJson("", "c = textureLod(iChannel0, vec2(.1), 20.);",
                    {inputJson(0, "buffer", kBufferA, "mipmap clamp")}),
           passJson(kBufferA,
                    "c = texture(iChannel3, p / iResolution.xy) * iChannelResolution[3].x * .4;")})
          .dump());
  const Scene own = sceneOf("b.json --channel A.3=abc.png");
  const std::string text = printScene(own);
  std::filesystem::remove("abc.png");
  CHECK(middleOf(draw(sceneIn(text), {64, 64})) == glm::ivec3(102));
  CHECK_THROWS_WITH(sceneOf("b.json --channel 3=land"), has("only buffer-a.3, 0"));
}

TEST_CASE_METHOD(Sandbox, "Stand-ins keep the noise's structure, and each is named") {
  const Json noise = inputJson(0, "texture", "/media/a/f735bee5b6.png", "nearest repeat");
  put("a.json",
      projectJson(
          {passJson("",
                    "vec4 here = texture(iChannel0, p / 256.), there = texture(iChannel0, (p - "
                    "vec2(37, 17)) / 256.);\n"
                    "c = vec4(here.r, here.ga == there.rb, iChannelResolution[0].x == 256., 1);",
                    {noise})})
          .dump());
  const Picture picture = draw(sceneOf("a.json"));
  CHECK(std::ranges::all_of(picture.cells,
                            [](glm::u8vec3 each) { return each.y == 255 && each.z == 255; }));
  CHECK(fineDetail(picture) > 19);  // white noise gives 22

  const Json all = passJson(
      "", "c = texture(iChannel0, vec3(p, 1)) + texture(iChannel1, p) + texture(iChannel2, p);",
      {inputJson(0, "cubemap", "/media/a/sky.jpg"), inputJson(1, "webcam", ""),
       inputJson(2, "buffer", kBufferB)});
  const glm::ivec3 rock =
      colourOf(passJson("", "c = texture(iChannel0, vec3(p, 1));", {all["inputs"][0]}));
  CHECK((rock.x > 60 && rock.x < 180));
  CHECK(colourOf(all) == rock);
  CHECK_THAT(runScree("list a.json").errors, has("'rock', in place of the picture sky.jpg") &&
                                                 has("1 reads as black, in place of a camera") &&
                                                 has("a buffer that no pass writes"));

  const Scene plain = pictureOf(entryWith("c = texture(iChannel0, vec3(p, 1));"));
  CHECK(std::abs(middleOf(draw(plain)).x - rock.x) < 8);  // through mipmaps
  CHECK_THAT(join(channelNotices(plain.foreign()), ""), has("a cube map"));
}

TEST_CASE_METHOD(Sandbox, "A channel can hold the land's heights") {
  put("a.frag", entryWith("c = texture(iChannel0, p / iResolution.xy);"));
  const Picture shown = draw(sceneOf("a.frag --channel 0=land:warp"), {48, 48});
  const Raster<float> heights = sampled(preset("warp"));
  const auto [low, high] = std::ranges::minmax(heights.cells);
  Picture wanted(heights.size);
  for (size_t i = 0; i < wanted.cells.size(); ++i)
    wanted.cells[i] = glm::vec3(255 * (heights.cells[i] - low) / (high - low));
  CHECK(colourCorrelation(shown, wanted) > 0.9);
}

TEST_CASE("A constant becomes a slider, unless the code needs it to stay one") {
  const Scene scene = pictureOf(R"(#define GAIN (0.1)  // brightness
#define COUNT 2
#define MODE 1
const float BIAS = -.1, OTHER = 0.;
const float LIFT = 0.;
const vec2 BOTH = vec2(GAIN, LIFT);
float parts[COUNT];
void mainImage(out vec4 c, vec2 p) {
#if MODE
  const float SUM = BOTH.x + BOTH.y;
#endif
  c = vec4(SUM + BIAS);
})");
  CHECK(namesOf(scene.foreign().layer.shader->constants) == Words{"GAIN", "LIFT"});
  const Scene set = with(scene, {"gain=0.3", "LIFT=0.2"});
  CHECK(middleOf(draw(set)).x == 102);
  const int64_t compiles = gpu().counts.compiles;
  CHECK(middleOf(draw(with(set, {"gain=0.7"}))).x == 204);
  CHECK(gpu().counts.compiles == compiles);
  CHECK(middleOf(draw(pictureOf(sourceOf(set, SourceTarget::Webgl2)))).x == 102);
}

TEST_CASE_METHOD(Sandbox, "A project's source gives each pass, which together are the project") {
  putCounters();
  const std::string tabs = screeOutput("source site.json --target shadertoy --set STEP=2");
  CHECK_THAT(tabs, has("by author") && has("// iChannel1: buffer-b (linear, clamp)"));
  std::string name;
  std::map<std::string, std::string> files;
  for (const std::string& line : split(tabs, '\n')) {
    if (line.starts_with("// ====")) name = split(line, ' ').at(2);
    files[name] += line + "\n";
  }
  for (const char* each : {"common", "buffer-a", "buffer-b", "image"})
    put(fmt::format("again/{}.glsl", each), files.at(each));
  CHECK(middleOf(draw(sceneOf("again --time 0.5"))) == glm::ivec3(62, 124, 30));
  CHECK_THAT(screeOutput("source isf.fs --target webgl2"), has("= pass-1 =") && has("u_frame"));
  CHECK_THAT(runScree("source site.json --target html").errors, has("cannot carry buffers"));
  CHECK_THAT(runScree("source isf.fs --target shadertoy").errors, has("use the target webgl2"));
}

TEST_CASE_METHOD(Sandbox, "What is wrong with a project is named, with its place") {
  putCounters();
  putQuadrants("secret.png");
  const auto reading = [](const std::string& path) {
    return projectJson(
               {passJson("", "c = texture(iChannel0, p);", {inputJson(0, "texture", path)})})
        .dump();
  };
  put("in/up.json", reading("../secret.png"));
  put("in/root.json", reading(std::filesystem::absolute("secret.png").string()));
  put("in/link.json", reading("link.png"));
  std::filesystem::create_symlink("../secret.png", "in/link.png");
  put("in/up.fs", R"(/*{"IMPORTED": {"a": {"PATH": "../secret.png"}}}*/ void main() {})");
  put("typo.json", projectJson({passJson("", ""), passJson(kBufferB, "c = oops;")}).dump());
  put("cut.json", contents("site.json").substr(0, 300));
  put("error.json", R"({"Error": "Shader not found"})");
  put("slot.json",
      "{\"renderpass\": [{\"type\": \"image\", \"code\": \"\", \"inputs\": [\n{\"channel\": "
      "7}]}]}");
  put("many.json", projectJson(std::vector(40, passJson(kBufferA, ""))).dump());
  put("lost.glsl", "\n#iChannel0 \"gone.glsl\"\n" + entryWith(""));
  put("size.fs", R"(/*{"PASSES": [{"TARGET": "a", "WIDTH": "99999"}, {}]}*/ void main() {})");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"in/up.json", "outside the project's folder"},
      {"in/root.json", "outside the project's folder"},
      {"in/link.json", "outside the project's folder"},
      {"in/up.fs", "outside the project's folder"},
      {"typo.json", "typo.json (buffer-b):2: "},
      {"cut.json", "not valid JSON"},
      {"error.json", "Shader not found"},
      {"slot.json", "slot.json:2: each input needs"},
      {"many.json", "limit of 32"},
      {"lost.glsl", "lost.glsl:2: the pass 'gone.glsl' is missing"},
      {"lib", "no shader called image"},
      {"size.fs", "99999 x 1080, and this GPU's limit is"},
      {"profile.json", "Other  (idOther)\n  Steps"},
      {"site.json --time 601", "limit is 36000"},
      {"site.json --size 16000x16000", "MiB, and the limit"},
      {"site.json --channel 0=site.json", "not a whole PNG or JPEG"},
  };
  for (const auto& each : cases) {
    CAPTURE(each.first);
    const Outcome outcome = runScree(fmt::format("render {} -o out.png", each.first));
    CHECK(outcome.code != 0);
    CHECK_THAT(outcome.errors, has(each.second));
  }
}

}  // namespace scree::test
