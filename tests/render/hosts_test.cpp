// What each tool gives its shaders, beyond the passes and the channels of projects_test.cpp.
#include "scree/gl/context.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "support/projects.hpp"
#include "support/warnings.hpp"

namespace scree::test {

namespace {

constexpr glm::ivec3 kPassed(51, 153, 255);

std::string mainImageOf(const std::string& body) {
  return "void mainImage(out vec4 c, vec2 p) {\n" + body + "\n}\n";
}

std::string passesIf(const std::string& condition) {
  return fmt::format("c = {} ? vec4(.2, .6, 1, 1) : vec4(1, 0, 0, 1);", condition);
}

glm::ivec3 shownBy(const std::string& arguments) {
  return middleOf(draw(sceneOf(arguments), {16, 16}));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A channel that no file names is the keyboard if it is read as one") {
  put("tabs/buffer-a.glsl",
      mainImageOf(passesIf("texelFetch(iChannel1, ivec2(32, 2), 0).x == 0.")));
  put("tabs/buffer-b.glsl", mainImageOf("c = vec4(1);"));
  put("tabs/image.glsl",
      mainImageOf("c = texture(iChannel0, p) * texelFetch(iChannel1, ivec2(0, 0), 0).x;"));
  Scene scene = sceneOf("tabs");
  CHECK(middleOf(draw(scene)) == kPassed);
  scene.foreign().pointer.keyboard.toggled.set(32);
  CHECK(middleOf(draw(scene)) == glm::ivec3(255, 0, 0));
  CHECK_THAT(warningsOf("list tabs --channel 0=a"),
             has("buffer-a.1 is guessed to be 'keyboard'") &&
                 has("channel 1 is guessed to be 'buffer-b'") && !has("channel 0"));

  const std::string helpers = R"(#define KEY_W 87
    float key(sampler2D keys, int code) { return texelFetch(keys, ivec2(code, 0), 0).x; }
    float keyHeld(int code) { return texelFetch(iChannel3, ivec2(code, 0), 0).r; }
  )";
  const std::vector<std::pair<const char*, bool>> reads = {
      {"texelFetch(iChannel0, ivec2(KEY_W, 1), 0).x", true},
      {"texture(iChannel0, vec2((65. + .5) / 256., .25)).r", true},
      {"key(iChannel0, KEY_W)", true},
      {"texelFetch(iChannel0, ivec2(3, 0), 0).x", false},
      {"texelFetch(iChannel0, ivec2(32, 0), 0).y", false},
      {"texture(iChannel0, vec2(p.x / 256., p.y / 256.)).x", false},
      {"texelFetch(iChannel0, ivec2(32, 0), 0).x + texture(iChannel0, p).x", false}};
  for (const auto& read : reads) {
    CAPTURE(read.first);
    const Scene plain = pictureOf(helpers + mainImageOf(fmt::format("c = vec4({});", read.first)));
    const std::vector<Channel> channels = channelsOf(plain.foreign());
    CHECK((channels.at(0).input.kind == ChannelKind::Keyboard) == read.second);
    CHECK(channels.at(1).input.kind == ChannelKind::Keyboard);
  }
}

TEST_CASE("A shader is compiled as the version that it states") {
  gpu();
  REQUIRE(newestGlsl() >= 430);
  for (const std::string version : {"400", "410 core", "310 es"}) {
    const Scene scene =
        pictureOf("#version " + version + "\nout vec4 c;\nvoid main() { uint n = 3;" +
                  passesIf("n > 2 && fma(2., 3., 1.) == 7. && bitCount(n) == 2") + "}");
    CHECK(middleOf(draw(scene)) == kPassed);
  }
}

TEST_CASE_METHOD(Sandbox,
                 "glslViewer's postprocessing reads the scene, and a size may have a remark") {
  put("post.frag", R"(uniform sampler2D u_scene, u_tex0;
varying vec2 v_texcoord;
void main() {
#ifdef POSTPROCESSING
  gl_FragColor = texture2D(u_scene, v_texcoord).bgra;
#else
  gl_FragColor = vec4(1, .6, .2, 1) + texture2D(u_tex0, v_texcoord);
#endif
})");
  CHECK(shownBy("post.frag --channel 0=black") == kPassed);
  const std::vector<std::pair<std::string, glm::ivec3>> sizes = {{"2x3 state", {2, 3, 0}},
                                                                 {"4 X 5, the past", {4, 5, 0}},
                                                                 {"0.5 of the screen", {8, 8, 0}},
                                                                 {"3D noise", {16, 16, 0}}};
  for (const auto& size : sizes) {
    put("size.frag", "uniform sampler2D u_buffer0;  // " + size.first + R"(
uniform vec2 u_resolution;
void main() {
#ifdef BUFFER_0
  gl_FragColor = vec4(u_resolution / 255., 0, 1);
#else
  gl_FragColor = texture2D(u_buffer0, vec2(.5));
#endif
})");
    CHECK(shownBy("size.frag") == size.second);
  }
}

TEST_CASE_METHOD(Sandbox, "ISF's vertex shader moves the quad, and its varyings are interpolated") {
  put("quad.fs", R"(/*{"INPUTS": [{"NAME": "width", "TYPE": "float", "DEFAULT": 1}]}*/
varying vec2 places[2];
const float GAIN = 1.;
void main() { gl_FragColor = vec4(places[1].x, GAIN * isf_FragNormCoord.x, places[0].y, 1); })");
  CHECK_THAT(runScree("render quad.fs -o a.png").errors,
             has("quad.fs:2: needs the varying places") && has(".vs"));
  put("quad.vs",
      "\xEF\xBB\xBF"
      R"(varying vec2 places[2];
const float GAIN = .2;
void main() {
  isf_vertShaderInit();
  gl_Position.x *= width;
  places[0] = vec2(GAIN);
  places[1] = isf_FragNormCoord * isf_FragNormCoord;
})");
  const Size size(20, 10);
  const Scene half = sceneOf("quad.fs --set width=0.5");
  const Picture picture = draw(half, size);
  CHECK(glm::ivec3(picture[{2, 5}]) == glm::ivec3(0));
  // A square that is taken at the corners alone is linear between them.
  for (const int row : {0, 9}) CHECK(glm::ivec3(picture[{7, row}]) == glm::ivec3(64, 64, 51));
  CHECK(largestDifference(drawInTiles(half, size, {8, 4}), picture) == 0);
  CHECK(largestDifference(runAlone(sourceOf(half, SourceTarget::Glsl330), size), picture) <= 1);
  const std::string saved = printScene(half);
  put("quad.vs", "\nvoid main() { oops; }");
  CHECK(largestDifference(draw(sceneIn(saved), size), picture) == 0);
  CHECK_THAT(runScree("render quad.fs -o a.png").errors, has("quad.vs:2"));
}

TEST_CASE_METHOD(Sandbox, "An ISF target has 8 bits unless it asks for floats") {
  const std::string code = R"(}, {}]}*/
void main() {
  vec4 held = IMG_THIS_PIXEL(a);
  gl_FragColor = PASSINDEX == 0 ? vec4(2, -.25, .001, 1) : held * vec4(.2, 1, 200, 1) + vec4(0, .45, 0, 0);
})";
  put("bytes.fs", R"(/*{"PASSES": [{"TARGET": "a")" + code);
  put("floats.fs", R"(/*{"PASSES": [{"TARGET": "a", "FLOAT": true)" + code);
  CHECK(shownBy("bytes.fs") == glm::ivec3(51, 115, 0));
  CHECK(shownBy("floats.fs") == glm::ivec3(102, 51, 51));
}

