#include "support/support.hpp"

namespace scree::test {

namespace {

/// Each paints red from left to right, green from bottom to top, and blue as time / 10. `BODY`
/// marks a line of its own inside the entry point.
const std::map<std::string, std::string> kDialects = {
    {"gallery", R"(precision highp float;
uniform float u_time;
uniform vec2 u_resolution;
void main() {
BODY
  gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, u_time / 10.0, 1.0);
})"},
    {"shadertoy", R"(void mainImage(out vec4 colour, in vec2 pixel) {
BODY
  colour.rgb = vec3(pixel / iResolution.xy, iTime / 10.0);
})"},
    {"shadertoy with its own time", R"(float time = iGlobalTime * 0.1;
#define resolution iResolution
void mainImage(out vec4 colour, vec2 pixel) {
BODY
  colour = vec4(pixel / resolution.xy, time, 0.0);
})"},
    {"glslViewer", R"(#ifdef GL_ES
precision mediump float;
#endif
#extension GL_OES_standard_derivatives : enable
uniform vec2 u_resolution; uniform float u_time;
float round(float x) { return floor(x + 0.5); }
void main(void) {
BODY
  vec2 smooth = gl_FragCoord.xy / u_resolution * round(dFdx(gl_FragCoord.x));
  gl_FragColor = vec4(smooth, u_time / 10.0, 1.0);
})"},
    {"sandbox", R"(#version 100
precision mediump float;
uniform float time;
uniform vec2 mouse, resolution;
uniform sampler2D backbuffer;
varying vec2 surfacePosition;
vec2 sides = resolution / resolution.y;
void main() {
BODY
  gl_FragData[0] = vec4(surfacePosition / sides + 0.5, time / 10.0, 1.0);
})"},
    {"isf", R"(/*{ "CATEGORIES": ["Generator"],
  "INPUTS": [{"NAME": "span", "TYPE": "float", "MIN": 1, "MAX": 20, "DEFAULT": 10}] }*/
void main() {
BODY
  gl_FragColor = vec4(isf_FragNormCoord.x, gl_FragCoord.y / RENDERSIZE.y, TIME / span, 1.0);
})"},
    {"120", R"(#version 120
uniform vec2 u_resolution;
uniform float u_time, span = 10.0;
void main() {
BODY
  gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, u_time / span, 1);
})"},
    {"130", R"(#version 130
uniform vec2 u_resolution;
uniform float u_time;
out vec3 rgb;
void main() {
BODY
  rgb = vec3(gl_FragCoord.xy / u_resolution, u_time / 10);
})"},
    {"300 es", R"(/* A licence
   above the version. */
#version 300 es
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;
layout(location = 0) out highp vec4 fragColor;
void main() {
BODY
  fragColor = vec4(gl_FragCoord.xy / u_resolution, u_time / 10.0, 1.0);
})"},
    {"330 with both entry points", R"(#version 330 core
uniform vec3 iResolution;
uniform float iTime;
out vec4 result;
void mainImage(out vec4 colour, in vec2 pixel) {
BODY
  colour = vec4(pixel / iResolution.xy, iTime / 10.0, 1.0);
}
void main() { mainImage(result, gl_FragCoord.xy); })"},
};

void checkGradient(const Picture& picture) {
  REQUIRE(picture.size == kSmall);
  CHECK(glm::ivec3(picture[{0, 0}]) == glm::ivec3(1, 2, 102));
  CHECK(glm::ivec3(picture[{127, 0}]) == glm::ivec3(254, 2, 102));
  CHECK(glm::ivec3(picture[{0, 71}]) == glm::ivec3(1, 253, 102));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Each dialect opens unmodified, whole and in tiles") {
  for (const auto& [name, text] : kDialects) {
    CAPTURE(name);
    put("a.frag", replaceAll(text, "BODY", ""));
    checkGradient(draw(sceneOf("a.frag --time 4")));
    put("B.FRAG", "\xEF\xBB\xBF" + replaceAll(replaceAll(text, "BODY", ""), "\n", "\r\n"));
    checkGradient(drawInTiles(sceneOf("B.FRAG --time 4"), kSmall, {50, 30}));
    put("web.frag", replaceAll(replaceAll(text, "BODY", "\u200B"), " ", "\u00A0"));
    checkGradient(draw(sceneOf("web.frag --time 4")));
  }
}

