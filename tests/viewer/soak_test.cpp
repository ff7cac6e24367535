#include <glad/gl.h>
#include <malloc.h>

#include "scree/render/land.hpp"
#include "scree/render/preview.hpp"
#include "scree/viewer/reloader.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// Names are handed out from 1 upward, and far fewer than these are ever asked for.
int liveObjects(GLboolean (*exists)(GLuint)) {
  int count = 0;
  for (GLuint name = 1; name < 200'000; ++name) count += exists(name);
  return count;
}

double heapMebibytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / limits::kMebibyte;
}

/// A thousand edits, reloads and resizes, each interrupting the picture before it.
void soak() {
  RandomEdits edits(2);
  Preview preview(gpu());
  Reloader reloader;
  Scene scene = preset("gully");
  Size size = kSmall;
  for (int step = 0; step < 1000; ++step) {
    const int what = edits.below(100);
    if (what < 2) {
      scene = preset(Words{"strata", "gully", "warp", "alpine"}.at(edits.below(4)));
    } else if (what < 4) {
      scene.post = {{builtInShader(Kind::Effect, "bloom")}, {reloader.load("own.glsl")}};
    } else if (what < 12) {
      put("own.glsl", fmt::format("vec3 effect(vec2 uv) {{ return image(uv) * {}.0; }}", what % 3));
      scene = withReloaded(scene, reloader.load("own.glsl"));
    } else if (what < 16) {
      edits.paint(scene);
    } else if (what < 30) {
      size = {1 + edits.below(160), 1 + edits.below(100)};
    } else {
      edits.moveControl(scene);
    }
    preview.drafts = step % 2 == 0;
    for (int task = 0; task < step % 24; ++task) preview.advance(scene, size, false, 0);
    REQUIRE(glGetError() == GL_NO_ERROR);
  }
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Thousands of edits, reloads and resizes leak nothing") {
  put("own.glsl", "vec3 effect(vec2 uv) { return image(uv); }");
  Land(gpu(), preset("gully"))
      .heightAt({0, 0});              // makes the two textures that the Gpu keeps for probes
  gpu().plants.bake(gpu()).finish();  // and those of the trees
  const int textures = liveObjects(glIsTexture);
  soak();
  const int programs = liveObjects(glIsProgram);
  const int framebuffers = liveObjects(glIsFramebuffer);
  const double heap = heapMebibytes();
  soak();
  soak();
  CHECK(liveObjects(glIsTexture) == textures);
  CHECK(liveObjects(glIsShader) <= 3 * liveObjects(glIsProgram));  // two may place vertices
  CHECK(liveObjects(glIsFramebuffer) == framebuffers);
  CHECK(liveObjects(glIsProgram) <= programs + 4);  // timing decides which drafts get drawn
  CHECK(heapMebibytes() < heap + 16);
}

TEST_CASE("A flight of ten minutes makes no cache grow") {
  Scene scene = with(preset("dawn"), {"drift=2"});
  Renderer renderer(gpu());
  const auto fly = [&](int from, int to) {
    for (int seconds = from; seconds < to; seconds += 10) {
      scene.time = seconds;
      draw(renderer, scene, Frame::whole(kSmall));
    }
  };
  fly(0, 60);
  const int textures = liveObjects(glIsTexture);
  const double heap = heapMebibytes();  // which holds llvmpipe's textures too
  fly(60, 660);
  CHECK(liveObjects(glIsTexture) == textures);
  CHECK(heapMebibytes() < heap + 8);
}

}  // namespace scree::test
