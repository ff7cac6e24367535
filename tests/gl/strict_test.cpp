// That strict mode notices each kind of fault that it is there for.
#include <glad/gl.h>

#include "scree/gl/strict.hpp"
#include "support/support.hpp"

namespace scree::test {
namespace {

constexpr Size kTexels(4);

std::shared_ptr<Program> programOf(const std::string& declarations, const std::string& colour,
                                   const std::string& vertex = "") {
  return std::make_shared<Program>(
      ProgramText{fmt::format("#version 330 core\n{}\nout vec4 o;\nvoid main() {{ o = vec4({}); }}",
                              declarations, colour),
                  false, vertex});
}

struct Strict {
  glm::vec4 first(const Texture& texture) {
    glm::vec4 texel(0);
    device.read(texture, Rect::ofSize(Size(1)), 4, 1, &texel.x);
    return texel;
  }
  void draw(Pass pass) {
    if (pass.targets.empty()) pass.targets = {&target};
    device.draw(pass, Rect::ofSize(pass.targetSize()));
  }

  Device& device = gpu();
  Texture target{{kTexels, Format::Rgba32f}};
};

}  // namespace

TEST_CASE_METHOD(Strict, "A new texture holds NaN, and clearing it leaves 0 in alpha too") {
  REQUIRE(strictMode());
  CHECK(glm::all(glm::isnan(first(target))));
  device.clear(target);
  CHECK(first(target) == glm::vec4(0));
}

TEST_CASE_METHOD(Strict, "An unset uniform or sampler is an error, and so is a feedback loop") {
  CHECK_THROWS_WITH(draw({programOf("uniform float a;", "a"), {}}), has("uniform a is not set"));
  Pass pass{programOf("uniform sampler2D t;", "texture(t, vec2(0))"), {}};
  CHECK_THROWS_WITH(draw(pass), has("sampler t is not set"));
  const Texture layers({kTexels, Format::R8, 1, false, Stacking::Array, 2});
  pass.textures["t"] = &layers;
  CHECK_THROWS_WITH(draw(pass), has("no texture of its type"));
  pass.textures["t"] = &target;
  CHECK_THROWS_WITH(draw(pass), has("reads what the pass draws to"));
}

TEST_CASE_METHOD(Strict, "Samplers of two types never share a unit, even if a pass sets neither") {
  const Pass pass{programOf("uniform sampler2D flat_; uniform sampler2DArray layered;",
                            "texture(flat_, vec2(0)) + texture(layered, vec3(0))"),
                  {}};
  strictMode() = false;
  draw(pass);
  strictMode() = true;
  CHECK(first(target) == glm::vec4(0, 0, 0, 2));
}

TEST_CASE_METHOD(Strict, "A level is drawn from the one before, and only within its range") {
  const Texture pyramid({kTexels, Format::Rgba32f, 3});
  Pass pass{programOf("", "1.0"), {}, {}, {&pyramid}};
  draw(pass);
  pass.program = programOf("uniform sampler2D t;", "2.0 * textureLod(t, vec2(0.5), 0.0)");
  pass.textures["t"] = &pyramid;
  for (pass.level = 1; pass.level < 3; ++pass.level) draw(pass);
  draw({programOf("uniform sampler2D t;", "textureLod(t, vec2(0.5), 2.0)"), {}, pass.textures});
  CHECK(first(target) == glm::vec4(4));

  glBindTexture(GL_TEXTURE_2D, pyramid.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  pass.level = 1;
  CHECK_THROWS_WITH(draw(pass), has("outside its range"));
}

TEST_CASE_METHOD(Strict, "The least limits of OpenGL 3.3 pass, and one more does not") {
  const auto stacked = [](Size size, Stacking stacking, int layers) {
    const Texture made({size, Format::R8, 1, false, stacking, layers});
  };
  const auto samplers = [](int count) {
    std::string sum = "0.0";
    for (int i = 0; i < count; ++i) sum += fmt::format(" + texture(t[{}], vec2(0))", i);
    programOf(fmt::format("uniform sampler2D t[{}];", count), sum);
  };
  const auto uniforms = [](int count) {
    programOf(fmt::format("uniform vec4 u[{}];", count), "u[int(gl_FragCoord.x)]");
  };
  const auto varyings = [](int count) {
    programOf(fmt::format("in vec4 v[{}];", count), "v[int(gl_FragCoord.x)]",
              fmt::format("#version 330 core\nout vec4 v[{0}];\nvoid main() {{ for (int i = 0; i < "
                          "{0}; i++) v[i] = vec4(gl_VertexID); gl_Position = vec4(1); }}",
                          count));
  };
  const std::vector<std::pair<int, std::function<void(int)>>> limits = {
      {256, [&](int layers) { stacked(Size(1), Stacking::Array, layers); }},
      {256,
       [&](int side) {
         stacked({side, 1}, Stacking::Volume, 1);
       }},
      {1024, [&](int side) { stacked(Size(side), Stacking::Cube, 6); }},
      {16, samplers},
      {256, uniforms},
      {15, varyings}};
  for (const auto& limit : limits) {
    CAPTURE(limit.first);
    CHECK_NOTHROW(limit.second(limit.first));
    CHECK_THROWS_WITH(limit.second(limit.first + 1), has("OpenGL 3.3 promises"));
  }
}

}  // namespace scree::test