TEST_CASE_METHOD(Sandbox, "Each dialect's source opens again, and is valid for its target") {
  need("glslangValidator");
  for (const auto& [name, text] : kDialects) {
    put("a.frag", replaceAll(text, "BODY", ""));
    for (const std::string target : {"webgl2", "shadertoy", "glsl330"}) {
      CAPTURE(name, target);
      if (name == "130" && target != "glsl330") continue;  // it mixes integers and floats
      screeOutput("source a.frag -o out.frag --target " + target);
      checkGradient(draw(sceneOf("out.frag --time 4")));
      if (target != "shadertoy") CHECK_NOTHROW(outputOf({"glslangValidator", "out.frag"}));
    }
  }
}

TEST_CASE_METHOD(Sandbox, "A typo is placed in its file and line, in each dialect") {
  put("lib/part.glsl", "// first\n\nfloat broken = misspelt;\n");
  for (const auto& [name, text] : kDialects) {
    CAPTURE(name);
    const auto line = 1 + std::ranges::count(text.substr(0, text.find("BODY")), '\n');
    put("a.frag", replaceAll(text, "BODY", "  float broken = misspelt;"));
    CHECK_THROWS_WITH(draw(sceneOf("a.frag")),
                      has(fmt::format("a.frag:{}: ", line)) && has("float broken = misspelt;"));
    put("a.frag", replaceAll(text, "BODY", "#include \"lib/part.glsl\""));
    CHECK_THROWS_WITH(draw(sceneOf("a.frag")), has("lib/part.glsl:3: ") && has("= misspelt;"));
  }
}

TEST_CASE_METHOD(Sandbox, "A typo in a layer is placed in its file and line") {
  put("a.glsl",
      "uniform float u_a; // 1 [0..2]\nvoid carve(Site at, inout Ground g) {\n  g.hight = u_a;\n}");
  CHECK_THROWS_WITH(draw(sceneOf("gully --filter gully,a.glsl")),
                    has("a.glsl:3: ") && has("g.hight = u_a;"));
}

TEST_CASE_METHOD(Sandbox, "Habits that browsers allow work here, and in the copied source") {
  const char* text = GENERATE(
      // WebGL starts every variable at zero.
      "void mainImage(out vec4 c, vec2 p) { float sum; for (float i; i < 4.; i++) sum += .1; c += "
      "sum; }",
      "#define mainImage(c, p) c = vec4(0.4)",
      "#define min(a, b) oops\n#define vec3 vec2\nvoid mainImage(out vec4 c, vec2 p) { c = "
      "vec4(.4); }",
      "#if 0\nvoid main() { it's prose\n#endif\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(.4); "
      "}",
      "#if HW_PERFORMANCE == 1\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(.4); }\n#endif",
      "#define draw mainImage\nvoid draw(out vec4 c, vec2 p) { c = vec4(.4); }",
      "void once(out vec4 c, vec2 p);\nvoid mainImage(out vec4 c, vec2 p) { once(c, p); c *= 2.; "
      "}\n"
      "#define mainImage once\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(.2); }",
      "#ifdef GL_ES\n#define GREY 0.4\n#endif\nvoid main() { gl_FragColor = vec4(GREY); }",
      "#define LESS(x) .3-x\n#define E.1\n#define OF(x) (x+E)\n"
      "void mainImage(out vec4 c, vec2 p) { c = vec4(LESS(-OF())); }",
      "struct S { float packed; };\n"
      "void mainImage(out vec4 c, vec2 p) { float row_major = .3; c = vec4(S(.1).packed + "
      "row_major); }",
      "void main() { float uint = .3, smooth = .1; gl_FragColor = vec4(uint + smooth); }",
      "void main() { uint two = 2u; gl_FragColor = vec4(.2 * float(two)); }",
      "float max(vec2 v) { return max(v.x, v.y); }\nmat2 abs(mat2 m) { return mat2(abs(m[0]), "
      "m[1]); }\n"
      "void main() { gl_FragColor = vec4(max(abs(mat2(-.4))[0])); }",
      "void add(out float sum) { sum += .4; }\n"
      "void mainImage(out vec4 c, vec2 p) { float b = 9.; add(b); c = vec4(b); }",
      "struct Hit { float far; vec2 uv[2]; };\nHit hits[2];\nvoid mainImage(out vec4 c, vec2 p) {\n"
      "  for (int i = min(iFrame, 0); i < 2; i++) { Hit hit; float sums[2], tenth = .1;\n"
      "    c += hit.uv[i].x += (sums[i] += (hits[i].far += 2. * tenth)); sums[1] = hit.uv[1].x = "
      "9.; }\n}",
      "#define SIZE u_resolution\nuniform vec2 SIZE;\nvoid main() { gl_FragColor = vec4(SIZE.y / "
      "180.); }",
      "#if 1\nvec2 resolution = vec2(.4);\n#else\nuniform vec2 resolution;\n#endif\n"
      "void main() { gl_FragColor = resolution.xxxx; }",
      "#ifdef BRIGHT\nuniform float grey; // .9 [0..1]\n#else\nuniform float grey; // .4 "
      "[0..1]\n#endif\n"
      "void main() { gl_FragColor = vec4(grey); }",
      "#iUniform float grey = 0.4 in { 0.0, 1.0 } step 0.1\n"
      "void mainImage(out vec4 c, vec2 p) { st_assert(p.x < 0.); c = vec4(grey); }",
      "#if 0\n#include \"nowhere.glsl\"\n#endif\nvoid main() { gl_FragColor = vec4(0.4); }",
      "uniform vec2 mouse;\nuniform float u_pixelDensity;\n"
      "void main() { gl_FragColor = vec4(0.8 * mouse.x * u_pixelDensity); }",
      "#version 410 core\nuniform vec2 v2Resolution;\nuniform sampler1D texFFT;\nout vec4 c;\n"
      "void main() { c = vec4(v2Resolution.y / 180.); }",
      "float iTime = 0.4;\nvoid main() { gl_FragColor = vec4(iTime); }",
      "void main() {\n#if __VERSION__ < 300\ngl_FragColor = vec4(0.4);\n#endif\n}");
  CAPTURE(text);
  put("a.frag", text);
  CHECK(middleOf(draw(sceneOf("a.frag"))) == glm::ivec3(102));
  screeOutput("source a.frag -o out.frag --target shadertoy");
  CHECK(middleOf(draw(sceneOf("out.frag"))) == glm::ivec3(102));
}