TEST_CASE_METHOD(Sandbox, "shader.gallery's palettes and tone are followed") {
  put("shader.frag",
      "uniform vec3 u_palette[4];\nvoid main() { gl_FragColor.rgb = u_palette[0]; }");
  const auto shownWith = [](const std::string& post) {
    put("meta.json", R"({"defaultPalette": "midnight", "post": {)" + post + "}}");
    CHECK(warningsOf("list shader.frag").empty());
    return shownBy("shader.frag");
  };
  CHECK(shownWith(R"("saturation": 1)") == glm::ivec3(59, 130, 246));
  const glm::ivec3 grey = shownWith(R"("saturation": 0)");
  CHECK((grey == glm::ivec3(grey.x) && grey.x > 100));
  CHECK(shownWith(R"("contrast": 1.3)").x < 50);
  CHECK(shownWith(R"("exposure": 0.5)").z == Approx(123).margin(10));
  CHECK(shownBy(".") == shownBy("shader.frag"));
  shownWith(R"("preset": "riso")");
  CHECK(sceneOf("shader.frag").post.at(0).shader->name == "halftone");
}

TEST_CASE("A picture on a channel is filtered more finely than its 8 bits") {
  Scene scene = pictureOf(mainImageOf(
      "vec2 at = p / iResolution.xy, step = vec2(2e-4, 0);" +
      passesIf(
          "textureLod(iChannel0, at + step, 0.).x != textureLod(iChannel0, at - step, 0.).x")));
  assignChannel(scene, "0=rock");
  const Picture picture = draw(scene);
  CHECK(std::ranges::count(picture.cells, glm::u8vec3(kPassed)) > 0.9 * picture.cells.size());
}

