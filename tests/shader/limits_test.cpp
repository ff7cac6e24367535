// Each limit on shaders in docs/limits.md: at it they work, and one past it they are refused.
#include "scree/gl/texture.hpp"
#include "support/projects.hpp"

namespace scree::test {

namespace {

constexpr Size kTiny(4);
constexpr int kGrey = 102;  // 0.4
const std::string kGreyImage = "void mainImage(out vec4 c, vec2 p) { c = vec4(0.4); }\n";

int redOf(const Scene& scene, Size size = kTiny) {
  return middleOf(draw(scene, size)).x;
}

/// Code after a comment that brings it to so many bytes.
std::string paddedTo(size_t bytes, const std::string& code) {
  return "//" + std::string(bytes - code.size() - 3, '.') + "\n" + code;
}

/// An ISF file with these buffers, each given by its members. `image` is the last pass's value.
std::string isfWith(const std::vector<Json>& buffers, const std::string& buffer,
                    const std::string& image) {
  Json passes = buffers;
  passes.push_back(Json::object());
  return fmt::format("/*{}*/\nvoid main() {{ gl_FragColor = vec4(PASSINDEX < {} ? {} : {}); }}\n",
                     Json{{"PASSES", passes}}.dump(), buffers.size(), buffer, image);
}

Scene withBuffers(int count, Size size) {
  const Json buffer = {{"TARGET", "b"}, {"FLOAT", true}, {"WIDTH", size.x}, {"HEIGHT", size.y}};
  return pictureOf(isfWith(std::vector(count, buffer), "0.4", "IMG_THIS_PIXEL(b).x"));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A shader with its includes may be 2 MiB") {
  const size_t half = limits::kShaderBytes / 2;
  put("main.frag", paddedTo(half, "#include \"rest.glsl\"\n"));
  put("rest.glsl", paddedTo(half, kGreyImage));
  CHECK(redOf(sceneOf("main.frag")) == kGrey);
  put("rest.glsl", paddedTo(half + 1, kGreyImage));
  CHECK_THROWS_WITH(loadShader("main.frag"), has("limit of 2 MiB"));
}

TEST_CASE_METHOD(Sandbox, "A scene carries a shader of 2 MiB") {
  put("whole.frag", paddedTo(limits::kShaderBytes, std::string(trim(kGreyImage))));
  screeOutput("render whole.frag --size 4x4 -o whole.png");
  std::filesystem::remove("whole.frag");
  CHECK(redOf(sceneOf("whole.png")) == kGrey);
}

TEST_CASE_METHOD(Sandbox, "Includes may be 32 levels deep") {
  for (int i = 0; i <= limits::kIncludeDepth; ++i)
    put(fmt::format("{}.glsl", i), fmt::format("#include \"{}.glsl\"", i + 1));
  put(fmt::format("{}.glsl", limits::kIncludeDepth + 1), kGreyImage);
  CHECK(redOf(sceneOf("1.glsl")) == kGrey);
  CHECK_THROWS_WITH(loadShader("0.glsl"), has("deeper than the limit of 32"));
}

TEST_CASE("A shader or a layer may have 256 controls, and each of them acts") {
  const auto summing = [](int controls, const std::string& entry) {
    std::string text;
    std::string sum = "0.0";
    for (int i = 0; i < controls; ++i) {
      text += fmt::format("uniform float u_part{};  // 1 [0..1]\n", i);
      sum += fmt::format(" + u_part{}", i);
    }
    return text + replaceAll(entry, "@", "(" + sum + ")");
  };
  const std::string picture = "void main() { gl_FragColor = vec4(@ - 255.6); }";
  const std::string land = "void land(Site at, inout Ground g) { g.height = @; }";
  CHECK(redOf(pictureOf(summing(limits::kControls, picture))) == kGrey);
  const Scene scene =
      with(sceneOf("gully --filter none"), shaderOf(summing(limits::kControls, land)));
  CHECK(sampled(scene, 4).cells[0] == limits::kControls);
  for (const std::string& entry : {picture, land})
    CHECK_THROWS_WITH(shaderOf(summing(limits::kControls + 1, entry)), has("limit of 256"));
}

TEST_CASE("A project may have 32 passes that each read 16 channels") {
  // The first pass gives 1, and each later one adds 1 to the greatest of the buffers that it reads.
  const auto chain = [](int passes, int channels) {
    std::vector<Json> buffers;
    for (int i = 0; i + 1 < passes; ++i)
      buffers.push_back({{"TARGET", fmt::format("b{}", i % channels)}, {"FLOAT", true}});
    std::string greatest = "0.0";
    for (int i = 0; i < channels; ++i)
      greatest = fmt::format("max({}, IMG_THIS_PIXEL(b{}).x)", greatest, i);
    return isfWith(buffers, greatest + " + 1.0", "(" + greatest + " + 1.0) / 255.0");
  };
  CHECK(redOf(pictureOf(chain(limits::kPasses, limits::kChannels))) == limits::kPasses);
  CHECK_THROWS_WITH(shaderOf(chain(limits::kPasses + 1, 1)), has("passes than the limit of 32"));
  CHECK_THROWS_WITH(shaderOf(chain(limits::kPasses, limits::kChannels + 1)),
                    has("textures than the limit of 16"));
}

TEST_CASE("A buffer may be as wide as a texture, and all of them must stay under 4 GiB") {
  gpu();
  const int widest = maxTextureSide();
  CHECK(redOf(withBuffers(1, {widest, 1})) == kGrey);
  CHECK_THROWS_WITH(redOf(withBuffers(1, {widest + 1, 1})),
                    has(fmt::format("limit is {}", widest)));
  CHECK_THROWS_WITH(redOf(withBuffers(4, Size(8192))),
                    has("4096 MiB, and the limit is under 4096"));
}

// Hidden, since it needs more memory than a small machine has.
TEST_CASE("Buffers of just under 4 GiB are drawn", "[.large]") {
  CHECK(redOf(withBuffers(4, {8192, 8191})) == kGrey);
}

TEST_CASE_METHOD(Sandbox, "A picture may come after 36,000 frames") {
  const std::vector<Json> counter = {inputJson(0, "buffer", kBufferA)};
  put("count.json",
      projectJson({passJson(kBufferA, "c = texture(iChannel0, p) + 1.0;", counter),
                   passJson("", "c = (texture(iChannel0, p) - 35900.0) / 255.0;", counter)})
          .dump());
  CHECK(redOf(sceneOf("count.json --time 600"), Size(1)) == 101);  // frames 0 to 36,000
  CHECK_THROWS_WITH(redOf(sceneOf("count.json --time 600.017"), Size(1)),
                    has("36001 frames to run, and the limit is 36000"));
}

TEST_CASE_METHOD(Sandbox, "A project's JSON may be 64 MiB, and one shader in it 2") {
  const auto listing = [](size_t comment) {
    return projectJson({passJson("", "c = vec4(0.4);  //" + std::string(comment, '.'))}).dump();
  };
  const size_t room =
      limits::kShaderBytes - loadShader(put("a.json", listing(0)))->source.text().size();
  std::string whole = listing(room);
  whole.resize(limits::kProjectFileBytes, ' ');
  put("a.json", whole);
  const Scene largest = sceneOf("a.json");
  CHECK(largest.foreign().layer.shader->source.text().size() == limits::kShaderBytes);
  CHECK(redOf(largest) == kGrey);
  std::filesystem::resize_file("a.json", limits::kProjectFileBytes + 1);
  CHECK_THROWS_WITH(loadShader("a.json"), has("limit of 64 MiB"));
  CHECK_THROWS_WITH(loadShader(put("a.json", listing(room + 1))), has("limit of 2 MiB"));
}

TEST_CASE_METHOD(Sandbox, "A project's passes may be 4 MiB together") {
  const size_t quarter = limits::kShaderBytes / 2;
  put("in/image.glsl",
      paddedTo(quarter, "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel2, p); }\n"));
  for (const char* buffer : {"in/buffer-a.glsl", "in/buffer-b.glsl", "in/buffer-c.glsl"})
    put(buffer, paddedTo(quarter, kGreyImage));
  CHECK(redOf(sceneOf("in")) == kGrey);
  put("in/buffer-c.glsl", paddedTo(quarter + 1, kGreyImage));
  CHECK_THROWS_WITH(loadShader("in"), has("limit of 4 MiB"));
}

TEST_CASE_METHOD(Sandbox, "A project's pictures may be 8192 a side, and 128 MiB in all") {
  put("grey.frag", kGreyImage);
  put("main.frag",
      "void mainImage(out vec4 c, vec2 p) {\n"
      "  c = 0.5 * (texture(iChannel0, p) + texture(iChannel1, p));\n}");
  screeOutput("render grey.frag --size 8192x2 -o iChannel0.png");
  screeOutput("render grey.frag --size 2x8192 -o iChannel1.png");
  // A PNG's reader stops at its last chunk.
  for (const char* picture : {"iChannel0.png", "iChannel1.png"})
    std::filesystem::resize_file(picture, limits::kImageBytes / 2);
  CHECK(redOf(sceneOf("main.frag")) == kGrey);
  std::filesystem::resize_file("iChannel1.png", limits::kImageBytes / 2 + 1);
  CHECK_THROWS_WITH(loadShader("main.frag"), has("limit of 128 MiB"));
  screeOutput("render grey.frag --size 8193x2 -o iChannel0.png");
  CHECK_THROWS_WITH(loadShader("main.frag"), has("the limit is 8192 a side"));
}

TEST_CASE("Each of 32 effects runs once") {
  Scene scene = pictureOf(kGreyImage);
  const auto lift = shaderOf("vec3 effect(vec2 uv) { return image(uv) + 4.0 / 255.0; }");
  for (int i = 0; i < limits::kStack; ++i) addLayer(scene, lift);
  CHECK(redOf(scene) == Approx(kGrey + 4 * limits::kStack).margin(1));
  CHECK_THROWS_WITH(addLayer(scene, lift), has("more effects than the limit of 32"));
}

TEST_CASE("Any built-in effect can be stacked 32 times") {
  const Scene block = sceneOf("gully --filter none --view orbit --post none");
  Renderer renderer(gpu());
  const Picture plain = draw(renderer, block, Frame::whole(kSmall, 1));
  for (const Shared<Shader>& effect : Library().list(Kind::Effect)) {
    CAPTURE(effect->name);
    Scene scene = block;
    for (int i = 0; i < limits::kStack; ++i) addLayer(scene, effect);
    CHECK(largestDifference(draw(renderer, scene, Frame::whole(kSmall, 1)), plain) > 0);
  }
}

}  // namespace scree::test
