#include "scree/codegen/recipes.hpp"
#include "scree/shader/expansion.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

const std::string kOverLimit = "over the limit of 2 MiB";

/// A0 is `first`, and each of A1 to A40 is `next` with the one before it in place of every `@`.
std::string doublings(const std::string& first, const std::string& next) {
  std::string text = "#define A0 " + first + "\n";
  for (int i = 1; i <= 40; ++i)
    text += fmt::format("#define A{} {}\n", i, replaceAll(next, "@", fmt::format("A{}", i - 1)));
  return text;
}

const std::string kDoublings = doublings("0.1", "(@+@)");

std::string nestedCalls(const std::string& macro, const std::string& inside, int depth = 40) {
  return repeated(macro + "(", depth) + inside + repeated(")", depth);
}

std::string pictureWith(const std::string& above, const std::string& value) {
  return above + "\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(" + value + "); }\n";
}

std::string landWith(const std::string& above, const std::string& value) {
  return above + "\nvoid land(Site at, inout Ground g) { g.height = " + value + "; }\n";
}

}  // namespace

TEST_CASE("Macros that expand past the size limit are refused, by any route") {
  const auto [above, value] = GENERATE(table<std::string, std::string>({
      {kDoublings, "A40"},
      {doublings("", "@ @"), "A40 1.0"},
      {"#define TWICE(x) (x+x)", nestedCalls("TWICE", "0.1")},
      {kDoublings + "#define DROP(x) 1.0", "DROP(A40)"},
      {kDoublings + "#define JOIN(a, b) a##b", "JOIN(A, 40)"},
      {"#define JOIN(a) a##a\n#define LONGER(a) JOIN(a)", nestedCalls("LONGER", "x")},
      {doublings("1", "(@+@)") + "#if 0\n#elif A40\n#endif", "1.0"},
      {kDoublings + "#define N 3\n#if N * 2 == 6 && !defined(M)\n#define B \\\n A40\n#else\n"
                    "#define B 1.0\n#endif",
       "B"},
      {kDoublings + "#ifndef GL_ARB_gpu_shader5\n#define B 1.0\n#else\n#define B A40\n#endif", "B"},
  }));
  CAPTURE(above, value);
  CHECK_THROWS_WITH(shaderOf(pictureWith(above, value)), has("own.glsl:") && has(kOverLimit));
}

TEST_CASE("A layer's macros are held to the limit, even where only the engine takes the branch") {
  CHECK_THROWS_WITH(shaderOf(landWith(kDoublings, "A40")), has("own.glsl:43") && has(kOverLimit));
  const Scene scene =
      with(preset("gully"), shaderOf(landWith(kDoublings, "0.0\n#ifdef COMPUTE\n+ A40\n#endif\n")));
  CHECK_NOTHROW(bakeRecipe(scene, false).source());
  CHECK_THROWS_WITH(bakeRecipe(scene, true).source(), has("own.glsl:43") && has(kOverLimit));
}

TEST_CASE("A macro that is never expanded, or that stops at its own name, costs nothing") {
  const auto [above, value] = GENERATE(table<std::string, std::string>({
      {kDoublings, "A2"},
      {kDoublings + "#ifdef NEVER\nfloat x = A40;\n#endif", "0.4"},
      {kDoublings + "#if 1 << 2 > 3\n#elif A40\n#else\nA40\n#endif", "0.4"},
      {kDoublings + "#if defined A40\n#undef A39\n#define A39 0.2\n#endif", "A40"},
      {"#define max(x) max(x, 0.4)", nestedCalls("max", "0.1")},
  }));
  CAPTURE(above, value);
  CHECK(middleOf(draw(pictureOf(pictureWith(above, value)), Size(4))).x == 102);
}

TEST_CASE("Macros may expand to exactly the size limit") {
  const std::string text = doublings(std::string(512, '1') + repeated(";", 512), "@ @") + "A11\n";
  CHECK_NOTHROW(checkShaderExpansion(Source(text)));
  CHECK_THROWS_WITH(checkShaderExpansion(Source(text + ";")), has(kOverLimit));
}

TEST_CASE("Macros and conditions may nest to their limit") {
  const auto inMacros = [](int depth) {
    return pictureWith("#define SAME(x) x", nestedCalls("SAME", "0.4", depth));
  };
  const auto inCondition = [](int depth) {
    return pictureWith("#if " + nestedCalls("", "1", depth) + "\n#endif", "0.4");
  };
  for (const auto nested : {+inMacros, +inCondition}) {
    CHECK(middleOf(draw(pictureOf(nested(kMacroDepth)), Size(4))).x == 102);
    CHECK_THROWS_WITH(shaderOf(nested(kMacroDepth + 1)), has("deeper than the limit of 1024"));
  }
}

TEST_CASE_METHOD(Sandbox, "Includes that multiply are refused, and each file is read once") {
  constexpr int kLevels = 30;
  for (int i = 0; i < kLevels; ++i)
    put(fmt::format("{}.glsl", i),
        repeated(fmt::format("#if 1\n#include \"{}.glsl\"\n#endif\n", i + 1), 2));
  std::vector<Path> tried;
  CHECK_THROWS_WITH(loadShader("0.glsl", {&tried}), has(kOverLimit));
  CHECK(tried.size() == kLevels + 1);
}

}  // namespace scree::test