TEST_CASE_METHOD(Sandbox, "Shadertoy's channel structs, assertions and empty channels") {
  const std::string body =
      "st_assert(true); st_assert(p.x > 0., 1);" +
      passesIf(
          "texture(iCh0.sampler, p) == texture(iChannel0, p) && iCh0.size.x == 256. && "
          "iCh0.loaded == 1 && iCh0.time + iChannelTime[0] == 0. && iCh1.loaded == 0 && "
          "iChannelResolution[1] == texture(iChannel1, p).rgb");
  put("a.json",
      projectJson({passJson("", body, {inputJson(0, "texture", "/media/a/f735bee5.png")})}).dump());
  CHECK(shownBy("a.json --time 3") == kPassed);
  CHECK(shownBy("a.json --channel 1=bayer") != kPassed);
  for (const char* target : {"shadertoy", "webgl2"})
    CHECK(runScree(fmt::format("source a.json --target {}", target)).code == 0);
}

TEST_CASE_METHOD(Sandbox, "A cube map with vflip is mirrored from top to bottom") {
  for (int face = 0; face < 6; ++face) {
    put("face.frag",
        mainImageOf(fmt::format("c = vec4({}. / 255., p / iResolution.xy, 1);", face)));
    screeOutput(fmt::format("render face.frag --size 4x4 -o sky{}.png",
                            face == 0 ? "" : fmt::format("_{}", face)));
  }
  const auto seen = [](const std::string& sampling, const char* height) {
    const std::string body = fmt::format(
        "vec2 a = 6.283 * p / iResolution.xy;"
        "c = texture(iChannel0, vec3(cos(a.x), {}2. * cos(a.y / 2.), sin(a.x)));",
        height);
    put("a.json",
        projectJson({passJson("", body, {inputJson(0, "cubemap", "sky.png", sampling)})}).dump());
    return draw(sceneOf("a.json"));
  };
  const Picture flipped = seen("nearest clamp vflip", "");
  CHECK(meanDifference(flipped, seen("nearest clamp", "-")) < 0.1);
  CHECK(meanDifference(flipped, seen("nearest clamp", "")) > 10);
}

TEST_CASE("The inputs of the VS Code extension are there, and yield to a file's own") {
  Scene scene = pictureOf(
      "#define Key_Tab 9\n#iKeyboard\nconst int Key_Space = 32;\n#ifdef SHADER_TOY\n" +
      mainImageOf(passesIf("iMouseButton.x == 1. && iViewMatrix == mat4(1) && iGlobalFrame == 60 "
                           "&& isKeyDown(Key_F1) && Key_Space + Key_Tab + Key_Numpad1 == 138")) +
      "#endif");
  scene.time = 1;
  scene.foreign().pointer.keyboard.held.set(112);
  CHECK(middleOf(draw(scene)) != kPassed);
  scene.foreign().pointer.drag = glm::dvec4(0.5);
  CHECK(middleOf(draw(scene)) == kPassed);
}

}  // namespace scree::test
