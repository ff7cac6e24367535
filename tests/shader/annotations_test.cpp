#include "support/support.hpp"

namespace scree::test {

namespace {

Param controlIn(const std::string& line) {
  const Shared<Shader> shader = shaderOf(line + "\nvoid main() {}\n");
  REQUIRE(shader->params.size() == 1);
  return shader->params[0];
}

}  // namespace

TEST_CASE("Scree's annotations give a default, a range and help") {
  const Param steps = controlIn("uniform float u_ridgeSteps;  // 12 [2..64] Terraces [of rock]");
  CHECK(steps.name == "ridgeSteps");
  CHECK(steps.label == "Ridge steps");
  CHECK(steps.help == "Terraces [of rock]");
  CHECK(glm::dvec3(steps.initial.x, steps.min, steps.max) == glm::dvec3(12, 2, 64));

  const Param edge = controlIn("uniform int u_edge; // hard [soft|hard] Shape");
  CHECK(namesOf(edge.choices) == Words{"soft", "hard"});
  CHECK(edge.initial.x == 1);

  const Param tint = controlIn("uniform vec3 u_paint; // #ff8000 Risers");
  CHECK(tint.typeName() == "color");
  CHECK(tint.initial == Value(1, 128 / 255.0, 0, 0));

  CHECK(controlIn("uniform bool u_invert; // true Cut down").initial.x == 1);
  CHECK(controlIn("uniform vec2 u_at; // 3,-1 [-5..5]").initial == Value(3, -1, 0, 0));
}

TEST_CASE("Other tools' annotations give the same") {
  const Param gallery = controlIn("uniform float u_speed; // how fast (default 4.0)");
  CHECK(gallery.initial.x == 4);
  CHECK(gallery.help == "how fast");
  CHECK(gallery.guessedRange);

  const Param slider = controlIn("uniform float gain; //! slider[0.5, 2, 8]");
  CHECK(glm::dvec3(slider.min, slider.initial.x, slider.max) == glm::dvec3(0.5, 2, 8));

  CHECK(controlIn("uniform vec2 shift = vec2(1., -2.5f);").initial == Value(1, -2.5, 0, 0));
}

TEST_CASE("A bare uniform gets a range that only guides") {
  Scene scene = pictureOf("uniform float zoom, twist;\nuniform int steps;\nvoid main() {}");
  CHECK(namesOf(controlsOf(scene)) == Words{"zoom", "twist", "steps"});
  assign(scene, "zoom=250");
  CHECK(scene.foreign().layer.value("zoom").x == 250);
  CHECK_THROWS_WITH(assign(scene, "zoom=1e30"), has("out of range"));
}

TEST_CASE("A colour whose range passes 1 is three numbers, and saves") {
  const Scene scene = pictureOf("uniform vec3 u_color; // 2,2,2 [0..4]\nvoid main() {}");
  CHECK(scene.foreign().layer.shader->params.at(0).typeName() == "vec3");
  CHECK(sceneIn(printScene(scene)) == scene);
}

TEST_CASE("Prose in a comment is not an annotation") {
  const Param param = controlIn("uniform float glow; // brightness [0..1] of the 2 suns");
  CHECK(param.guessedRange);
  CHECK(param.help == "brightness [0..1] of the 2 suns");
}

TEST_CASE("An annotation that contradicts itself is refused at its line") {
  CHECK_THROWS_WITH(shaderOf("\nuniform float u_a; // 9 [0..1]\nvoid main() {}"),
                    has("own.glsl:2") && has("out of range"));
  CHECK_THROWS_WITH(shaderOf("uniform float u_a; // 1 [1..0]\nvoid main() {}"), has("empty"));
}

TEST_CASE("Uniforms in comments make no controls") {
  CHECK(shaderOf("// uniform float a;\n/* uniform float b;\n*/ void main() {}")->params.empty());
}

TEST_CASE("Every built-in layer has a description, and every control help and a range") {
  std::set<std::string> names;
  for (const Kind kind : {Kind::Land, Kind::Filter, Kind::Look, Kind::Effect}) {
    for (const Shared<Shader>& shader : Library().list(kind)) {
      CAPTURE(shader->name);
      CHECK(names.insert(shader->name).second);
      CHECK_FALSE(shader->description.empty());
      for (const Param& param : shader->params) {
        CAPTURE(param.name);
        CHECK_FALSE(param.help.empty());
        CHECK_FALSE(param.guessedRange);
      }
    }
  }
}

}  // namespace scree::test
