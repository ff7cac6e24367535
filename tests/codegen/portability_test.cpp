#include "scree/codegen/foreign/pass_source.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// A shader that is grey if all of these conditions hold, and else has the number of one that
/// fails.
std::string asserting(const Words& conditions) {
  std::string body;
  for (size_t i = 0; i < conditions.size(); ++i)
    body += fmt::format("  if (!({})) c = vec4(0, {}, 0, 1) / 255.0;\n", conditions[i], i);
  return "void mainImage(out vec4 c, vec2 p) {\n  c = vec4(0.4);\n"
         "  uint zero = uint(p.x < 0.0);  // which the compiler cannot know\n" +
         body + "}\n";
}

bool isAscii(const std::string& text) {
  return std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
}

}  // namespace

TEST_CASE("packHalf2x16 and its kin give the specified bits, and need no extension") {
  const Scene scene = pictureOf(
      "const uint ONE = packHalf2x16(vec2(1.0, 0.0));\n" +
      asserting({
          "ONE == 0x3c00u",
          "packHalf2x16(vec2(-2.0, 65504.0) + float(zero)) == 0x7bffc000u",
          "packHalf2x16(vec2(1e6, 1e-9) + float(zero)) == 0x7c00u",
          "packHalf2x16(vec2(2049.0, 2051.0) + float(zero)) == 0x68026800u",  // ties
          "packHalf2x16(vec2(0.1, 3.0 / 16777216.0) + float(zero)) == 0x32e66u",
          "unpackHalf2x16(0x7bffc000u + zero) == vec2(-2.0, 65504.0)",
          "unpackHalf2x16(0x80030400u + zero) * 16777216.0 == vec2(1024.0, -3.0)",
          "isinf(unpackHalf2x16(0x7c00u + zero).x) && isnan(unpackHalf2x16(0x7e00u + zero).x)",
          "packHalf2x16(unpackHalf2x16(0x7e00fc00u + zero)) == 0x7e00fc00u",
          "packUnorm2x16(vec2(0.2, 3.0) + float(zero)) == 0xffff3333u",
          "distance(unpackUnorm2x16(0xffff3333u + zero), vec2(0.2, 1.0)) < 1e-6",
          "packSnorm2x16(vec2(-3.0, 0.25) + float(zero)) == 0x20008001u",
          "distance(unpackSnorm2x16(0x7fff8000u + zero), vec2(-1.0, 1.0)) < 1e-6",
          "packUnorm4x8(vec4(0.2, -1.0, 0.4, 1.0) + float(zero)) == 0xff660033u",
          "distance(unpackUnorm4x8(0xff660033u + zero), vec4(0.2, 0.0, 0.4, 1.0)) < 1e-6",
          "packSnorm4x8(vec4(-1.0, 0.0, 0.25, 1.0) + float(zero)) == 0x7f200081u",
          "distance(unpackSnorm4x8(0x7fff0080u + zero), vec4(-127, 0, -1, 127) / 127.0) < 1e-6",
      }));
  const std::string copied = sourceOf(scene, SourceTarget::Glsl330);
  CHECK(middleOf(draw(scene, Size(4))) == glm::ivec3(102));
  CHECK(middleOf(runAlone(copied, Size(4))) == glm::ivec3(102));
  CHECK_THAT(copied + passRecipe(scene.foreign().layer, 0, 330).source().text(),
             !has("#extension"));
}

TEST_CASE("A shader may bring its own packHalf2x16, or overload it") {
  const Scene scene = pictureOf(
      "uint packHalf2x16(mediump vec2 v) { return 7u; }\n"
      "uint packUnorm2x16(float x) { return packUnorm2x16(vec2(x, 0.0)); }\n" +
      asserting({"packHalf2x16(p) == 7u", "packUnorm2x16(1.0) == 0xffffu"}));
  CHECK(middleOf(draw(scene, Size(4))) == glm::ivec3(102));
}

TEST_CASE("No letter outside ASCII reaches the driver in a comment, and lines keep their numbers") {
  const std::string comments = "// Íñigo\n/* 山 *é/\n ∂h/∂x */ #define HALF /* ½ */ 0.5\n";
  const Scene picture = pictureOf(comments + "void main() { gl_FragColor = vec4(0.8 * HALF); }");
  CHECK(isAscii(passRecipe(picture.foreign().layer, 0, 330).source().text()));
  CHECK(middleOf(draw(picture, Size(4))).x == 102);
  const Scene land =
      with(sceneOf("gully --filter none"),
           shaderOf(comments + "void land(Site at, inout Ground g) {\noops;  // é\n}"));
  CHECK(isAscii(bakeRecipe(land, false).source().text()));
  CHECK_THROWS_WITH(sampled(land, 4), has("own.glsl:5") && has("oops;  // é"));
}

TEST_CASE("A layer's prefix makes no name that GLSL reserves") {
  const Scene scene = with(
      sceneOf("gully --filter none"),
      shaderOf("#define _M 1.0\nconst float _k = 2.0, k = 4.0;\nuniform float _u;  // 8 [0..9]\n"
               "void land(Site at, inout Ground g) { g.height = _M + _k + k + _u; }"));
  CHECK(sampled(scene, 4).cells[0] == 15);
  CHECK_THAT(bakeRecipe(scene, false).source().text(), !has("__"));
}

TEST_CASE_METHOD(Sandbox, "Source for WebGL has no name that it reserves") {
  put("webgl.glsl",
      "struct Pair { float a__b; };\nconst float _k = 0.3, a___b = 0.5;\n"
      "void land(Site at, inout Ground g) {\n"
      "  float _webgl_x = Pair(_k).a__b, a_0_b = a___b, a__b = noise(at.position).x;\n"
      "  g.height = _webgl_x * a__b * a_0_b;\n}");
  put("names.frag", "void main() { float __grey = 0.4; gl_FragColor = vec4(__grey); }");
  const Scene land = sceneOf("strata --land webgl.glsl --post none");
  for (const SourceTarget target : {SourceTarget::Webgl2, SourceTarget::Shadertoy,
                                    SourceTarget::HeightGlsl, SourceTarget::Html})
    CHECK_THAT(sourceOf(land, target), !has("__") && !has("webgl_"));
  put("land.frag", sourceOf(land, SourceTarget::Webgl2));
  put("grey.frag", sourceOf(sceneOf("names.frag"), SourceTarget::Webgl2));
  browserReport("draw-source.js", {"land", "grey"});
  const Picture shown = readPicture("land.png");
  CHECK(colourCorrelation(shown, draw(land, shown.size)) > 0.9);
  CHECK(middleOf(readPicture("grey.png")).x == 102);
}

}  // namespace scree::test
