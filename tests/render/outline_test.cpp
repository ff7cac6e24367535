#include "scree/scene/animation.hpp"
#include "scree/scene/motion.hpp"
#include "scree/shader/diagnostic.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE("Code that never runs does not change a land") {
  const auto cone = [](const std::string& above, const std::string& inside) {
    return sampled(with(preset("gully"), shaderOf(above +
                                                  "\nvoid land(Site at, inout Ground g) {\n"
                                                  "g.height = 0.5 - 0.4 * length(at.position);\n" +
                                                  inside + "\n}")));
  };
  const Raster<float> plain = cone("", "");
  CHECK(largestDifference(cone("", "#if 0\ng.slope = vec2(0.0);\n#endif"), plain) == 0);
  CHECK(largestDifference(cone("#define A 1", "#if A > 1\ng.rest = 1.0;\n#endif"), plain) == 0);
  CHECK(largestDifference(cone("void unused(inout Ground g) { g.slope.x = 1.0; }", ""), plain) ==
        0);
  const Raster<float> level = cone("", "g.slope = vec2(0.0);");
  CHECK(largestDifference(level, plain) > 0.01);
  CHECK(largestDifference(cone("#define FLATTEN(x) x.slope = vec2(0.0)", "FLATTEN(g);"), level) ==
        0);
}

TEST_CASE("An effect is animated if it reaches the time by any way, and only then") {
  const auto animates = [](const std::string& above, const std::string& value) {
    return isAnimated(
        with(sceneOf("strata --post none --set drift=0"),
             shaderOf(above + "\nvec3 effect(vec2 uv) { return vec3(" + value + "); }")));
  };
  CHECK(animates("", "beats(1.0)"));
  CHECK(animates("#define NOW u_time", "NOW"));
  CHECK(animates("float now = u_time;", "now"));
  CHECK_FALSE(animates("float unused() { return cycle(1.0); }", "0.5"));
  CHECK_FALSE(animates("float tick(float x) { return x; }", "tick(0.5)"));
}

TEST_CASE("An effect that reads the pyramid gets one") {
  const auto blur = shaderOf("vec3 effect(vec2 uv) { return pyramid(uv, 0.01).rgb; }");
  const Scene halves = pictureOf("void main() { gl_FragColor = vec4(gl_FragCoord.x < 64.0); }");
  const Picture picture = draw(with(halves, blur));
  CHECK(picture[{5, 30}].x == 255);
  CHECK(picture[{65, 30}].x == Approx(60).margin(45));
}

TEST_CASE("A look may give linear light, which the engine puts through the film curve") {
  const Scene scene = sceneOf(GENERATE("gully", "alpine"));
  const Picture shown = draw(
      with(scene, shaderOf("vec3 look(Surface s) { return filmic(vec3(3.0 * s.normal.x)); }")));
  const auto linear = shaderOf("vec3 radiance(Surface s) { return vec3(3.0 * s.normal.x); }");
  CHECK(largestDifference(draw(with(scene, linear)), shown) <= 1);
}

TEST_CASE("A surface's depth is in world units") {
  const Scene level =
      with(with(sceneOf("gully --filter none --view orbit --set pitch=89"),
                shaderOf("void land(Site at, inout Ground g) { g.height = 0.0; }", "level")),
           shaderOf("vec3 look(Surface s) { return toLinear(vec3(s.depth / 10.0)); }"));
  // From above, the camera stands 2.6 widths of the block away.
  CHECK(middleOf(draw(with(level, {"scale=1", "zoom=1"}))).x == Approx(66).margin(2));
  CHECK(middleOf(draw(with(level, {"scale=3", "zoom=1"}))).x == Approx(199).margin(2));
}

TEST_CASE("A compiler's error is data, in the author's own names") {
  const Scene scene =
      with(preset("gully"), shaderOf("float lift(float x) { return x; }\nvoid carve(Site at, inout "
                                     "Ground g) {\n  g.height = lift(g.slope);\n}",
                                     "mine"));
  std::vector<Diagnostic> found;
  try {
    compileScene(gpu(), scene);
  } catch (const ShaderError& error) {
    found = error.diagnostics;
  }
  REQUIRE_FALSE(found.empty());
  CHECK(found[0].file == "mine.glsl");
  CHECK(found[0].line == 3);
  CHECK_THAT(found[0].message, has("lift") && !has("mine_"));
}

TEST_CASE("A layer says which controls the panel fits to the view") {
  Scene scene = sceneOf("gully --set center=7,-3 --set scale=10");
  const std::string island = builtInShader(Kind::Filter, "island")->source.text();
  Layer& layer = addLayer(scene, shaderOf(island, "atoll"));
  fitToView(scene, layer);
  CHECK(layer.value("position") == Value(7, -3, 0, 0));
  CHECK(layer.value("radius").x == Approx(4.7));
  CHECK_THROWS_WITH(shaderOf(island + "// @fit u_radius center\n"), has("write @fit"));
}

TEST_CASE("The longest stack of filters compiles, and each of them runs once") {
  Scene scene = sceneOf("gully --filter none");
  const Raster<float> bare = sampled(scene, 8);
  const auto lift = shaderOf(R"(void carve(Site at, inout Ground g) {
    for (int i = 0; i < u_seed; i++) g.height += 0.25 + 0.0 * noise(g.slope).x; })");
  for (int i = 0; i < limits::kStack; ++i) addLayer(scene, lift);
  CHECK(largestDifference(sampled(scene, 8), bare) == Approx(0.25 * 3 * limits::kStack));
  const Scene ten = sceneOf("gully --set erosion=0 --filter gully" + repeated(",gully", 9));
  CHECK(largestDifference(sampled(ten, 8), bare) < 1e-6);
  CHECK(largestDifference(draw(ten), draw(sceneOf("gully --set erosion=0"))) <= 1);
}

}  // namespace scree::test