TEST_CASE("Desktop habits still draw, and a uniform in an untaken branch keeps its name") {
  const Scene scene = pictureOf(
      "#ifdef NEVER\nuniform float spare;\n#endif\n"
      "void main() { float k = 2; gl_FragColor = vec4(0.2f * k); }");
  CHECK(middleOf(draw(with(scene, {"spare=1"}))) == glm::ivec3(102));
}

TEST_CASE("A discarded pixel is black, whatever was drawn before it") {
  Scene scene = pictureOf(
      "void mainImage(out vec4 c, vec2 p) { if (p.x > 100.5 - 60. * iTime) discard; c += 1.; }");
  Renderer renderer(gpu());
  for (const int samples : {1, 4}) {
    scene.time = 0;
    CHECK(middleOf(draw(renderer, scene, Frame::whole(kSmall, samples))).x == 255);
    scene.time = 1;
    CHECK(middleOf(draw(renderer, scene, Frame::whole(kSmall, samples))).x == 0);
  }
  CHECK(std::abs(draw(scene, kSmall, 4)[{40, 9}].x - 128) <= 1);
}

TEST_CASE("An error is in its author's names") {
  const char* text = GENERATE(
      "void mainImage(out vec3 c, vec2 p) {}",
      "void main() { gl_FragColor = gl_FragCoord.q.r.s2; }",
      "void mainImage(out vec4 c, vec2 p) { c = iTime(1); }", "void main() {}\nvoid main() {}",
      "float max(vec2 v) { return 1.; }\nvoid main() { max(true); }",
      "void mainImage(out vec4 c, vec2 p) { iChannel0 = 1; }",
      "uniform float gain; float gain;\nvoid main() { gl_FragColor = vec4(gain); }");
  CHECK_THROWS_WITH(draw(pictureOf(text)), has("own.glsl:") && !has("scree"));
}

TEST_CASE("A layer's slips are named, and it may declare what the engine supplies") {
  CHECK_THROWS_WITH(shaderOf("void land(Site at, Ground g) {}"), has("inout Ground g"));
  CHECK_THROWS_WITH(shaderOf("uniform float u_time;\nvoid land(Site at, inout Ground g) {}"),
                    has("only an effect can read u_time"));
  const auto effect =
      shaderOf("uniform float u_time;\nvec3 effect(vec2 uv) { return vec3(u_time / 10.0); }");
  CHECK(middleOf(draw(with(sceneOf("strata --post none --time 4"), effect))) == glm::ivec3(102));
}

