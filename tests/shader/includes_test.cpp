#include "scree/shader/compile_log.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "Includes nest, are relative to their includer, and come in once") {
  put("main.frag", "#include \"lib/a.glsl\"\n#include \"lib/b.glsl\"\nvoid main() {}\n");
  put("lib/a.glsl", "\xEF\xBB\xBF  #  include \"b.glsl\"  // first\r\nfloat a;");
  put("lib/b.glsl", "float b;\n// #include \"no.glsl\"\n/*\n#include \"no.glsl\"\n*/\n");
  const Shared<Shader> shader = loadShader("main.frag");
  REQUIRE(namesOf(shader->declarations) == Words{"b", "a", "main"});
  CHECK(shader->source.place(shader->declarations[1].line) == "lib/a.glsl:2");
  CHECK(shader->source.place(shader->declarations[2].line) == "main.frag:3");
}

TEST_CASE_METHOD(Sandbox, "A missing or circular include is named") {
  put("main.frag", "\n#include \"a.glsl\"\nvoid main() {}\n");
  CHECK_THROWS_WITH(loadShader("main.frag"), has("main.frag:2: missing include") && has("a.glsl"));
  put("a.glsl", "#include \"b.glsl\"\n");
  put("b.glsl", "#include \"./a.glsl\"\n");
  CHECK_THROWS_WITH(loadShader("main.frag"),
                    has("b.glsl:1: circular") && has("a.glsl -> b.glsl -> a.glsl"));
}

TEST_CASE_METHOD(Sandbox,
                 "A file that an untaken branch includes still comes in where it is taken") {
  put("grey.glsl", "const float GREY = 0.4;");
  put("main.frag",
      "#ifdef NEVER\n#include \"grey.glsl\"\n#else\n#include \"grey.glsl\"\n#endif\n"
      "#include \"grey.glsl\"\nvoid main() { gl_FragColor = vec4(GREY); }");
  CHECK(middleOf(draw(sceneOf("main.frag"))).x == 102);
}

TEST_CASE("Every driver's log is placed in the author's file") {
  Source source("generated\ngenerated\n");
  source += Source("float a;\nfloat b = c;\n", "lib/x.glsl");
  const char* log = GENERATE("0:4(11): error: `c' undeclared\n",                // Mesa
                             "0(4) : error C1503: undefined variable \"c\"\n",  // NVIDIA
                             "ERROR: 0:4: 'c' : undeclared identifier\n");      // AMD, Apple, Intel
  const std::vector<Diagnostic> found = readCompileLog(source, log);
  REQUIRE(found.size() == 1);
  CHECK(found[0].file == "lib/x.glsl");
  CHECK(found[0].line == 2);
  CHECK(found[0].code == "float b = c;");
}

}  // namespace scree::test