TEST_CASE("What a shader needs and Scree lacks is named") {
  const auto [text, cause] = GENERATE(table<const char*, const char*>({
      {"vec2 mainSound(int n, float t) { return vec2(0); }", "sound"},
      {"uniform mat4 u_model; void main() { gl_FragColor = u_model[0]; }", "u_model"},
      {"Dear reader,", "not a shader"},
  }));
  CHECK_THROWS_WITH(draw(pictureOf(text)), has(cause));
}

TEST_CASE("Controls of every type reach the shader") {
  const Scene scene = pictureOf(R"(uniform float gain;
uniform int steps;
uniform bool flip;
uniform vec2 pair;
uniform vec3 u_colour;
void main() { gl_FragColor = vec4((flip ? gain : pair.y) * float(steps), u_colour.gb, 1.0); })");
  const Scene set = with(scene, {"gain=0.1", "steps=2", "pair=0,0.4", "u_colour=#001428"});
  CHECK(middleOf(draw(set)) == glm::ivec3(204, 20, 40));
  CHECK(middleOf(draw(with(set, {"flip=true"}))).x == 51);
}

TEST_CASE("ISF inputs become controls") {
  const Scene scene = pictureOf(R"(/*{"INPUTS": [
    {"NAME": "mode", "TYPE": "long", "VALUES": [2, 4], "LABELS": ["Dim", "Lit"], "DEFAULT": 4},
    {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.2, 0.4, 0, 1]},
    {"NAME": "spot", "TYPE": "point2D", "DEFAULT": [0, 0.8]},
    {"NAME": "on", "TYPE": "bool", "DEFAULT": 1}]}*/
  void main() { gl_FragColor = vec4(0.1 * float(mode), ink.g, on ? spot.y : 0.0, 1.0); })");
  CHECK(middleOf(draw(scene)) == glm::ivec3(102, 102, 204));
  CHECK(middleOf(draw(with(scene, {"mode=dim", "on=off"}))) == glm::ivec3(51, 102, 0));
}

TEST_CASE("A lone bound in a shader's metadata ends its slider") {
  const auto shader = shaderOf(
      R"(/*{"INPUTS": [{"NAME": "n", "TYPE": "float", "DEFAULT": 3, "MAX": 20}]}*/ void main() {})");
  CHECK(shader->param("n")->max == 20);
}

TEST_CASE_METHOD(Sandbox, "A gallery shader's meta.json wins over its comments") {
  put("shader.frag", R"(uniform float u_glow; // strength (default 0.2)
uniform vec3 u_palette[4];
void main() { gl_FragColor = vec4(u_glow, u_palette[2].gb, 1.0); })");
  const std::string palette = " --set palette=#000000,#000000,#00407f,#000000";
  CHECK(middleOf(draw(sceneOf("shader.frag" + palette))) == glm::ivec3(51, 64, 127));
  put("meta.json",
      "\xEF\xBB\xBF"
      R"({"defaultPalette": "jade", "post": ["grain"], "params": [
    {"uniform": "u_glow", "label": "Shine", "min": 0, "max": 0.9, "default": 0.8, "effect": "Helps"}]})");
  const Scene scene = sceneOf("shader.frag");
  CHECK(scene.palette == parsePalette("jade"));
  CHECK(scene.post.at(0).shader->name == "grain");
  CHECK(scene.foreign().layer.shader->params[0].help == "Helps");
  CHECK(middleOf(draw(sceneOf("shader.frag --post none"))).x == 204);
  CHECK_THROWS_WITH(sceneOf("shader.frag --set glow=1"), has("0 to 0.9"));
}

TEST_CASE("Each dialect's mouse is in its own units") {
  for (const char* text :
       {"uniform vec2 u_mouse, u_resolution; void main() { gl_FragColor.rg = u_mouse / "
        "u_resolution; }",
        "uniform vec2 mouse; void main() { gl_FragColor.rg = mouse; }",
        "void mainImage(out vec4 c, vec2 p) { c = vec4(iMouse.xy / iResolution.xy, 0, 1); }"}) {
    Scene scene = pictureOf(text);
    scene.foreign().pointer = {{0.2, 0.8}, {0.2, 0.8, 0.2, 0.8}};
    CHECK(middleOf(draw(scene)) == glm::ivec3(51, 204, 0));
  }
}

}  // namespace scree::test
